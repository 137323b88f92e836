"""The `levelData` text of a PNG, found and stored without touching the pixels.

Pillow is no use here: it drops a corrupt chunk silently, and misses one that follows the pixels.
"""

import os
import struct
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pipeline.errors import InputError
from pipeline.formats.limits import MAX_BYTES, check_bytes

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_KEYWORD = b"levelData\0"
_CONTINUED = b"levelMore\0"
_TEXT_TYPES = (b"zTXt", b"tEXt", b"iTXt")
# Pillow refuses to open a PNG in which one text chunk inflates to more than 1 MiB.
_PIECE = 1_000_000
_HEADER_END = len(SIGNATURE) + 25


class _Chunk(NamedTuple):
    type: bytes
    keyword: bytes
    start: int
    length: int


def _chunks(file: BinaryIO) -> Iterator[_Chunk]:
    if file.read(len(SIGNATURE)) != SIGNATURE:
        return
    position = len(SIGNATURE)
    while len(head := file.read(8 + len(_KEYWORD))) >= 8:
        length, kind = struct.unpack_from(">I4s", head)
        yield _Chunk(kind, head[8:], position + 8, length)
        if kind == b"IEND" or not kind.isalpha():
            return
        position = file.seek(position + 12 + length)


def has_level(file: BinaryIO) -> bool:
    # Any chunk type counts, so that a save damaged there is not mistaken for art.
    return any(chunk.keyword == _KEYWORD for chunk in _chunks(file))


def is_level_png(path: str | os.PathLike[str]) -> bool:
    """Whether the file is a PNG with a `levelData` chunk, sound or not. Reads no pixels."""
    try:
        with Path(path).open("rb") as file:
            return has_level(file)
    except OSError:
        return False


def with_level(png: bytes, text: bytes) -> bytes:
    """The PNG with the text straight after its header."""
    chunks = []
    for start in range(0, len(text), _PIECE):
        keyword = _CONTINUED if start else _KEYWORD
        body = b"zTXt" + keyword + b"\0" + zlib.compress(text[start : start + _PIECE])
        chunks.append(struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body)))
    return b"".join([png[:_HEADER_END], *chunks, png[_HEADER_END:]])


def level_in(png: bytes) -> bytes:
    """The text of the `levelData` chunk and of any chunks that continue it."""
    if not png.startswith(SIGNATURE):
        raise InputError("the file is not a PNG")
    chunks = [chunk for chunk in _chunks(BytesIO(png)) if chunk.keyword in (_KEYWORD, _CONTINUED)]
    levels = sum(chunk.keyword == _KEYWORD for chunk in chunks)
    if not levels:
        raise InputError("the PNG has no levelData chunk, so it is a picture and not a save")
    if levels > 1:
        raise InputError(f"the PNG has {levels} levelData chunks, where a save has one")
    text = bytearray()
    for chunk in sorted(chunks, key=lambda chunk: chunk.keyword == _CONTINUED):
        text += _text_of(chunk, png, room=MAX_BYTES - len(text))
        check_bytes(len(text), "the text in the levelData chunk")
    return bytes(text)


def _text_of(chunk: _Chunk, png: bytes, room: int) -> bytes:
    end = chunk.start + chunk.length
    if end + 4 > len(png):
        raise _damaged("the file ends inside it")
    if png[end : end + 4] != struct.pack(">I", zlib.crc32(png[chunk.start - 4 : end])):
        raise _damaged("its checksum is wrong")
    if chunk.type not in _TEXT_TYPES:
        raise _damaged("it is not a text chunk")
    body = png[chunk.start + len(_KEYWORD) : end]
    if chunk.type == b"tEXt":
        return body
    if chunk.type == b"zTXt":
        return _inflate(body[1:], room)
    # An iTXt has a compression flag and method, a language and a translated keyword first.
    text = body[2:].split(b"\0", 2)[-1]
    return _inflate(text, room) if body.startswith(b"\1") else text


def _inflate(packed: bytes, room: int) -> bytes:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(packed, room + 1)
    except zlib.error:
        raise _damaged("it does not decompress") from None
    if len(text) <= room and not inflater.eof:
        raise _damaged("its compressed text is cut off")
    return text


def _damaged(cause: str) -> InputError:
    return InputError(f"the levelData chunk is damaged: {cause}")
