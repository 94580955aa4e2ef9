"""What every method learns from whole sentences: the memory, spacing and capitals."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise
from sys import intern

from pyfocl.formats.prolog import compound, fact
from pyfocl.learn.workers import Workers
from pyfocl.model.tokens import MARKS, Tokens, is_spaced, is_verbatim, key, keys, tokenise
from pyfocl.model.transfer import Pair, content_id

_STOPS = frozenset(".!?:")
_CHUNK = 10_000  # pairs that a worker tokenises at a time


@dataclass(frozen=True)
class Corpus:
    """Tokenised pairs: as `written`, and `plain`, without their sentence capitals."""

    source: str
    target: str
    written: list[Pair]
    plain: list[Pair]
    spaced: tuple[bool, bool]

    def habit_facts(self) -> str:
        """How translations are spaced and begun."""
        spacing = fact("spacing", self.source, self.target, *self.spaced)
        return spacing + "".join(self._openings())

    def _openings(self) -> Iterable[str]:
        votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for written, plain in zip(self.written, self.plain, strict=True):
            at = _first_word(plain.target)
            if at is not None and _case(plain.target[at]) == "lower":
                start = _first_word(written.source)
                case = "punctuation" if start is None else _case(written.source[start])
                capital = written.target[at] != plain.target[at]
                votes[case][plain.target[at]] += 1 if capital else -1
        for case, words in sorted(votes.items()):
            capital = words.total() > 0
            odd = sorted(word for word, lead in words.items() if (-lead if capital else lead) > 1)
            yield fact("opening", self.source, self.target, case, capital, odd)


def memory_facts(source: str, target: str, pairs: Sequence[Pair]) -> str:
    """Each sentence with its commonest translation; of equals, the first stored."""
    translations: defaultdict[Tokens, list[Tokens]] = defaultdict(list)
    for pair in pairs:
        translations[pair.source].append(pair.target)
    rows = [(" ".join(keys(s)), -len(seen), s, seen) for s, seen in translations.items()]
    lines = []
    for lookup, _, sentence, seen in sorted(rows, key=lambda row: row[:2]):
        best, evidence = seen[0], []
        if len(seen) > 1:
            ((best, right),) = Counter(seen).most_common(1)
            evidence = [compound("seen", len(seen), right)]
        name = memory_id(source, target, Pair(sentence, best))
        texts = " ".join(sentence), " ".join(best)
        lines.append(fact("memory", lookup, source, target, name, *texts, evidence))
    return "".join(lines)


def read_corpus(
    source: str, target: str, texts: Sequence[tuple[str, str]], workers: Workers
) -> Corpus:
    """Tokenise pairs of texts, leaving out those with an empty side."""
    spaced = is_spaced(left for left, _ in texts), is_spaced(right for _, right in texts)
    chunks = [texts[start : start + _CHUNK] for start in range(0, len(texts), _CHUNK)]
    split = workers.map(partial(_split_pairs, spaced), chunks, "Reading pairs")
    written = [pair for chunk in split for pair in chunk if pair.source and pair.target]
    sides = (without_sentence_capitals([pair[side] for pair in written]) for side in (0, 1))
    return Corpus(source, target, written, list(map(Pair, *sides)), spaced)


def _split_pairs(spaced: tuple[bool, bool], texts: Sequence[tuple[str, str]]) -> list[Pair]:
    # Equal tokens share one string, which halves the memory of a corpus.
    sides = (map(split_text, pair, spaced) for pair in texts)
    return [Pair(*(tuple(map(intern, side)) for side in pair)) for pair in sides]


def line_spacing(text: str, learned: tuple[bool, bool]) -> tuple[bool, bool]:
    """Whether a line to translate, and its translation, are spaced.

    They follow the learned pairs, but a line that comes tokenised stays so.
    """
    return (True, True) if not learned[0] and is_spaced([text]) else learned


def split_text(text: str, spaced: bool) -> Tokens:
    """Tokenise one text of a corpus that is `spaced` or not."""
    return tokenise(text, spaced=spaced, segment=False if spaced and " " in text.strip() else None)


def memory_id(source: str, target: str, pair: Pair) -> str:
    return content_id("m", source, target, keys(pair.source), keys(pair.target))


def without_sentence_capitals(sentences: Sequence[Tokens]) -> list[Tokens]:
    """Give each first word the case that it usually has inside a sentence.

    >>> without_sentence_capitals([("Zieh", "Karten"), ("Karten", "zieh")])
    [('zieh', 'Karten'), ('Karten', 'zieh')]
    """
    inner = Counter(
        token
        for sentence in sentences
        for previous, token in pairwise(sentence[_first_word(sentence) :])
        if previous not in _STOPS
    )
    lead: Counter[str] = Counter()
    for token, count in inner.items():
        lead[key(token)] += count if _case(token) == "upper" else -count
    return [_plain(sentence, lead) for sentence in sentences]


def _plain(sentence: Tokens, lead: Counter[str]) -> Tokens:
    at = _first_word(sentence)
    if at is None:
        return sentence
    token = sentence[at]
    core, small = token.strip(MARKS), key(token)
    if core[1:] != small[1:] or lead[small] > 0:
        return sentence
    return (*sentence[:at], token.replace(core, small), *sentence[at + 1 :])


def _first_word(sentence: Tokens) -> int | None:
    for at, token in enumerate(sentence):
        if _case(token) != "punctuation" and not key(token).startswith("<"):
            return at
    return None


@lru_cache(maxsize=1 << 17)
def _case(token: str) -> str:
    """As `token_case/2` in Prolog."""
    small = key(token)
    if is_verbatim(small):
        return "number" if small[0].isdigit() else "placeholder"
    if not any(map(str.isalpha, small)):
        return "punctuation"
    return "lower" if token.lstrip(MARKS)[0] == small[0] else "upper"
