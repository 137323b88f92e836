"""Results of earlier builds, by the digest of all that they depend on.

One file holds them, each behind a header with its key, length and checksum. A build appends as it
goes, so an interrupted one resumes. A finished one keeps just the entries that it used, in order
of key, so that even this file has the same bytes however the pack came to be built.
"""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

from pipeline.build.fingerprint import DIGEST_BYTES

_HEADER = struct.Struct(f"<{DIGEST_BYTES}sII")


class Cache:
    """This one remembers nothing; `opened_cache` gives one that does."""

    remembers = False
    is_empty = True

    def get(self, key: bytes) -> bytes | None:
        return None

    def put(self, key: bytes, data: bytes) -> None:
        """Keep the data for later builds."""


class _FileCache(Cache):
    remembers = True

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._offsets: dict[bytes, int] = {}
        self._used: dict[bytes, int] = {}
        self._end = 0
        size = file.seek(0, 2)
        self._tidy = True
        last = b""
        while self._end + _HEADER.size <= size:
            key, length, _ = self._header(self._end)
            if not length or self._end + _HEADER.size + length > size:
                break
            self._offsets[key] = self._end
            self._end += _HEADER.size + length
            self._tidy &= key > last
            last = key
        if self._end < size:
            file.truncate(self._end)
        self.is_empty = not self._offsets

    def get(self, key: bytes) -> bytes | None:
        if (offset := self._used.get(key, self._offsets.get(key))) is None:
            return None
        _, length, checksum = self._header(offset)
        if _checksum(key, data := self._file.read(length)) != checksum:
            return None
        self._offsets.pop(key, None)
        self._used[key] = offset
        return data

    def put(self, key: bytes, data: bytes) -> None:
        entry = _HEADER.pack(key, len(data), _checksum(key, data)) + data
        self._file.seek(self._end)
        self._file.write(entry)
        self._file.flush()
        self._used[key] = self._end
        self._end += len(entry)
        self._tidy = False

    def copy_used(self, path: Path) -> bool:
        """Write the used entries to a new file, unless this one holds just those, in order."""
        if self._tidy and not self._offsets:
            return False
        with path.open("wb") as copy:
            for key in sorted(self._used):
                header = self._header(self._used[key])
                copy.write(_HEADER.pack(*header) + self._file.read(header[1]))
        return True

    def _header(self, offset: int) -> tuple[bytes, int, int]:
        self._file.seek(offset)
        return _HEADER.unpack(self._file.read(_HEADER.size))


@contextmanager
def opened_cache(path: Path) -> Iterator[Cache]:
    """The caller must hold the folder's lock."""
    copy = path.with_suffix(".new")
    copy.unlink(missing_ok=True)
    changed = False
    with path.open("a+b", buffering=2048) as file:
        cache = _FileCache(file)
        yield cache
        # The pack is whole by now, so a disk too full for the copy is no failure.
        with suppress(OSError):
            changed = cache.copy_used(copy)
    if changed:
        copy.replace(path)
    copy.unlink(missing_ok=True)


def _checksum(key: bytes, data: bytes) -> int:
    return crc32(data, crc32(key))
