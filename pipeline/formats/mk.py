"""`.mk`: the height and width, the rows, a `#` line, the columns."""

from pipeline.formats.bare_clues import encode_bare, parse_bare
from pipeline.model import Nonogram


def encode(puzzle: Nonogram) -> bytes:
    return encode_bare(puzzle, size=[f"{puzzle.height} {puzzle.width}"], between=["#"])


def parse(data: bytes) -> list[Nonogram]:
    return parse_bare(data, height_first=True)
