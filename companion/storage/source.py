"""From a file of any size, or a pasted message, to JSON data."""

import codecs
import json
from collections.abc import Iterator
from io import SEEK_END, BytesIO
from typing import BinaryIO

from companion.play.jobs import Job
from companion.play.transfer_flaws import MAX_UNPACKED_BYTES, Flaw
from companion.rules.refusal import Refusal
from companion.storage import counts, packing, text
from companion.storage.spool import Spool

CHUNK = 2**20
"""What is no larger is read whole."""


def data_from(source: bytes | str | BinaryIO) -> Job[tuple[object, Spool]]:
    chunks: Iterator[tuple[str, float]]
    if isinstance(source, str):
        size = len(source)
        chunks = ((source[at : at + CHUNK], at / size) for at in range(0, size, CHUNK))
        if size <= CHUNK:
            return text.data_in(source), Spool(iter(()))
    else:
        file = BytesIO(source) if isinstance(source, bytes) else source
        size, first = _size(file), file.read(CHUNK + 1)
        if packing.is_packed(first):
            return _unpacked(first + file.read(MAX_UNPACKED_BYTES)), Spool(iter(()))
        if len(first) <= CHUNK:
            return text.data_in(first), Spool(iter(()))
        chunks = _decoded(file, first, size)
    spool = Spool(chunks)
    return text.data_in((yield from spool.lift())), spool


def _size(file: BinaryIO) -> int:
    """0 for a pipe."""
    if not file.seekable():
        return 0
    start, end = file.tell(), file.seek(0, SEEK_END)
    file.seek(start)
    return end - start


def _unpacked(content: bytes) -> object:
    try:
        content = packing.unpack(content, MAX_UNPACKED_BYTES)
    except Refusal:
        raise
    except ValueError:
        raise Refusal(Flaw.NOT_TEXT) from None
    return text.parsed(text.decoded(content), counts.PACKED)


def _decoded(file: BinaryIO, chunk: bytes, size: int) -> Iterator[tuple[str, float]]:
    encoding, done = json.detect_encoding(chunk), 0
    is_utf8 = encoding.startswith("utf-8")
    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape" if is_utf8 else "strict")
    while True:
        done += len(chunk)
        try:
            decoded = text.with_strays_as_1252(decoder.decode(chunk, final=not chunk))
        except UnicodeDecodeError:
            raise Refusal(Flaw.NOT_TEXT) from None
        yield decoded, min(done / size, 1) if size else 0
        if not chunk:
            return
        chunk = file.read(CHUNK)
