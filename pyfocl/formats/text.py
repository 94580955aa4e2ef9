"""Bytes to text and back."""

import codecs
import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import webencodings

from pyfocl.model.errors import InputError

StrPath = str | os.PathLike[str]
ENCODING_HINT = "Name the file's encoding with --encoding, for example --encoding windows-1252."


def clean(text: str) -> str:
    """Compose accents and unify line ends, so that texts that look alike are alike."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def decode(data: bytes, name: object, encoding: str | None = None) -> str:
    """Return a file's text, with composed accents and plain line ends."""
    text = clean(decode_as_written(data, name, encoding)[0])
    return text.replace("\n\ufeff", "\n")  # files that were joined each bring their mark


def decode_as_written(
    data: bytes, name: object, encoding: str | None
) -> tuple[str, codecs.CodecInfo]:
    """Text is UTF-8, or what its byte-order mark or `encoding` says."""
    try:
        text, found = webencodings.decode(data, encoding or "utf-8", errors="strict")
    except LookupError:
        raise InputError(f"--encoding: unknown encoding {encoding!r}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = f"this is not {error.encoding} text"
        raise InputError(cause, name, line, hint=ENCODING_HINT) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError("a zero byte: not text, or UTF-16", name, line, hint=ENCODING_HINT)
    return text, found.codec_info


def read_bytes(path: StrPath) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None


def read_text(path: StrPath, encoding: str | None = None) -> str:
    return decode(read_bytes(path), path, encoding)


def write_durably(path: Path, data: bytes) -> None:
    """Write a file and wait until it is on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_atomically(path: StrPath, content: str | bytes) -> None:
    """Replace a file whole or not at all."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if Path(path).exists() and not Path(path).is_file():  # a pipe or a device
            Path(path).write_bytes(data)
            return
        with _replacing(Path(path).resolve()) as draft:
            write_durably(draft, data)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.part")
    try:
        yield draft
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
