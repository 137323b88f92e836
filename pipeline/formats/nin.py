"""`.nin`: the width and height, the rows, the columns."""

from pipeline.formats.bare_clues import encode_bare, parse_bare
from pipeline.model import Nonogram


def encode(puzzle: Nonogram) -> bytes:
    return encode_bare(puzzle, size=[f"{puzzle.width} {puzzle.height}"], between=[])


def parse(data: bytes) -> list[Nonogram]:
    return parse_bare(data, height_first=False)
