r"""Splitting text into tokens, and joining tokens into the same text again.

A token is a string without spaces. Spacing follows the usual conventions (none before a
comma, none around a hyphen, none in Japanese); where a text departs from them, the token
beside the place carries a mark: `‿` for no space, `␣` for each space.

>>> tokenise('Open "%s" (12 kB) - now!')
('Open', '"‿', '%s', '‿"', '(', '12', 'kB', ')', '␣-␣', 'now', '!')
>>> detokenise(_)
'Open "%s" (12 kB) - now!'

In a `spaced` text, one that came already tokenised, the convention is a space everywhere.
Rules match on a token's `key`, which has neither marks nor capitals.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

import regex

from pyfocl.model.errors import require

Tokens = tuple[str, ...]

GLUE, SPACE = "‿", "␣"
_FIXED_SPACES = "\u00a0\u202f\u2009"  # these stand for themselves in a mark
MARKS = GLUE + SPACE + _FIXED_SPACES
_ESCAPES = {GLUE: r"\u203F", SPACE: r"\u2423"}  # for a text that holds a mark itself
_UNESCAPES = {escape: mark for mark, escape in _ESCAPES.items()}

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ーｰﾞﾟ〆]"
_WIDE = r"[\u3001-\u303f・！-／：-＠［-｀｛-･]"
_LETTER = rf"[[\p{{L}}\p{{M}}\p{{Nd}}_\u00ad\u200c\u200d]--{_UNSPACED}]"
_NAME = r"[A-Za-z_][A-Za-z0-9_]*"
_PLACEHOLDER = rf"""
    (?:(?:https?|ftp|file)://|www\.)[!#-&(-;=?-~]*[A-Za-z0-9/=_\#]
  | [A-Za-z0-9][A-Za-z0-9._+\-]{{0,63}}@[A-Za-z0-9\-]+(?:\.[A-Za-z0-9\-]+)+
  | </?[A-Za-z][A-Za-z0-9:_.\-]*(?:[ ][^<>=\n‿␣]{{1,80}}=[^<>\n‿␣]{{0,500}})?[ ]?/?> | </?[0-9]+/?>
  | &(?:[A-Za-z][A-Za-z0-9]*|\#[0-9]+|\#x[0-9A-Fa-f]+);
  | \{{\{{[^{{}}\n‿␣]{{0,80}}\}}\}} | [$%]?\{{[^{{}}\s‿␣]{{0,80}}\}}
  | %% | %[A-Z][A-Z_0-9]+%? | %[a-z][a-z_]{{3,}}(?!\p{{L}})
  | %(?:[0-9]+\$|\({_NAME}\))?[\-+\#0']*(?:[0-9]+|\*)?(?:\.(?:[0-9]+|\*))?
        (?:hh|ll|[hlLqjzt])?[diouxXeEfFgGaAcspmr@]
  | %L?[0-9]+ | %[A-Za-z](?!\p{{L}}) | \$\({_NAME}\) | \${_NAME}\$?
"""
_NUMBER = r"0x[0-9A-Fa-f]+\b|\d{4}-[01]\d-[0-3]\d\b|\d+(?:[.,:]\d+)*"
_ELIDED = r"(?i:[cdjlmnst]|\p{L}{0,6}qu|(?:a|da|de|ne|su)ll|un)['’]"
_CLITIC = r"['’](?i:s|t|d|m|re|ve|ll)"
_TOKEN = regex.compile(
    rf"""(?P<gap>[ {_FIXED_SPACES}]*)(?P<core>
        (?!(?<=\d)%(?![%(0-9]|[sd]\b))(?:{_PLACEHOLDER})
      | {_NUMBER}
      | {_ELIDED}(?=(?i:[aeiouyhàâéèêîôœ])\p{{L}})
      | (?<={_LETTER})['’]{_LETTER}+ | {_CLITIC}(?!{_LETTER}|['’])
      | {_LETTER}+
      | (?P<run>{_UNSPACED}(?:{_UNSPACED}|\p{{M}})*)
      | \.{{2,}} | [‿␣] | \r\n | [^ ](?:[\p{{M}}\p{{Emoji_Modifier}}]|\u200d[\p{{So}}--␣])*
    )""",
    regex.VERBOSE | regex.V1,
)
_CLINGS_LEFT = regex.compile(rf"[.,;:!?)\]}}…\-/،؛؟।\t\r\n]|['’]\w|</|{_WIDE}", regex.V1).match
_CLINGS_RIGHT = regex.compile(
    rf"(?:[(\[{{¿¡\-/\t\r\n]+|\w+['’]|<[^/].*[^/]>|<\w>|{_WIDE})\Z", regex.V1
).match
_IS_UNSPACED = regex.compile(_UNSPACED, regex.V1).match
_SPACED_RUNS = regex.compile(rf"{_UNSPACED}\p{{M}}* (?:{_UNSPACED}|{_WIDE})", regex.V1).search
_RUNS = regex.compile(rf"(?:{_UNSPACED}\p{{M}}*)+", regex.V1).findall
_THAI_LIKE = regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]").match
_STOP_APART = regex.compile(r" [.,。、](?: |$)").search
_STOP_ATTACHED = regex.compile(r"[^\s.](?:[.,](?: |$)|[。、])").search


def tokenise(text: str, *, spaced: bool = False, segment: bool | None = None) -> Tokens:
    """Split a text. White space at its ends is dropped, and accents are composed.

    Runs of an unspaced script are segmented unless they look segmented already;
    `segment` decides that instead.
    """
    text = unicodedata.normalize("NFC", text).strip()
    if segment is None:
        segment = not text.isascii() and not _is_segmented(text)
    tokens: list[str] = []
    previous = ""
    for gap, whole, run in _TOKEN.findall(text):
        for piece in _segments(run) if segment and len(run) > 1 else (whole,):
            token = current = _ESCAPES.get(piece) or piece.replace(" ", SPACE)
            if tokens and gap != _usual_gap(previous, current, spaced):
                mark = gap.replace(" ", SPACE) or GLUE
                if _steadiness(previous) < _steadiness(current):
                    tokens[-1] += mark
                else:
                    token = mark + token
            tokens.append(token)
            previous, gap = current, ""
    return tuple(tokens)


def detokenise(tokens: Iterable[str], *, spaced: bool = False) -> str:
    """Join tokens into text."""
    pieces: list[str] = []
    previous = pending = ""
    for token in tokens:
        current = token.strip(MARKS)
        if not current:
            continue
        if pieces:
            mark = token[: token.index(current)] or pending
            gap = mark.replace(GLUE, "").replace(SPACE, " ")
            pieces.append(gap if mark else _usual_gap(previous, current, spaced))
        pieces.append(bare(current))
        previous, pending = current, token[len(token.rstrip(MARKS)) :]
    return "".join(pieces)


def bare(token: str) -> str:
    """The text of one token, without spacing marks."""
    core = token.strip(MARKS)
    return _UNESCAPES.get(core) or core.replace(SPACE, " ")


@lru_cache(maxsize=1 << 17)
def key(token: str) -> str:
    """What a rule's literal and a token must share to match; `token_key/2` in Prolog.

    >>> key("␣Ägg"), key("%S"), key("İki")
    ('ägg', '%S', 'iki')
    """
    core = token.strip(MARKS) or token
    return core if is_verbatim(core) else core.translate(_LOWER)


def keys(tokens: Iterable[str]) -> Tokens:
    return tuple(map(key, tokens))


def is_number(token: str) -> bool:
    first = token.lstrip(MARKS)[:1]
    return "0" <= first <= "9" or "０" <= first <= "９" or "٠" <= first <= "٩"


@lru_cache(maxsize=1 << 17)
def is_verbatim(token: str) -> bool:
    """Is this a number, placeholder, tag or address, which translates as itself?"""
    core = token.strip(MARKS)
    if is_number(core):
        return True
    return len(core) > 1 and (
        core[0] in "%{<$&" or "@" in core or "://" in core or core.startswith("www.")
    )


def is_unspaced(token: str) -> bool:
    """Is this token in a script that is written without spaces?"""
    return bool(_IS_UNSPACED(token.lstrip(MARKS)))


def is_spaced(texts: Iterable[str]) -> bool:
    """Did these texts come already tokenised? It is judged on the first thousand.

    >>> is_spaced(["i see , thanks ."]), is_spaced(["Bonjour !", "Oui, merci."])
    (True, False)
    """
    votes = 0
    for text in islice(texts, 1000):
        if _STOP_ATTACHED(text):
            votes -= 1
        elif _STOP_APART(text) or _is_segmented(text):
            votes += 1
    return votes > 0


def _steadiness(core: str) -> int:
    # A mark goes on punctuation rather than a word, and on a word rather than what slots bind.
    return 2 if is_verbatim(core) else core[-1].isalnum()


def _is_segmented(text: str) -> bool:
    # Thai puts spaces between phrases, so spaces alone prove nothing: the runs must be short.
    if not _SPACED_RUNS(text):
        return False
    runs: Sequence[str] = _RUNS(text)
    return sum(map(len, runs)) <= len(runs) * (7 if _THAI_LIKE(runs[0]) else 4)


def _segments(run: str) -> list[str]:
    return list(require("icu4py.breakers", "segment").WordBreaker(run, "und"))


def _usual_gap(left: str, right: str, spaced: bool) -> str:
    if spaced:
        return " "
    _, clings_right, left_unspaced = _habits(left)
    clings_left, _, right_unspaced = _habits(right)
    return "" if clings_left or clings_right or left_unspaced or right_unspaced else " "


@lru_cache(maxsize=1 << 17)
def _habits(core: str) -> tuple[bool, bool, bool]:
    return bool(_CLINGS_LEFT(core)), bool(_CLINGS_RIGHT(core)), is_unspaced(core)


def _case_table() -> dict[int, int]:
    # The same ranges as in tokens.pl, because Prolog's own case tables vary with the locale.
    shifted = [
        (0x41, 0x5A, 32), (0xC0, 0xD6, 32), (0xD8, 0xDE, 32), (0x386, 0x386, 38),
        (0x388, 0x38A, 37), (0x38C, 0x38C, 64), (0x38E, 0x38F, 63), (0x391, 0x3AB, 32),
        (0x400, 0x40F, 80), (0x410, 0x42F, 32), (0x531, 0x556, 48), (0x178, 0x178, -121),
        (0x18F, 0x18F, 202), (0x1A0, 0x1A0, 1), (0x1AF, 0x1AF, 1), (0x130, 0x130, -199),
    ]  # fmt: skip
    alternating = [
        (0x100, 0x12E), (0x132, 0x136), (0x139, 0x147), (0x14A, 0x176), (0x179, 0x17D),
        (0x1CD, 0x1DB), (0x1F8, 0x21E), (0x460, 0x480), (0x48A, 0x4BE), (0x4D0, 0x52E),
        (0x1E00, 0x1E94), (0x1EA0, 0x1EFE),
    ]  # fmt: skip
    table = {code: code + by for low, high, by in shifted for code in range(low, high + 1)}
    return table | {code: code + 1 for low, high in alternating for code in range(low, high + 1, 2)}


_LOWER = _case_table()
