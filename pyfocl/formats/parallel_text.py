"""Two text files whose lines translate each other."""

from collections.abc import Sequence

from pyfocl.formats.languages import language_in_path
from pyfocl.model.errors import InputError
from pyfocl.model.memory import SOURCE, TARGET, Memory, Unit


def read_parallel(texts: Sequence[str], names: Sequence[str]) -> Memory:
    source, target = (text.removesuffix("\n").split("\n") for text in texts)
    # Editors add and drop blank lines at the end of a file.
    if "".join([*source[len(target) :], *target[len(source) :]]).strip():
        cause = f"this has {len(source):,} lines, but {names[1]} has {len(target):,}"
        raise InputError(cause, names[0], hint="`pyfocl align` pairs the sentences of documents.")
    first, second = map(language_in_path, names)
    if not first or not second:
        first, second = SOURCE, TARGET
    pairs = enumerate(zip(source, target, strict=False), 1)
    return Memory([Unit({first: one, second: other}, line) for line, (one, other) in pairs])
