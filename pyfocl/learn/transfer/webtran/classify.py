"""Semantic classification: what class a word must have for a general rule to match its part."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from math import inf, log
from typing import NamedTuple

from pyfocl.learn.transfer.webtran.patterns import LONGEST_TERM, Bindings, is_verbatim_slot, matches
from pyfocl.learn.transfer.webtran.split import default_split_words, is_punctuation, split_points
from pyfocl.learn.transfer.webtran.words import Words
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import ANY, Knowledge
from pyfocl.model.suggestions import Suggestion, Witness
from pyfocl.model.tokens import Tokens, detokenise, is_verbatim, key, keys
from pyfocl.model.transfer import Pattern, Rule, Slot, Word, literals, slots

PROVEN = 3  # a rule that was right so often and never wrong votes twice, as the user's rules do


class General(NamedTuple):
    rule: Rule
    pattern: Pattern
    words: set[str]
    weight: float  # how telling a match is


class Requirement(NamedTuple):
    """The class that the word at a position needs for a rule to match from `start` to `end`."""

    at: int
    name: str
    general: General
    start: int
    end: int


class Classifier:
    """Collects votes for the classes of one language's words."""

    def __init__(self, knowledge: Knowledge, source: str, target: str) -> None:
        self._source, self._target = source, target
        self._words, self._target_words = Words(knowledge, source), Words(knowledge, target)
        self._hierarchy = Hierarchy(knowledge)
        self._categories = self._words.categories
        stated = [*(form.pos for form in knowledge.word_form), *(s.pos for s in knowledge.sense)]
        self._pos = {pos.lower(): pos for pos in stated if pos != ANY}
        self._kinds = [*list(self._categories)[:1], *list(self._pos.values())[:1]]
        self._long = {word for word in self._words.listed() if len(word) > 1}
        self._votes: defaultdict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)

    def match(
        self, rules: Sequence[Rule], sentences: Sequence[tuple[Tokens, Container[int]]]
    ) -> None:
        """Try general rules on each sentence's parts. With it come its translated positions."""
        texts = [keys(sentence) for sentence, _ in sentences]
        counts = Counter(word for text in texts for word in text)
        split_words = default_split_words(texts, self._words)
        index: defaultdict[str, list[General]] = defaultdict(list)
        for general in self._general(rules):
            index[min(general.words, key=lambda word: (counts[word], word))].append(general)
        open_words: set[str] = set()
        for text, (sentence, translated) in zip(texts, sentences, strict=True):
            words = (at for at, word in enumerate(text) if word not in split_words)
            open_places = {at for at in words if at not in translated} - self._in_terms(text)
            open_words.update(text[at] for at in open_places)
            if any(self._lacks(text[at], name) for at in open_places for name in self._kinds):
                near = (general for word in dict.fromkeys(text) for general in index.get(word, ()))
                usable = [general for general in near if general.words.issubset(text)]
                found = self._requirements(usable, text, *split_points(text, split_words))
                self._vote([each for each in found if each.at in open_places], sentence)
        self._borrow(rules, open_words)

    def suggestions(self, rejected: Container[str] = ()) -> list[Suggestion]:
        """Each word's best class, and best part of speech, highest score first."""
        groups: defaultdict[tuple[str, bool], list[Suggestion]] = defaultdict(list)
        for (word, name), seen in self._votes.items():
            evidence = tuple(Witness(*where, votes) for where, votes in seen.most_common())
            found = Suggestion(word, name, self._source, seen.total(), 0.0, evidence)
            if found.id not in rejected:
                groups[word, name in self._categories].append(found)
        return sorted(map(self._qualified, groups.values()), key=lambda s: (-s.score, s.id))

    def _qualified(self, proposed: Sequence[Suggestion]) -> Suggestion:
        """The paper's score. A class and a wider one agree, so they are no rivals."""
        above = {each.category: self._hierarchy.ancestors(each.category) for each in proposed}

        def scored(each: Suggestion) -> Suggestion:
            name = each.category
            rivals = sum(
                name not in wider and other not in above[name] for other, wider in above.items()
            )
            return each._replace(score=each.votes / (1 + rivals))

        return max(map(scored, proposed), key=lambda s: (s.score, len(above[s.category])))

    def _in_terms(self, text: Tokens) -> set[int]:
        """The positions inside listed terms of several tokens, which are no words of their own."""
        spans = (
            range(at, at + size) for at in range(len(text)) for size in range(2, LONGEST_TERM + 1)
        )
        return {at for span in spans if text[span.start : span.stop] in self._long for at in span}

    def _general(self, rules: Iterable[Rule]) -> Iterator[General]:
        """The rules that have both a class to ask and literal words, which make a match telling."""
        for rule in rules:
            pattern = tuple(key(e) if isinstance(e, str) else e for e in rule.pattern(self._source))
            if not all(map(is_punctuation, literals(pattern))) and any(
                map(self._asked, slots(pattern))
            ):
                attested = inf if rule.cost is None else log(1 + rule.right)
                words = keys(literals(pattern))
                yield General(rule, pattern, set(words), len(words) + attested)

    def _requirements(
        self, rules: Iterable[General], text: Tokens, starts: Sequence[int], ends: Container[int]
    ) -> Iterator[Requirement]:
        """What each match of a whole part asks of its words."""
        for general in rules:
            pattern = general.pattern
            for start in starts:
                for end, bindings in matches(pattern, text, start, self._may_fit):
                    for at, name in self._needs(pattern, text, bindings) if end in ends else ():
                        yield Requirement(at, name, general, start, end)

    def _vote(self, found: Sequence[Requirement], sentence: Tokens) -> None:
        """Each occurrence of a word votes once, as the most telling rules that match there say.

        The paper lets every rule vote, and finds that very general ones drown the others.
        """
        best: dict[tuple[int, bool], float] = {}
        witnesses: dict[tuple[int, str], Requirement] = {}
        for each in sorted(found, key=lambda each: (-each.general.weight, each.end - each.start)):
            kind = each.at, each.name in self._categories
            if best.setdefault(kind, each.general.weight) == each.general.weight:
                # A wider class that lets another rule match is all that the text proves.
                above = self._hierarchy.ancestors(each.name)
                fitting = (
                    other for other in found if other.at == each.at and other.name in above[1:]
                )
                each = max(fitting, key=lambda other: above.index(other.name), default=each)
                witnesses.setdefault((each.at, each.name), each)
        for at, name, general, start, end in witnesses.values():
            rule = general.rule
            trusted = rule.cost is None or rule.right == rule.count >= PROVEN
            where = detokenise(sentence[start:end]), rule.id
            self._votes[key(sentence[at]), name][where] += 2 if trusted else 1

    def _needs(self, pattern: Pattern, text: Tokens, bindings: Bindings) -> list[tuple[int, str]]:
        """The classes that words must be given; none if some slot cannot be met at all."""
        needs = []
        for slot in slots(pattern):
            start, end = bindings[slot.name]
            words = [text[start:end], *((word,) for word in text[start:end])]
            for names in self._asked(slot):
                if not any(self._words.meets(word, (names,)) for word in words):
                    free = [at for at in range(start, end) if self._lacks(text[at], names[0])]
                    if len(free) != 1:
                        return []
                    needs += [(free[0], name) for name in names]
        return needs

    def _may_fit(self, slot: Word, word: Tokens) -> bool:
        if len(word) > 1:
            return word in self._long
        asked = self._asked(slot)
        return all(self._words.meets(word, (n,)) or self._lacks(word[0], n[0]) for n in asked)

    def _asked(self, slot: Slot) -> list[tuple[str, ...]]:
        """A slot's classes and parts of speech, each with its alternatives; not its features."""
        if is_verbatim_slot(slot):
            return []
        options = ((each,) if isinstance(each, str) else each for each in slot.restrictions)
        known = (tuple(filter(None, map(self._label, names))) for names in options)
        return [names for names in known if names]

    def _label(self, name: str) -> str | None:
        return name if name in self._categories else self._pos.get(name.lower())

    def _lacks(self, word: str, name: str) -> bool:
        """Whether a word has nothing of the kind that `name` is."""
        if is_verbatim(word) or is_punctuation(word):
            return False
        has = self._words.classes if name in self._categories else self._words.parts_of_speech
        return not has((word,))

    def _borrow(self, rules: Iterable[Rule], words: Container[str]) -> None:
        """A word has its translation's class: one vote for each pair that shows the translation."""
        for rule in rules:
            if 2 * rule.right < rule.count:
                continue
            source, target = rule.pattern(self._source), rule.pattern(self._target)
            if (
                len(source) == 1
                and not slots(source)
                and (word := keys(literals(source))[0]) in words
            ):
                written = tuple(literals(target))
                for name in self._translation_classes(keys(written)):
                    if self._lacks(word, name):
                        self._votes[word, name][
                            f"{self._target}: {detokenise(written)}", rule.id
                        ] += max(rule.right, 1)

    def _translation_classes(self, word: Tokens) -> Iterator[str]:
        yield from self._target_words.classes(word)[:1]
        yield from self._target_words.parts_of_speech(word)[:1]
