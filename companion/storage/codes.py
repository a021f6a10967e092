"""Text codes: `COMPANION1`, then the document compressed with zlib and spelled in Base32.

Base32 has nothing that a chat app takes for markup, and is what a QR code packs best.
"""

import re
import zlib
from base64 import b32decode, b32encode

from companion.play.series import part_in
from companion.play.transfer_flaws import MAX_CODE_BYTES, MAX_UNPACKED_BYTES, Flaw, too_large
from companion.rules.refusal import Refusal

PREFIX = "COMPANION1"

_PADDING = re.compile(r"%[0-9A-Fa-f]{2}|&\w{1,20};|<br\s*/?>|\\[rn]")
_NOT_BASE32 = bytes(byte for byte in range(128) if not chr(byte).isalnum())
_MOST_TRIED = 4
# Every zlib stream of ours starts with the byte 0x78, which Base32 spells with a P.
_BODY = re.compile("P[A-Z2-7]*")


def encode(content: bytes) -> str:
    if len(content) > MAX_UNPACKED_BYTES:
        raise too_large(MAX_UNPACKED_BYTES)
    code = PREFIX + b32encode(zlib.compress(content, 9)).decode().rstrip("=")
    if len(code) > MAX_CODE_BYTES:
        raise too_large(MAX_CODE_BYTES)
    return code


def find(text: str) -> bytes | None:
    """The content of the code in `text`, however it is wrapped, quoted or talked about."""
    # Wrapping and quoting may double a code's length.
    if len(text) > 2 * MAX_CODE_BYTES:
        raise too_large(MAX_CODE_BYTES)
    if part_in(text):
        raise Refusal(Flaw.ONE_PART)
    letters = _PADDING.sub("", text).encode("ascii", "ignore").translate(None, _NOT_BASE32)
    candidates = dict.fromkeys(letters.decode().upper().split(PREFIX)[1:])
    bodies = [found[0] for candidate in candidates if (found := _BODY.match(candidate))]
    contents: set[bytes] = set()
    refusal = None
    for tried, body in enumerate(bodies):
        if tried == _MOST_TRIED:
            if contents:
                break
            raise Refusal(Flaw.SEVERAL_CODES, count=len(bodies))
        try:
            contents.add(_decode(body))
        except Refusal as error:
            if error.reason is Flaw.TOO_LARGE:
                raise
            refusal = error
        if len(contents) > 1:
            raise Refusal(Flaw.SEVERAL_CODES, count=len(bodies))
    if refusal and not contents:
        raise refusal
    return next(iter(contents), None)


def _decode(body: str) -> bytes:
    """zlib knows where its stream ends and checks it, so words after the code do no harm."""
    packed = b32decode(body + "A" * (-len(body) % 8))[: len(body) * 5 // 8]
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(packed, MAX_UNPACKED_BYTES + 1)
    except zlib.error:
        raise Refusal(Flaw.BROKEN_CODE) from None
    if len(content) > MAX_UNPACKED_BYTES:
        raise too_large(MAX_UNPACKED_BYTES)
    if not unpacker.eof:
        raise Refusal(Flaw.CODE_CUT_SHORT)
    return content
