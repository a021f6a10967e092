"""From a file as someone saved it, or a message as someone pasted it, to JSON data."""

import json
import re
from collections import Counter
from itertools import accumulate
from typing import Any

from companion.play.transfer_flaws import MAX_BYTES, MAX_DEPTH, Flaw, too_large
from companion.rules.refusal import Refusal
from companion.storage import codes

_BLANK = " \t\r\n\0\x1a\u00a0\u200b\ufeff"
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")
_FENCED = re.compile(r"```\w*(.*)```", re.DOTALL)
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_SURROGATE = re.compile(r"[\ud800-\udfff]|\\u[dD][89a-fA-F]")


def data_in(source: bytes | str) -> object:
    if len(source) > MAX_BYTES:
        raise too_large(MAX_BYTES)
    text = source if isinstance(source, str) else _decoded(source)
    core = text.strip(_BLANK)
    if not core:
        raise Refusal(Flaw.EMPTY)
    if not core.startswith("{"):
        if (content := codes.find(text)) is not None:
            return _parsed(_decoded(content))
        if fenced := _FENCED.fullmatch(core):
            return _parsed(fenced[1])
        if not core.startswith("[") and '"format"' not in core:
            raise Refusal(Flaw.NOT_TEXT if "\0" in core else Flaw.NOT_OURS)
    return _parsed(text)


def _decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        if not encoding.startswith("utf-8"):
            raise Refusal(Flaw.NOT_TEXT) from None
    # Windows-1252, or UTF-8 that an old editor added to: whichever explains more of the bytes.
    content = content.removeprefix(b"\xef\xbb\xbf")
    as_utf8 = content.decode("utf-8", "ignore")
    strays = len(content) - len(as_utf8.encode())
    try:
        if strays >= len(as_utf8) - len(as_utf8.encode("ascii", "ignore")):
            return content.decode("cp1252")
        return _ESCAPED_BYTE.sub(
            lambda byte: byte[0].encode("utf-8", "surrogateescape").decode("cp1252"),
            content.decode("utf-8", "surrogateescape"),
        )
    except UnicodeDecodeError:
        raise Refusal(Flaw.NOT_TEXT) from None


def _parsed(text: str) -> object:
    # Leading blank lines stay, so that an error's line number is the one an editor shows.
    start = len(text) - len(text.lstrip(_BLANK))
    text = re.sub("[^\r\n]", " ", text[:start]) + text[start:].rstrip(_BLANK)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    _check_depth(text)
    try:
        data = json.loads(text, strict=False, object_pairs_hook=_object, parse_constant=_constant)
        if _SURROGATE.search(text):
            json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise Refusal(Flaw.CUT_SHORT, **where) from None
        found = brief(text[error.pos : error.pos + 20].partition("\n")[0])
        raise Refusal(Flaw.BROKEN_JSON, **where, value=found) from None
    except UnicodeEncodeError:
        raise Refusal(Flaw.NOT_TEXT) from None
    except Refusal:
        raise
    except ValueError:
        # Python will not read a number of thousands of digits.
        raise Refusal(Flaw.NOT_OURS) from None
    return data


def _check_depth(text: str) -> None:
    """Before parsing, because a stack overflow is fatal in the browser."""
    brackets = _BRACKET.finditer(_STRING.sub("", text))
    depths = accumulate(1 if bracket[0] in "[{" else -1 for bracket in brackets)
    if any(depth > MAX_DEPTH for depth in depths):
        raise Refusal(Flaw.TOO_DEEP, limit=MAX_DEPTH)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Refusal(Flaw.REPEATED, place=brief(key))
    return fields


def _constant(name: str) -> str:
    """NaN and Infinity are not JSON. As text, they are refused later, with their place."""
    return name


def brief(value: object) -> str:
    """A value for a message: short, on one line, with nothing that a terminal would act on."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:60])
    return shown + "…" if len(text) > 60 else shown
