"""Game ids of Simon Tatham's Mosaic, one a line: a fill-a-pix's cells, row by row.

A digit is a number. The letters `a` to `z` stand for 1 to 26 cells that have none.
"""

import re
from string import ascii_lowercase

import numpy as np

from pipeline.errors import InputError
from pipeline.formats.text import as_file, each_line, quoted
from pipeline.kinds.fill_a_pix.rules import FillAPix, from_numbers
from pipeline.model import check_size

# `h0` or `h1` after the size is an option of Mosaic's generator.
_GAME_ID = re.compile(r"([0-9]{1,9})(?:x([0-9]{1,9}))?(?:h[0-9]*)?:([0-9a-z]+)")
_LEAST_SIDE, _MOST_CELLS = 3, 10_000


def encode(puzzle: FillAPix) -> bytes:
    size = f"{puzzle.width}x{puzzle.height}"
    if min(puzzle.width, puzzle.height) < _LEAST_SIDE or puzzle.width * puzzle.height > _MOST_CELLS:
        raise InputError(f"Mosaic takes grids from 3x3 to {_MOST_CELLS:,} cells, not {size}")
    cells = "".join(
        "." if number is None else str(number) for row in puzzle.clues for number in row
    )
    packed = re.sub(r"\.{1,26}", lambda gap: ascii_lowercase[len(gap[0]) - 1], cells)
    return as_file([f"{size}:{packed}"])


def parse(data: bytes) -> list[FillAPix]:
    return each_line(data, _puzzle)


def _puzzle(text: str) -> FillAPix:
    if not (game := _GAME_ID.fullmatch(text.lower())):
        raise InputError(f"expected a game id like 3x3:4c5c1, but found {quoted(text)}")
    width, height = int(game[1]), int(game[2] or game[1])
    check_size(width, height)
    marks = np.frombuffer(game[3].encode(), np.int8)
    is_gap = marks >= ord("a")
    spans = np.where(is_gap, marks - ord("a") + 1, 1)
    if (found := spans.sum()) != width * height:
        raise InputError(f"the id has {found} cells, but the grid is {width}x{height}")
    return from_numbers(np.where(is_gap, -1, marks - ord("0")).repeat(spans).reshape(height, width))
