"""What the lexicon says about one language's words, and the tree above each (Figure 3)."""

from collections.abc import Iterator
from typing import NamedTuple

from pyfocl.learn.alignment.known import word_classes
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import ANY, Knowledge
from pyfocl.model.tokens import Tokens, key, keys, tokenise
from pyfocl.model.transfer import Restriction

Node = tuple[Restriction, ...]  # the restrictions of a variable
INVENTED = "like_"  # begins the name of a clustered class, before its commonest member


class Reading(NamedTuple):
    lemma: str
    pos: str
    features: tuple[str, ...]


class Words:
    """Words, and terms of several tokens, are looked up by their tokens' keys."""

    def __init__(self, knowledge: Knowledge, language: str) -> None:
        self._hierarchy = Hierarchy(knowledge)
        self.categories = knowledge.categories()
        self._classes = {term(w): names for w, names in word_classes(knowledge, language).items()}
        self._readings: dict[Tokens, list[Reading]] = {}
        self.forms: dict[str, list[Reading]] = {}  # by exact spelling, as the target writes them
        for form in knowledge.word_form:
            if form.language in (language, ANY):
                reading = Reading(form.lemma, form.pos, form.features)
                self._readings.setdefault(term(form.form), []).append(reading)
                self.forms.setdefault(form.form, []).append(reading)
        for sense in knowledge.sense:
            if sense.language in (language, ANY) and sense.pos != ANY:
                self._readings.setdefault(term(sense.word), [Reading(sense.word, sense.pos, ())])
        self._labels: dict[Tokens, list[frozenset[str]]] = {}

    def listed(self) -> list[Tokens]:
        """Every word with a class or a reading."""
        return list(dict.fromkeys([*self._classes, *self._readings]))

    def readings(self, word: Tokens) -> list[Reading]:
        return self._readings.get(word, [])

    def lemmas(self, sentence: Tokens) -> Tokens:
        return tuple(
            key(found[0].lemma) if (found := self.readings((word,))) else word for word in sentence
        )

    def parts_of_speech(self, word: Tokens) -> list[str]:
        return list(dict.fromkeys(r.pos for r in self.readings(word) if r.pos != ANY))

    def classes(self, word: Tokens) -> list[str]:
        """Its own classes and its lemmas', commonest first."""
        names = [word, *(term(reading.lemma) for reading in self.readings(word))]
        return list(dict.fromkeys(name for each in names for name in self._classes.get(each, ())))

    def given_classes(self, word: Tokens) -> list[str]:
        """Those of its classes that were not invented by clustering."""
        return [name for name in self.classes(word) if not name.startswith(INVENTED)]

    def meets(self, word: Tokens, node: Node) -> bool:
        """Whether some reading of a word satisfies every restriction."""
        if word not in self._labels:
            above = self._hierarchy.ancestors(*self.classes(word))
            own = [(r.pos, *r.features) for r in self.readings(word)] or [()]
            self._labels[word] = [frozenset([*above, *labels]) for labels in own]
        return any(all(_holds(name, labels) for name in node) for labels in self._labels[word])

    def tree(self, word: Tokens) -> Iterator[Node]:
        """The nodes above a form: fewer and fewer features, its class, wider classes, anything."""
        own = self.classes(word)[:1]
        for reading in self.readings(word)[:1]:
            pos = [reading.pos] if reading.pos != ANY else []
            # Number is the last feature to go, as in the paper.
            features = sorted(reading.features, key=lambda name: not name.startswith("Number="))
            for kept in range(len(features), -1 if pos else 0, -1):
                yield (*own, *pos, *features[:kept])
        while own:
            yield (own[0],)
            own = self._hierarchy.parents.get(own[0], [])
        yield from ((pos,) for pos in self.parts_of_speech(word)[:1])
        yield ()


def _holds(restriction: Restriction, labels: frozenset[str]) -> bool:
    return (
        restriction in labels
        if isinstance(restriction, str)
        else not labels.isdisjoint(restriction)
    )


def term(text: str) -> Tokens:
    return keys(tokenise(text, segment=False))
