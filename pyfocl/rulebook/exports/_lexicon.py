"""What the engine knows of one language's words, for exports that must spell it out."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from pyfocl.engine import Engine
from pyfocl.formats.prolog import atom, term
from pyfocl.model.knowledge import ANY, Form, Knowledge
from pyfocl.model.transfer import Restriction


class Needs(NamedTuple):
    """A slot's restrictions by kind. Each is a tuple of alternatives."""

    categories: tuple[tuple[str, ...], ...] = ()
    parts: tuple[tuple[str, ...], ...] = ()
    features: tuple[tuple[str, ...], ...] = ()


def attribute_values(features: Iterable[str]) -> list[tuple[str, str]]:
    """
    >>> attribute_values(["Case=Acc,Nom", "cmp"])
    [('Case', 'Acc'), ('Case', 'Nom'), ('cmp', '')]
    """
    pairs = (feature.partition("=") for feature in features)
    return [(name, value) for name, _, values in pairs for value in values.split(",")]


class Lexicon:
    def __init__(self, engine: Engine, knowledge: Knowledge, language: str) -> None:
        self._engine, self._knowledge, self.language = engine, knowledge, language
        self._needs: dict[tuple[Restriction, ...], Needs] = {}
        self._members: dict[str, list[str]] = {}
        self.forms = [form for form in knowledge.word_form if form.language in (language, ANY)]
        self._by_form = {form.form: form for form in reversed(self.forms)}

    def reading(self, word: str) -> Form | None:
        return self._by_form.get(word) or self._by_form.get(word.lower())

    def needs(self, restrictions: tuple[Restriction, ...]) -> Needs:
        if restrictions not in self._needs:
            goal = f"restriction_needs({term(restrictions)}, needs(A, B, C)), Result = [A, B, C]"
            kinds = (tuple(map(tuple, kind)) for kind in self._engine.ask(goal))
            self._needs[restrictions] = Needs(*kinds)
        return self._needs[restrictions]

    def translations(self, other: str) -> list[tuple[str, str]]:
        """The dictionary's word pairs from this language."""
        entries = self._knowledge.dictionary
        pairs = [(a, b) for a, one, b, two in entries if (one, two) == (self.language, other)]
        pairs += [(b, a) for a, one, b, two in entries if (two, one) == (self.language, other)]
        return list(dict.fromkeys(pairs))

    @cached_property
    def _lemmas(self) -> list[str]:
        known, own = self._knowledge, (self.language, ANY)
        words = {form.lemma for form in self.forms}
        words |= {sense.word for sense in known.sense if sense.language in own}
        words |= {link.category for link in known.is_a} - known.categories()
        words |= {word for e in known.dictionary for word, code in (e[:2], e[2:]) if code in own}
        return sorted(words)

    def members(self, categories: Sequence[str]) -> list[str]:
        """The lemmas that meet one of the categories, as the engine judges it."""
        for name in categories:
            if name not in self._members:
                test = (
                    f"word_meets(W, {atom(self.language)}, needs([[{atom(name)}]], [], []), _, _)"
                )
                goal = f"member(W, {term(self._lemmas)}), once({test})"
                self._members[name] = self._engine.findall("W", goal)
        return sorted({word for name in categories for word in self._members[name]})
