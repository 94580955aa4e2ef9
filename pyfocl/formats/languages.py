"""Language codes as files really write them."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import PurePath
from typing import Any

_MODIFIERS = {"latin": "Latn", "cyrillic": "Cyrl", "valencia": "valencia"}
_SHAPE = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)(?:\.[\w-]+)?(?:@(\w+))?", re.I)


@cache
def _language(code: str) -> Any:
    """The language with its likeliest script and region filled in; None if it is no code."""
    import langcodes

    if not (parts := _SHAPE.fullmatch(code.strip())):
        return None
    modifier = _MODIFIERS.get((parts[3] or "").lower())
    try:
        language = langcodes.Language.get(parts[1] + (f"-{modifier}" if modifier else parts[2]))
    except ValueError:
        return None
    return language.maximize() if language.language and language.is_valid() else None


def is_language(code: str) -> bool:
    return _language(code) is not None


@cache
def short_code(code: str) -> str:
    """The shortest code that means the same.

    >>> [short_code(code) for code in ("SV-se", "swe", "pt_PT", "zh_TW", "sr@latin")]
    ['sv', 'sv', 'pt-pt', 'zh-tw', 'sr-latn']
    """
    if (full := _language(code)) is None:
        return code.lower()
    endings = [[], [full.territory], [full.script], [full.script, full.territory]]
    tags = ("-".join([full.language, *ending, *(full.variants or ())]) for ending in endings)
    return str(next((tag for tag in tags if _language(tag) == full), full)).lower()


def matching(code: str, found: Iterable[str]) -> list[str]:
    """Those of the codes found that mean the same; or else its variants in the same script.

    >>> matching("swe", ["SV-se", "sv_FI", "fi"]), matching("en", ["en-GB"])
    (['SV-se'], ['en-GB'])
    >>> matching("zh-CN", ["zh-TW"])
    []
    """
    codes = list(found)
    if same := [other for other in codes if short_code(other) == short_code(code)]:
        return same
    if (wanted := _language(code)) is None:
        return []
    kin = [o for o in codes if is_language(o) and _language(o).language == wanted.language]
    return [o for o in kin if code.isalpha() or _language(o).script == wanted.script]


def language_in_path(path: str) -> str | None:
    """The language of `fi.po`, `corpus.fi`, `news.fi.txt` or `fi/LC_MESSAGES/grep.mo`."""
    place = PurePath(path)
    if place.parent.name == "LC_MESSAGES":
        return place.parent.parent.name if is_language(place.parent.parent.name) else None
    name = place.stem if place.suffix.lower() in (".txt", ".po", ".mo", ".conllu") else place.name
    code = name.rpartition(".")[2]
    # Most words of three letters are some language's code, so those must stand for a common one.
    return code if is_language(code) and len(short_code(code).split("-")[0]) == 2 else None
