"""Time the encoding of a level and a save, and the refusal of hostile files.

python -m benchmarks.formats
"""

import os
import subprocess
import sys
import time
import zlib
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory


def hostile_files(gibibytes: int = 2) -> dict[str, bytes]:
    import brotli

    block, count = bytes(1 << 20), gibibytes << 10
    deflater, squeezer = zlib.compressobj(), brotli.Compressor(quality=2)
    # After a full flush, each further block deflates to the same bytes.
    first, more = (deflater.compress(block) + deflater.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    chunk = b"zTXtlevelData\0\0" + first + more * count
    squeezed = b"".join(squeezer.process(block) for _ in range(count)) + squeezer.finish()
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    length, checksum = (len(chunk) - 4).to_bytes(4), zlib.crc32(chunk).to_bytes(4)
    return {
        "size.txt": b"99999x99999\n",
        "entities.xml": f'<!DOCTYPE a [<!ENTITY e0 "a">{entities}]><a>&e10;</a>'.encode(),
        "bomb.png": b"\x89PNG\r\n\x1a\n" + length + chunk + checksum,
        "bomb.woven": b"WOVEN-" + b64encode(squeezed) + b"-",
    }


def time_refusals() -> None:
    with TemporaryDirectory() as folder:
        for name, data in hostile_files().items():
            (path := Path(folder, name)).write_bytes(data)
            command = [sys.executable, "-m", "pipeline", "convert", str(path), "-", "-o", "json"]
            with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
                assert process.stderr
                cause = process.stderr.read().strip().rpartition(": ")[2]
                used = os.wait4(process.pid, 0)[2]
            seconds = used.ru_utime + used.ru_stime
            print(f"{name:14}{seconds:.2f} s CPU, {used.ru_maxrss >> 10} MB: {cause}")


def time_encoding(count: int = 500) -> None:
    import numpy as np

    from pipeline.formats import encode_puzzle
    from pipeline.formats.png_chunks import with_level
    from pipeline.kinds.nonogram.rules import derive
    from pipeline.model import Picture

    puzzles = [derive(Picture(g)) for g in np.random.default_rng(1).integers(0, 2, (count, 16, 16))]
    png = encode_puzzle(puzzles[0], "save")
    jobs = {
        "drawing aside": lambda puzzle: with_level(png, encode_puzzle(puzzle, "json")),
        "with drawing": lambda puzzle: encode_puzzle(puzzle, "save"),
    }
    for name, save in jobs.items():
        start = time.process_time()
        for puzzle in puzzles:
            encode_puzzle(puzzle, "level")
            save(puzzle)
        print(f"16x16 level and save, {name}: {(time.process_time() - start) / count * 1e3:.2f} ms")


if __name__ == "__main__":
    time_refusals()
    time_encoding()
