"""From a file as someone saved it, or a message as someone pasted it, to JSON data."""

import json
import re
from collections import Counter
from string import ascii_letters
from typing import Any

from companion.play.transfer_flaws import MAX_BYTES, MAX_DEPTH, Flaw, too_large
from companion.rules.refusal import Refusal
from companion.storage import codes, counts

_BLANK = " \t\r\n\0\x1a\u00a0\u200b\ufeff"
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_AS_SPACES = {ord(blank): " " for blank in _BLANK if blank not in "\r\n"}
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_GLANCE = 1000
_FENCE = "```"
_ESCAPED_BYTES = re.compile("[\udc80-\udcff]+")
_SURROGATE = re.compile(r"[\ud800-\udfff]|\\u[dD][89a-fA-F]")


def data_in(source: bytes | str) -> object:
    if len(source) > MAX_BYTES:
        raise too_large(MAX_BYTES)
    text = source if isinstance(source, str) else decoded(source)
    core = text.strip(_BLANK)
    if not core:
        raise Refusal(Flaw.EMPTY)
    if not core.startswith("{"):
        if (content := codes.find(text)) is not None:
            return parsed(decoded(content), counts.PACKED)
        if core.startswith(_FENCE) and core[len(_FENCE) :].endswith(_FENCE):
            return parsed(core[len(_FENCE) : -len(_FENCE)].lstrip(ascii_letters), counts.PLAIN)
        if not core.startswith("[") and '"format"' not in core:
            raise Refusal(Flaw.NOT_TEXT if "\0" in core else Flaw.NOT_OURS)
    return parsed(text, counts.PLAIN)


def decoded(content: bytes) -> str:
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
        return with_strays_as_1252(content.decode("utf-8", "surrogateescape"))
    except UnicodeDecodeError:
        raise Refusal(Flaw.NOT_TEXT) from None


def with_strays_as_1252(escaped: str) -> str:
    """For UTF-8 that was decoded with `surrogateescape`."""
    return _ESCAPED_BYTES.sub(
        lambda run: run[0].encode("utf-8", "surrogateescape").decode("cp1252"), escaped
    )


def parsed(text: str, limits: counts.Limits) -> object:
    # Leading blank lines stay, so that an error's line number is the one an editor shows.
    start = len(text) - len(text.lstrip(_BLANK))
    text = text[:start].translate(_AS_SPACES) + text[start:].rstrip(_BLANK)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    check_counts(text, limits)
    try:
        data, end = decode_at(text, start)
        if rest := text[end:].lstrip():
            raise json.JSONDecodeError("Extra data", text, len(text) - len(rest))
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text) or error.msg.startswith("Unterminated")
        found = None if cut else text[error.pos : error.pos + 20]
        raise broken(found, line=error.lineno, column=error.colno) from None
    if _SURROGATE.search(text):
        encoded(data)
    return data


def decode_at(text: str, start: int) -> tuple[object, int]:
    """The value that begins there, and where it ends. Check the depth first."""
    try:
        return _DECODER.raw_decode(text, start)
    except (json.JSONDecodeError, Refusal):
        raise
    except ValueError:
        # Python will not read a number of thousands of digits.
        raise Refusal(Flaw.NOT_OURS) from None


def encoded(data: object) -> bytes:
    try:
        return json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise Refusal(Flaw.NOT_TEXT) from None


def broken(found: str | None, *, line: int, column: int) -> Refusal:
    """`found` is None where the text breaks off."""
    if found is None:
        return Refusal(Flaw.CUT_SHORT, line=line, column=column)
    value = brief(found.partition("\n")[0])
    return Refusal(Flaw.BROKEN_JSON, line=line, column=column, value=value)


def check_counts(text: str, limits: counts.Limits) -> None:
    check_depth(text[:_GLANCE])
    counts.check_strings(text, limits)
    bare = _STRING.sub("", text)
    counts.check_values(bare, limits)
    _check_brackets(bare)


def check_depth(text: str) -> None:
    """Before parsing, because a stack overflow is fatal in the browser."""
    _check_brackets(_STRING.sub("", text))


def _check_brackets(without_strings: str) -> None:
    """The lowest level counts as the top, since a part of a file closes what it did not open."""
    depth = 0
    for bracket in without_strings.encode(errors="ignore").translate(None, _NOT_BRACKETS):
        if bracket in b"[{":
            depth += 1
            if depth > MAX_DEPTH:
                raise Refusal(Flaw.TOO_DEEP, limit=MAX_DEPTH)
        elif depth:
            depth -= 1


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Refusal(Flaw.REPEATED, place=brief(key))
    return fields


def _constant(name: str) -> str:
    """NaN and Infinity are not JSON. As text, they are refused later, with their place."""
    return name


_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_object, parse_constant=_constant)


def brief(value: object) -> str:
    """A value for a message: short, on one line, with nothing that a terminal would act on."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:60])
    return shown + "…" if len(text) > 60 else shown
