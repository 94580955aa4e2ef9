"""Documents as the sentence aligner sees them: stems, classes, lengths and kinds of break."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, pairwise

import numpy as np
import regex
from scipy import sparse

from pyfocl.learn.alignment.hmm import Integers
from pyfocl.learn.alignment.known import word_classes
from pyfocl.learn.alignment.spelling import stem
from pyfocl.model.beads import Sentence
from pyfocl.model.knowledge import ANY, Knowledge

STEM_LETTERS = 5
PARAGRAPH, FULL_STOP, PAUSE, UNMARKED, RUN_ON = BREAKS = range(5)

# In scripts without spaces each character stands for a word; the lexicon learns which matter.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_WORD = regex.compile(rf"[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+|\d+|\S", regex.V1)
_FULL_STOP = regex.compile(r"\p{Sentence_Terminal}[\p{Pe}\p{Pf}\p{Pi}\"'\s]*$")


@dataclass
class Vocabulary:
    """Numbers for one language's stems. A form with a known lemma counts as that lemma."""

    lemmas: Mapping[str, str] = field(default_factory=dict)
    classes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    stems: dict[str, int] = field(default_factory=dict)
    _seen: dict[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, knowledge: Knowledge, language: str) -> "Vocabulary":
        """Take a language's lemmas and classes; a word's translations share its classes."""
        forms = [form for form in knowledge.word_form if form.language in (language, ANY)]
        lemmas = {form.form.casefold(): form.lemma.casefold() for form in reversed(forms)}
        classes = word_classes(knowledge, language)
        return cls(lemmas, {word.casefold(): names for word, names in classes.items()})

    def numbers(self, text: str) -> list[int]:
        """Return the number of each word's stem."""
        return [self._number(word) for word in _WORD.findall(text.casefold())]

    def known_numbers(self, term: str) -> list[int]:
        """Return the numbers of a dictionary term's stems, if the documents have them all."""
        stems = [self._stem(word) for word in _WORD.findall(term.casefold())]
        return [self.stems[s] for s in stems] if all(s in self.stems for s in stems) else []

    def class_numbers(self, text: str) -> list[int]:
        """Return a number for each class of each word. Classes are stems that no word can have."""
        words = _WORD.findall(text.casefold()) if self.classes else []
        names = chain.from_iterable(self.classes.get(self.lemmas.get(w, w), ()) for w in words)
        return [self.stems.setdefault(f"class {name}", len(self.stems)) for name in names]

    def _stem(self, word: str) -> str:
        return stem(self.lemmas.get(word, word), STEM_LETTERS)

    def _number(self, word: str) -> int:
        if word not in self._seen:
            self._seen[word] = self.stems.setdefault(self._stem(word), len(self.stems))
        return self._seen[word]


class Bags:
    """A list of numbers for each sentence, stored end to end."""

    def __init__(self, bags: Sequence[Sequence[int]], vocabulary: Vocabulary) -> None:
        self.items: Integers = np.fromiter(chain.from_iterable(bags), np.intp)
        self.starts: Integers = np.cumsum([0, *map(len, bags)])
        self._vocabulary = vocabulary

    def of(self, sentences: range) -> list[int]:
        """Return the numbers of some consecutive sentences."""
        return list(self.items[self.starts[sentences.start] : self.starts[sentences.stop]].tolist())

    @cached_property
    def matrix(self) -> sparse.csr_array:
        """Counts by sentence and stem, once the vocabulary is complete."""
        shape = len(self.starts) - 1, len(self._vocabulary.stems)
        ones = np.ones(len(self.items), np.float32)
        return sparse.csr_array((ones, self.items.copy(), self.starts.copy()), shape)


class Document:
    """One side of a document pair. `breaks[i]` is the kind of break after i sentences."""

    def __init__(self, sentences: Sequence[Sentence], vocabulary: Vocabulary) -> None:
        self.size = len(sentences)
        self.words = Bags([vocabulary.numbers(s.text) for s in sentences], vocabulary)
        self.classes = Bags([vocabulary.class_numbers(s.text) for s in sentences], vocabulary)
        # Spaces do not count, so that text in tokens is as long as running text.
        self.offsets = np.cumsum([0, *(len("".join(s.text.split())) or 1 for s in sentences)])
        inner = (_break(before, after) for before, after in pairwise(sentences))
        self.breaks = np.array([PARAGRAPH, *inner, PARAGRAPH])
        self.paragraph_rate = np.count_nonzero(self.breaks[1:-1] == PARAGRAPH) / self.size

    def length(self, sentences: range) -> int:
        """Return the number of characters in some consecutive sentences."""
        return int(self.offsets[sentences.stop] - self.offsets[sentences.start])


Documents = tuple[Document, Document]


def _break(before: Sentence, after: Sentence) -> int:
    if after.opens_paragraph:
        return PARAGRAPH
    if before.text.endswith((":", ";", ",")):
        return PAUSE
    if after.text[:1].islower():
        return RUN_ON
    return FULL_STOP if _FULL_STOP.search(before.text[-12:]) else UNMARKED
