"""Language codes as files really write them."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import PurePath
from typing import Any, TypeVar

from pyfocl.model.errors import InputError
from pyfocl.model.wording import listed

Direction = tuple[str, str]
Wanted = tuple[str | None, str | None]
"""A direction whose source or target may be left open."""

Codes = TypeVar("Codes", bound=tuple[str, ...])
_UNRELATED = 2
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
    """The one spelling under which a rulebook keeps a language: the shortest that means the same.

    >>> [short_code(code) for code in ("SV-se", "swe", "pt_BR", "zh_TW", "sr@latin", "src")]
    ['sv', 'sv', 'pt-br', 'zh-tw', 'sr-latn', 'src']
    """
    code = code.strip().lower()
    if len(code) < 3 or (full := _language(code)) is None:
        return code
    if code.isalpha() and code not in (full.to_alpha3(), full.to_alpha3("B")):
        return code  # a label that happens to be a retired code
    endings = [[], [full.territory], [full.script], [full.script, full.territory]]
    if full.language == "pt" and not code.isalpha():
        del endings[0]  # bare pt is Brazil's to Unicode, and Portugal's to gettext
    tags = ("-".join([full.language, *ending, *(full.variants or ())]) for ending in endings)
    return str(next((tag for tag in tags if _language(tag) == full), full)).lower()


def _distance(code: str | None, other: str) -> int:
    """0 for the same language, or if none is asked for; 1 for a variant in the same script."""
    if not code or short_code(code) == short_code(other):
        return 0
    wanted, found = _language(code), _language(other)
    if wanted is None or found is None or wanted.language != found.language:
        return _UNRELATED
    return 1 if code.isalpha() or wanted.script == found.script else _UNRELATED


def matching(code: str, found: Iterable[str]) -> list[str]:
    """Those of the codes found that mean the same; or else its variants in the same script.

    >>> matching("swe", ["SV-se", "sv_FI", "fi"]), matching("en", ["en-GB"])
    (['SV-se'], ['en-GB'])
    >>> matching("zh-CN", ["zh-TW"])
    []
    """
    return [other for (other,) in _nearest([(other,) for other in found], [code])]


def _nearest(known: Iterable[Codes], wanted: Sequence[str | None]) -> list[Codes]:
    distances = [(codes, list(map(_distance, wanted, codes))) for codes in known]
    least = min((sum(own) for _, own in distances if _UNRELATED not in own), default=None)
    return [codes for codes, own in distances if _UNRELATED not in own and sum(own) == least]


def fitting_directions(known: Sequence[Direction], wanted: Wanted) -> list[Direction]:
    """The directions that codes name most closely.

    >>> fitting_directions([("en", "fi"), ("en-gb", "de"), ("en-gb", "fi")], ("en_US", None))
    [('en', 'fi')]
    """
    exact = [(a, b) for a, b in known if wanted[0] in (None, a) and wanted[1] in (None, b)]
    return exact or _nearest(known, wanted)


def choose_direction(known: Sequence[Direction], wanted: Wanted, place: object) -> Direction:
    """The one direction that fits, or an error about `place` that lists the choices."""
    fitting = fitting_directions(known, wanted)
    if len(fitting) == 1:
        return fitting[0]
    offered = listed([f"--from {a} --to {b}" for a, b in fitting or known], 8)
    source, target = (code or "any language" for code in wanted)
    cause = "name the direction" if fitting else f"nothing translates from {source} to {target}"
    advice = "Learn from sentence pairs, or import ALE rules."
    raise InputError(cause, place, hint=f"The rulebook has: {offered}." if known else advice)


def language_in_path(path: str) -> str | None:
    """The language of `fi.po`, `corpus.fi`, `news.fi.txt` or `fi/LC_MESSAGES/grep.mo`."""
    place = PurePath(path)
    if place.parent.name == "LC_MESSAGES":
        return place.parent.parent.name if is_language(place.parent.parent.name) else None
    name = place.stem if place.suffix.lower() in (".txt", ".po", ".mo", ".conllu") else place.name
    code = name.rpartition(".")[2]
    # Most words of three letters are some language's code, so those must stand for a common one.
    return code if is_language(code) and len(short_code(code).split("-")[0]) == 2 else None
