"""A user's file exactly as it is written, for changing part of it."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass

from pyfocl.formats.text import decode_as_written

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


@dataclass(frozen=True)
class Original:
    """Text with its own line ends and accents, and the way back to its bytes."""

    text: str
    codec: codecs.CodecInfo
    mark: bytes

    @staticmethod
    def of(data: bytes, name: str, encoding: str | None) -> "Original":
        text, codec = decode_as_written(data, name, encoding)
        mark = next(filter(data.startswith, _MARKS), b"")
        # The web reads ISO-8859-1 as windows-1252, but what we write must suit other programs.
        with suppress(LookupError, UnicodeError):
            if encoding and not mark and text.encode(encoding) == data:
                codec = codecs.lookup(encoding)
        return Original(text, codec, mark)

    @property
    def newline(self) -> str:
        return found[0] if (found := re.search("\r\n|\r|\n", self.text)) else "\n"

    def can_hold(self, text: str) -> bool:
        try:
            self.codec.encode(text)
        except UnicodeEncodeError:
            return False
        return True

    def encode(self, text: str, errors: str = "strict") -> bytes:
        return self.mark + self.codec.encode(text, errors)[0]
