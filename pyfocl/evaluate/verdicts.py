"""Sorting translations into the papers' classes of right and wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from pyfocl.model.knowledge import ANY, Knowledge
from pyfocl.model.tokens import is_unspaced, is_verbatim, key, keys, tokenise
from pyfocl.model.translation import Translation

RIGHT, INFLECTION, ONE_UNKNOWN, FAULTY = "right", "inflection errors", "one unknown word", "faulty"
VERDICTS = RIGHT, INFLECTION, ONE_UNKNOWN, FAULTY
LONGEST_ENDING = 3  # by which two forms of a word may differ when the lexicon lists neither


class Judged(NamedTuple):
    """One test sentence. `seen` says whether its source is among the stored examples."""

    source: str
    reference: str
    translation: Translation
    verdict: str
    seen: bool


class Judge:
    """Compares translations into one language with their references."""

    def __init__(self, knowledge: Knowledge, language: str) -> None:
        self._lemmas: dict[str, set[str]] = {}
        for form in knowledge.word_form:
            if form.language in (language, ANY):
                self._lemmas.setdefault(key(form.form), set()).add(key(form.lemma))

    def verdict(self, translation: Translation, reference: str) -> str:
        """Tenni et al.'s three classes, with Echizen-ya et al.'s one unknown word set apart."""
        if translation.text.strip() == reference.strip():
            return RIGHT
        given = keys(translation.tokens)
        wanted = keys(tokenise(reference, segment=False if translation.spaced else None))
        if len(translation.gap_positions) == 1:
            at = translation.gap_positions[0]
            return ONE_UNKNOWN if _one_word_between(given[:at], given[at + 1 :], wanted) else FAULTY
        words = _with_endings(given), _with_endings(wanted)
        if translation.gap_positions or len(words[0]) != len(words[1]):
            return FAULTY
        return INFLECTION if all(map(self._same_word, *words)) else FAULTY

    def _same_word(self, given: str, wanted: str) -> bool:
        if given in self._lemmas and wanted in self._lemmas:
            return bool(self._lemmas[given] & self._lemmas[wanted])
        if given.partition("'")[0] == wanted.partition("'")[0]:
            return True
        stem = max(3, len(given) - LONGEST_ENDING, len(wanted) - LONGEST_ENDING)
        return given[:stem] == wanted[:stem] and not is_verbatim(given)


def _one_word_between(before: Sequence[str], after: Sequence[str], wanted: Sequence[str]) -> bool:
    end = len(wanted) - len(after)
    if end <= len(before) or (wanted[: len(before)], wanted[end:]) != (before, after):
        return False
    word = wanted[len(before) : end]
    # Segmenters cut one Japanese word into a stem and its ending.
    return len(_with_endings(word)) == 1 or (len(word) == 2 and all(map(is_unspaced, word)))


def _with_endings(tokens: Sequence[str]) -> list[str]:
    """Rejoin a word and an ending that an apostrophe sets off, as in Turkish `Boston'dan`."""
    words: list[str] = []
    for token in (token.replace("’", "'") for token in tokens):
        if words and len(token) > 1 and token[0] == "'":
            words[-1] += token
        else:
            words.append(token)
    return words
