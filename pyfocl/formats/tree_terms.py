"""Trees and concept graphs as Prolog terms."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from pyfocl.formats.prolog import Code, atom, comment, compound, term
from pyfocl.model.trees import Concept, Meaning, Sentence, Word

_AGREEMENT = ("Case=", "Gender=", "Number=")
_PARTS = {"VERB": ("compound:prt",), "NUM": ("flat", "flat:num", "fixed")}


def tree_term(sentence: Sentence) -> Code:
    """The `word/9` term that `prolog/pyfocl/dependency_tree.pl` describes."""
    children = sentence.children()
    return Code(_word_text(children[0][0], children))


def _word_text(word: Word, children: Mapping[int, Sequence[Word]]) -> str:
    below = children.get(word[0], ())
    dependents = ", ".join([_word_text(child, children) for child in below])
    lemma = _whole_lemma(word, below) if word.pos in _PARTS else word.lemma
    if word.pos == "DET" and (word.relation == "det:poss" or "Poss=Yes" in word.features):
        word = _as_possessor(word)
    relation = word.relation if word.head else "root"
    return (
        f"word({word.position}, {atom(word.form)}, {atom(lemma)}, {atom(word.pos)}, "
        f"{_features_text(word.features)}, {atom(relation)}, {atom(word.concept)}, "
        f"{atom(word.role)}, [{dependents}])"
    )


def _as_possessor(word: Word) -> Word:
    """Treebanks tag "my" as a pronoun and "mein" as a determiner that agrees with its noun."""
    held = (feature for feature in word.features if not feature.startswith(_AGREEMENT))
    features = sorted({feature.replace("[psor]", "") for feature in held if "," not in feature})
    relation = "nmod:poss" if word.relation in ("det", "det:poss") else word.relation
    return word._replace(pos="PRON", features=tuple(features), relation=relation)


def _whole_lemma(word: Word, dependents: Sequence[Word]) -> str:
    """With the parts that stand apart, since "give" is not "give up", nor "20" "20 000"."""
    lemma = word.lemma
    for part in dependents:
        if part.relation in _PARTS[word.pos] and not (part.concept or part.role):
            held = word.pos == "VERB" and _has_particle(word, part.form.lower())
            lemma += "" if held else f" {part.form.lower()}"
    return lemma


def _has_particle(verb: Word, particle: str) -> bool:
    """Some parsers have put it into the lemma already: "give up", "aufmachen"."""
    return particle in verb.lemma.split()[1:] or (
        verb.lemma.startswith(particle) and not verb.form.lower().startswith(particle)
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
