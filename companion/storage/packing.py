"""Gzip, for what is written once. The `gzip` module would only add to the web app's download."""

import zlib
from contextlib import suppress

from companion.play.transfer_flaws import MAX_BYTES, too_large

_GZIP = 31
_STRIDE = 256
_MAGIC = b"\x1f\x8b"


def pack(content: bytes, level: int = 6) -> bytes:
    return zlib.compress(content, level, wbits=_GZIP)


def is_packed(content: bytes) -> bool:
    return content.startswith(_MAGIC)


def salvage(content: bytes) -> bytes:
    """As much as can be unpacked before any damage."""
    if not is_packed(content):
        return content
    unpacker, unpacked = zlib.decompressobj(_GZIP), bytearray()
    with suppress(zlib.error):
        for start in range(0, len(content), _STRIDE):
            unpacked += unpacker.decompress(content[start : start + _STRIDE])
            if unpacker.eof or len(unpacked) > MAX_BYTES:
                break
    return bytes(unpacked)


def unpack(content: bytes, limit: int = MAX_BYTES) -> bytes:
    """What is not packed comes back as it is. Damage raises `ValueError`."""
    if not is_packed(content):
        return content
    unpacker = zlib.decompressobj(_GZIP)
    try:
        unpacked = unpacker.decompress(content, limit + 1)
    except zlib.error as error:
        raise ValueError("the file is damaged") from error
    if len(unpacked) > limit:
        raise too_large(limit)
    if not unpacker.eof:
        raise ValueError("the file is cut short")
    return unpacked
