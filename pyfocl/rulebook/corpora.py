"""Making tables to learn from: selection examples from treebanks, word forms from an analyser."""

import os
import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from pyfocl.formats.languages import short_code
from pyfocl.formats.text import StrPath, clean, read_text
from pyfocl.model.errors import InputError
from pyfocl.model.wording import counted, listed

if TYPE_CHECKING:
    from pyfocl.model.trees import Sentence


def extract(
    source: StrPath,
    target: StrPath,
    *,
    pos: Collection[str] = (),
    min_count: int = 3,
    encoding: str | None = None,
) -> list[dict[str, str]]:
    """Rows of selection examples from two CoNLL-U files that translate each other.

    The heads are the lemmas, of these parts of speech, with several translations that each
    occur `min_count` times. The roles are their dependents. `Rulebook.learn` takes the rows.
    """
    from pyfocl.formats.conllu import parse_conllu
    from pyfocl.learn.selection.extraction import CONTENT_WORDS, extract_examples

    names = os.fspath(source), os.fspath(target)
    first, second = (parse_conllu(read_text(name, encoding), name) for name in names)
    parts = [name.upper() for name in pos] or CONTENT_WORDS
    found = extract_examples(_paired(first, second, names), parts, min_count)
    if not found:
        cause = f"no word has two translations that each occur {counted(min_count, 'time')}"
        raise InputError(cause, names[0], hint="Give more sentences, or lower --min-count.")
    roles = [role for role, _ in Counter(r for o in found for r in o.frame).most_common()]
    return [
        {"head": o.head, **{role: o.frame.get(role, "") for role in roles}, "target": o.target}
        for o in found
    ]


def _paired(
    first: Sequence["Sentence"], second: Sequence["Sentence"], names: tuple[str, str]
) -> list[tuple["Sentence", "Sentence"]]:
    """By `sent_id` where the files share those, and else by position."""
    by_id = {sentence.id: sentence for sentence in second}
    shared = [(one, by_id[one.id]) for one in first if one.id and one.id in by_id]
    unique = len(by_id) == len(second) and len({one.id for one in first}) == len(first)
    if unique and shared:
        if alone := len(first) + len(second) - 2 * len(shared):
            warnings.warn(f"Left out {counted(alone, 'sentence')} with no partner.", stacklevel=3)
        return shared
    if len(first) != len(second):
        cause = f"this has {counted(len(first), 'sentence')}, but {names[1]} has {len(second):,}"
        raise InputError(cause, names[0], hint="Give translations the same sent_id.")
    return list(zip(first, second, strict=True))


def word_forms(
    analyser: StrPath, text: StrPath | Iterable[str], language: str, *, encoding: str | None = None
) -> list[dict[str, str]]:
    """Rows of word forms: what an Apertium analyser knows of the words in a file, or in lines."""
    from pyfocl.formats.apertium import run_analyser, stream_forms

    whole = read_text(text, encoding) if isinstance(text, str | os.PathLike) else "\n".join(text)
    stream = run_analyser(os.fspath(analyser), clean(whole))
    forms, unknown = stream_forms(stream, short_code(language))
    if unknown:
        warnings.warn(f"The analyser does not know: {listed(unknown)}.", stacklevel=2)
    return [form._asdict() | {"features": "|".join(form.features)} for form in forms]
