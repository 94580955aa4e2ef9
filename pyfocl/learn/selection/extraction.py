"""Selection examples from parsed sentences and their translations."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from pyfocl.learn.alignment.words import align_words
from pyfocl.model.trees import Sentence, Word

CONTENT_WORDS = ("VERB", "NOUN", "ADJ")
# Dependents that say little about which sense their head has.
_SILENT = {"punct", "det", "aux", "cop", "mark", "cc", "case", "conj", "parataxis", "discourse"}


class Occurrence(NamedTuple):
    head: str
    frame: dict[str, str]
    target: str


def extract_examples(
    pairs: Sequence[tuple[Sentence, Sentence]],
    dictionary: Iterable[tuple[str, str]] = (),
    parts: Collection[str] = CONTENT_WORDS,
    min_count: int = 3,
) -> list[Occurrence]:
    """Each use of a word that has several translations, each seen `min_count` times."""
    lemmas = [(_lemmas(source), _lemmas(target)) for source, target in pairs]
    found = [
        Occurrence(word.lemma, dict(_roles(word, source)), translation.lemma)
        for (source, target), links in zip(pairs, align_words(lemmas, dictionary).sure, strict=True)
        for word, translation in ((source.words[i], target.words[j]) for i, j in links)
        if word.pos in parts and _kind(word) == _kind(translation)
    ]
    targets: defaultdict[str, set[str]] = defaultdict(set)
    for (head, target), count in Counter((o.head, o.target) for o in found).items():
        if count >= min_count:
            targets[head].add(target)
    return [o for o in found if o.target in targets[o.head] and len(targets[o.head]) > 1]


def _lemmas(sentence: Sentence) -> list[str]:
    return [word.lemma.lower() for word in sentence.words]


def _kind(word: Word) -> str:
    # A link between different parts of speech is more often a wrong one than a real choice.
    return {"AUX": "VERB", "PROPN": "NOUN"}.get(word.pos, word.pos)


def _roles(word: Word, sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Its dependents by relation, the nearest of each. A modifier is told by what it modifies."""
    dependents = sentence.children().get(word.position, [])
    for child in sorted(dependents, key=lambda child: -abs(child.position - word.position)):
        relation = child.relation.lower()
        if relation.partition(":")[0] not in _SILENT and relation not in ("head", "target", "_"):
            yield relation.replace(":", "_"), child.lemma
    if word.head and word.pos != "VERB":
        yield "governor", sentence.words[word.head - 1].lemma
