"""Selection examples from parsed sentences and their translations."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from pyfocl.learn.alignment.words import align_words
from pyfocl.model.trees import Sentence, Word

CONTENT_WORDS = ("VERB", "NOUN", "ADJ")
_GRAMMAR = ("AUX", "DET", "PART", "PUNCT")
# Dependents that say little about which sense their head has.
_SILENT = {"punct", "det", "aux", "cop", "mark", "cc", "case", "conj", "parataxis", "discourse"}


class Occurrence(NamedTuple):
    head: str
    frame: dict[str, str]
    target: str


def extract_examples(
    pairs: Sequence[tuple[Sentence, Sentence]],
    parts: Collection[str] = CONTENT_WORDS,
    min_count: int = 3,
) -> list[Occurrence]:
    """Each use of a word that has several translations, each seen `min_count` times."""
    words = [(_aligned(source, parts), _aligned(target, parts)) for source, target in pairs]
    lemmas = [(_lemmas(source), _lemmas(target)) for source, target in words]
    links = [
        (word, translation.lemma, sentence)
        for (sentence, _), (left, right), sure in zip(
            pairs, words, align_words(lemmas).sure, strict=True
        )
        for word, translation in ((left[i], right[j]) for i, j in sure)
        # A link between different parts of speech is more often a wrong one than a real choice.
        if word.pos in parts and word.pos == translation.pos
    ]
    targets: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for (lemma, pos, target), count in Counter((w.lemma, w.pos, t) for w, t, _ in links).items():
        if count >= min_count:
            targets[lemma, pos].add(target)
    return [
        Occurrence(word.lemma, dict(_roles(word, sentence)), target)
        for word, target, sentence in links
        if target in (choices := targets[word.lemma, word.pos]) and len(choices) > 1
    ]


def _aligned(sentence: Sentence, parts: Collection[str]) -> list[Word]:
    """Without the words of grammar, or "bought" would as soon be "hat" as "gekauft"."""
    return [word for word in sentence.words if word.pos in parts or word.pos not in _GRAMMAR]


def _lemmas(words: Iterable[Word]) -> list[str]:
    return [word.lemma.lower() for word in words]


def _roles(word: Word, sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Its dependents by relation, the nearest of each. A modifier is told by what it modifies."""
    dependents = sentence.children().get(word.position, [])
    for child in sorted(dependents, key=lambda child: -abs(child.position - word.position)):
        relation = child.relation.lower()
        if relation.partition(":")[0] not in _SILENT and relation not in ("head", "target", "_"):
            yield relation.replace(":", "_"), child.lemma
    if word.head and word.pos != "VERB":
        yield "governor", sentence.words[word.head - 1].lemma
