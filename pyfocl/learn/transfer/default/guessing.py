"""How words that no pair had may be guessed from known ones: by their endings, and as compounds.

Each kind of guess is tried on the known words, and kept only if it often finds their meaning.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product

from pyfocl.formats.prolog import fact
from pyfocl.model.tokens import Tokens, keys
from pyfocl.model.transfer import Pair, Rule, literals, probability_cost

# As in guesses.pl.
_SHORTEST_STEM, _LONGEST_ENDING = 3, 4
_ROOT_LETTERS = 4  # two translations mean the same if their rarest words start alike
_FEWEST = 3  # known words that show a kind of guess
_ENDING_SHARE, _COMPOUND_SHARE, _NAME_SHARE = 0.4, 0.2, 0.25


def guess_facts(source: str, target: str, rules: Iterable[Rule], pairs: Sequence[Pair]) -> str:
    words = _Words(source, target, rules)
    lines = [fact("guess_ending", source, target, *row) for row in words.endings()]
    if joints := [fact("guess_compound", source, target, *row) for row in words.joints()]:
        lines += joints + [fact("first_part", source, target, *row) for row in words.first_parts()]
    if _keeps_names(pairs):
        lines.append(fact("keeps_names", source, target))
    return "".join(lines)


class _Words:
    """The best two translations of each word that has rules of its own."""

    def __init__(self, source: str, target: str, rules: Iterable[Rule]) -> None:
        self.translations: defaultdict[str, list[Tokens]] = defaultdict(list)
        single = (rule for rule in rules if len(rule.pattern(source)) == 1 and not rule.guards)
        for rule in sorted(single, key=lambda rule: -rule.right):
            (word,), written = rule.pattern(source), keys(literals(rule.pattern(target)))
            if isinstance(word, str) and word.isalpha() and written:
                self.translations[word] = [*self.translations[word], written][:2]
        seen = Counter(w for found in self.translations.values() for ws in found for w in ws)
        self.roots = {
            word: {min(written, key=seen.__getitem__)[:_ROOT_LETTERS] for written in found}
            for word, found in self.translations.items()
        }

    def endings(self) -> Iterator[tuple[str, str, int]]:
        """An ending, one that may stand for it, and the cost of taking it so."""
        by_stem = defaultdict(list)
        for word in self.roots:
            for end in range(max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING), len(word) + 1):
                by_stem[word[:end]].append(word[end:])
        seen, right = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for stem, found in by_stem.items():
            for one, other in permutations(found, 2):
                if one[:1] != other[:1] and self._is_ending(one) and self._is_ending(other):
                    seen[one, other] += 1
                    right[one, other] += bool(self.roots[stem + one] & self.roots[stem + other])
        for endings, count in sorted(right.items()):
            share = count / (seen[endings] + 2)
            if count >= _FEWEST and share >= _ENDING_SHARE:
                yield *endings, probability_cost(share)

    def _is_ending(self, letters: str) -> bool:
        """The last part of a compound has a meaning, which swapping it would lose."""
        return not any(letters[at:] in self.roots for at in range(len(letters) - 2))

    def first_parts(self) -> Iterator[tuple[str, Tokens, str]]:
        """What known compounds have before their last word, on both sides, and how it is joined."""
        found: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for word, translations in self.translations.items():
            text = " ".join(translations[0])
            for at in _seams(word):
                starts = {text.rfind(root) for root in self.roots.get(word[at:], ())}
                if max(starts, default=0) >= _SHORTEST_STEM:
                    found[word[:at]][text[: max(starts)]] += 1
                    break
        for part, texts in sorted(found.items()):
            for text, _ in texts.most_common(2):
                yield part, tuple(text.split()), "spaced" if text[-1] == " " else "glued"

    def joints(self) -> Iterator[tuple[str, int]]:
        """How the translations of a compound's two parts are put together, and at what cost."""
        compounds = [found for found in map(self._joints, self.roots) if found]
        counts = Counter(joint for found in compounds for joint in found if joint)
        if counts.total() >= _COMPOUND_SHARE * len(compounds):
            for joint, count in sorted(counts.items()):
                if count >= max(_FEWEST, counts.total() / 10):
                    yield joint, probability_cost(count / len(compounds))

    def _joints(self, word: str) -> set[str | None]:
        return {
            _joint(written, left, right)
            for at in _seams(word)
            for left, right in product(self.roots.get(word[:at], ()), self.roots.get(word[at:], ()))
            for written in self.translations[word]
        }


def _seams(word: str) -> range:
    return range(_SHORTEST_STEM, len(word) - _SHORTEST_STEM + 1)


def _joint(written: Tokens, left: str, right: str) -> str | None:
    text = " ".join(written)
    first, second = text.find(left), text.find(right)
    if min(first, second) < 0 or first == second:
        return None
    return "swapped" if second < first else "spaced" if " " in text[first:second] else "glued"


def _keeps_names(pairs: Sequence[Pair]) -> bool:
    """Whether a rare word with a capital is often written the same in the translation."""
    seen = Counter(word for pair in pairs for word in pair.source)
    kept = [
        word in pair.target
        for pair in pairs
        for word in pair.source[1:]
        if seen[word] == 1 and word.istitle()
    ]
    return sum(kept) + 1 >= _NAME_SHARE * (len(kept) + 1)
