"""Language-neutral stand-ins for lemmas and cognates."""

import unicodedata


def stem(word: str, letters: int) -> str:
    """Return a word's first letters without case or accents; numbers and codes stay whole.

    >>> stem("Expédition", 5), stem("120x200", 5)
    ('exped', '120x200')
    """
    folded = word.casefold()
    if not folded.isascii():
        letters_and_marks = unicodedata.normalize("NFKD", folded)
        # Only European accents go: the marks of Indic scripts and kana tell words apart.
        folded = "".join(c for c in letters_and_marks if not "\u0300" <= c <= "\u036f")
    start = folded[:letters]
    return folded if any(c.isdigit() for c in start) or not start[:1].isalpha() else start
