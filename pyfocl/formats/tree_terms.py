"""Trees and concept graphs as Prolog terms."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from pyfocl.formats.prolog import Code, atom, comment, compound, term
from pyfocl.model.trees import Concept, Meaning, Sentence, Word


def tree_term(sentence: Sentence) -> Code:
    """The `word/9` term that `prolog/pyfocl/dependency_tree.pl` describes."""
    children = sentence.children()
    return Code(_word_text(children[0][0], children))


def _word_text(word: Word, children: Mapping[int, Sequence[Word]]) -> str:
    dependents = ", ".join([_word_text(child, children) for child in children.get(word[0], ())])
    relation = word.relation if word.head else "root"
    return (
        f"word({word.position}, {atom(word.form)}, {atom(word.lemma)}, {atom(word.pos)}, "
        f"{_features_text(word.features)}, {atom(relation)}, {atom(word.concept)}, "
        f"{atom(word.role)}, [{dependents}])"
    )


@lru_cache(maxsize=1 << 12)
def _features_text(features: tuple[str, ...]) -> str:
    return term(features)


def example_start(language: str, name: str) -> str:
    """How the line of a stored example begins."""
    return f"tagged_sentence({atom(language)}, {atom(name)}, "


def example_clause(sentence: Sentence) -> str:
    """A stored example, under a comment with its text."""
    start = example_start(sentence.language, sentence.id)
    return f"{comment(sentence.text)}{start}{tree_term(sentence).text}).\n"


def graph_term(graph: Concept) -> Code:
    attributes = [_pair(name, value) for name, value in graph.attributes]
    roles = [_pair(role, graph_term(filler)) for role, filler in graph.roles]
    return compound("concept", graph.name, attributes, roles)


def _pair(key: str, value: object) -> Code:
    return Code(term({key: value})[1:-1])


def write_meanings(meanings: Iterable[Meaning]) -> str:
    """One `meaning(Id, Graph)` fact a line."""
    facts = (compound("meaning", name, graph_term(graph)).text for name, graph in meanings)
    return ":- encoding(utf8).\n" + "".join(f"{text}.\n" for text in facts)
