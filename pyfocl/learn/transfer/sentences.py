"""What every method learns from whole sentences: the memory, spacing and capitals."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pyfocl.formats.prolog import compound, fact
from pyfocl.model.tokens import MARKS, Tokens, is_spaced, is_verbatim, key, keys, tokenise
from pyfocl.model.transfer import Pair, content_id

_STOPS = frozenset(".!?:")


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

    def memory_facts(self) -> str:
        """Each sentence with its commonest translation; of equals, the first stored."""
        translations: defaultdict[Tokens, Counter[Tokens]] = defaultdict(Counter)
        for source, target in self.written:
            translations[source][target] += 1
        rows = [(" ".join(keys(s)), -seen.total(), s, seen) for s, seen in translations.items()]
        lines = []
        for lookup, _, source, seen in sorted(rows, key=lambda row: row[:2]):
            ((target, right),) = seen.most_common(1)
            name = memory_id(self.source, self.target, Pair(source, target))
            texts = " ".join(source), " ".join(target)
            evidence = [compound("seen", seen.total(), right)] if seen.total() > 1 else []
            lines.append(fact("memory", lookup, self.source, self.target, name, *texts, evidence))
        return "".join(lines)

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


def read_corpus(source: str, target: str, texts: Sequence[tuple[str, str]]) -> Corpus:
    """Tokenise pairs of texts, leaving out those with an empty side."""
    spaced = is_spaced(left for left, _ in texts), is_spaced(right for _, right in texts)
    split = (Pair(*map(split_text, pair, spaced)) for pair in texts)
    written = [pair for pair in split if pair.source and pair.target]
    sides = (without_sentence_capitals([pair[side] for pair in written]) for side in (0, 1))
    return Corpus(source, target, written, list(map(Pair, *sides)), spaced)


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
    lead: Counter[str] = Counter()
    for sentence in sentences:
        for at in range((_first_word(sentence) or 0) + 1, len(sentence)):
            if sentence[at - 1] not in _STOPS:
                lead[key(sentence[at])] += 1 if _case(sentence[at]) == "upper" else -1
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


def _case(token: str) -> str:
    """As `token_case/2` in Prolog."""
    small = key(token)
    if is_verbatim(small):
        return "number" if small[0].isdigit() else "placeholder"
    if not any(map(str.isalpha, small)):
        return "punctuation"
    return "lower" if token.lstrip(MARKS)[0] == small[0] else "upper"
