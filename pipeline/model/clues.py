"""Nonogram clues, and how a picture gives them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from pipeline.model.picture import BACKGROUND, Palette, Picture, body_colors

_RUNS = re.compile(rb"(([^\0])\2*)")


class Block(NamedTuple):
    """A run of one colour in a line.

    In a trianogram, `front` and `back` are the palette indices of its triangle caps (0 for none).
    `length` counts only the full cells, as the printed clue does, so a capped block's may be 0.
    """

    length: int
    color: int = 1
    front: int = 0
    back: int = 0

    @property
    def span(self) -> int:
        """The cells that the block covers, caps included."""
        return self.length + bool(self.front) + bool(self.back)


Clue = tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class LineClues:
    """The clues of a nonogram: rows from the top, columns from the left."""

    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]


def shortest_line(clue: Clue) -> int:
    """The cells that a clue needs when its blocks are packed tight.

    Two blocks need a gap if they would read as one: they share a colour, and no cap parts them.
    """
    cells, touching = 0, BACKGROUND
    for length, color, front, back in clue:
        cells += length + (front > 0) + (back > 0) + (color == touching and not front)
        touching = BACKGROUND if back else color
    return cells


def derive_clues(picture: Picture) -> LineClues:
    """The clues that a picture gives."""
    if any(color.corner for color in picture.palette):
        return LineClues(
            tuple(_capped_clue(row, picture.palette, True) for row in picture.cells.tolist()),
            tuple(_capped_clue(col, picture.palette, False) for col in picture.cells.T.tolist()),
        )
    return LineClues(
        tuple(_plain_clue(row.tobytes()) for row in picture.cells),
        tuple(_plain_clue(column.tobytes()) for column in picture.cells.T),
    )


# Lines recur all through a pack, so sharing their clues saves both time and memory.
@lru_cache(maxsize=1 << 16)
def _plain_clue(line: bytes) -> Clue:
    return tuple(map(_plain_block, _RUNS.findall(line)))


@cache
def _plain_block(run: tuple[bytes, bytes]) -> Block:
    return Block(len(run[0]), run[0][0])


def _capped_clue(line: Sequence[int], palette: Palette, in_row: bool) -> Clue:
    bodies = body_colors(palette)
    blocks: list[Block] = []
    open_color = BACKGROUND
    for index in line:
        corner, body = palette[index].corner, bodies[index]
        if index == BACKGROUND:
            open_color = BACKGROUND
        elif corner and corner.opens_block(in_row=in_row):
            blocks.append(Block(0, body, front=index))
            open_color = body
        else:
            block = blocks.pop() if open_color == body else Block(0, body)
            if corner:
                blocks.append(block._replace(back=index))
            else:
                blocks.append(block._replace(length=block.length + 1))
            open_color = BACKGROUND if corner else body
    return tuple(blocks)
