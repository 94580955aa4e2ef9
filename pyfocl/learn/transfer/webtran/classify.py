"""Semantic classification: what class a word must have for a general rule to match its part."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence

from pyfocl.learn.transfer.webtran.patterns import Bindings, is_verbatim_slot, matches
from pyfocl.learn.transfer.webtran.split import default_split_words, is_punctuation, split_points
from pyfocl.learn.transfer.webtran.words import Words
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import ANY, Knowledge
from pyfocl.model.suggestions import Suggestion, Witness
from pyfocl.model.tokens import Tokens, detokenise, is_verbatim, keys
from pyfocl.model.transfer import Pattern, Rule, Slot, Word, literals, slots

Requirement = tuple[str, str]  # a word and a class


class Classifier:
    """Collects votes for the classes of one language's words."""

    def __init__(self, knowledge: Knowledge, source: str, target: str) -> None:
        self._source, self._target = source, target
        self._words, self._target_words = Words(knowledge, source), Words(knowledge, target)
        self._hierarchy = Hierarchy(knowledge)
        self._categories = {s.category for s in knowledge.sense} | {
            k.parent for k in knowledge.is_a
        }
        stated = [*(form.pos for form in knowledge.word_form), *(s.pos for s in knowledge.sense)]
        self._pos = {pos.lower(): pos for pos in stated if pos != ANY}
        self._long = {word for word in self._words.listed() if len(word) > 1}
        self._votes: defaultdict[Requirement, Counter[tuple[str, str]]] = defaultdict(Counter)

    def match(
        self, rules: Sequence[Rule], sentences: Sequence[tuple[Tokens, Container[int]]]
    ) -> None:
        """Try general rules on each sentence's parts. With it come its translated positions."""
        texts = [keys(sentence) for sentence, _ in sentences]
        counts = Counter(word for text in texts for word in text)
        split_words = default_split_words(texts, self._words)
        index: defaultdict[str, list[tuple[Rule, Pattern, set[str]]]] = defaultdict(list)
        for rule in rules:
            pattern = tuple(
                keys([e])[0] if isinstance(e, str) else e for e in rule.pattern(self._source)
            )
            # Only literal words make a match mean something.
            if (words := keys(literals(pattern))) and any(map(self._asked, slots(pattern))):
                index[min(words, key=counts.__getitem__)].append((rule, pattern, set(words)))
        for text, (sentence, translated) in zip(texts, sentences, strict=True):
            starts, ends = split_points(text, split_words)
            for rule, pattern, needed in (
                entry for word in dict.fromkeys(text) for entry in index[word]
            ):
                if needed.issubset(text):
                    found = self._requirements(pattern, text, starts, set(ends), translated)
                    for requirement, (start, end) in found.items():
                        if requirement[0] not in split_words:
                            self._votes[requirement][detokenise(sentence[start:end]), rule.id] += 1
        self._borrow(rules, set(counts) - split_words)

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

    def _requirements(
        self,
        pattern: Pattern,
        text: Tokens,
        starts: Iterable[int],
        ends: Container[int],
        translated: Container[int],
    ) -> dict[Requirement, tuple[int, int]]:
        """What the matches of whole parts require, each with the shortest such part."""
        found: dict[Requirement, tuple[int, int]] = {}
        for start in starts:
            for end, bindings in matches(pattern, text, start, self._may_fit):
                if end in ends:
                    for at, name in self._needs(pattern, text, bindings):
                        old = found.get((text[at], name), (0, len(text)))
                        if at not in translated and end - start <= old[1] - old[0]:
                            found[text[at], name] = start, end
        return found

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
