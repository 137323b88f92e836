"""A fill-a-pix as shapes: a grid with numbers in some of its cells."""

from collections.abc import Iterator

from pipeline.drawing import (
    INK,
    PAPER,
    Circle,
    Drawing,
    Line,
    Rect,
    Shape,
    Style,
    centered_text,
    outline,
    readable_on,
)
from pipeline.kinds.cells import (
    HIGHLIGHT,
    MARGIN,
    UNKNOWN,
    known_cells,
    painted,
    ruled,
    visible_fills,
)
from pipeline.kinds.fill_a_pix.rules import FillAPix
from pipeline.model import BACKGROUND, Rgb

_TEXT = 0.62
_CROSS: Rgb = (110, 110, 110)


def draw(puzzle: FillAPix, style: Style) -> Drawing:
    solved = style.show == "solution" and puzzle.solution is not None
    fills, cells = visible_fills(puzzle, solved), known_cells(puzzle, style)
    shapes = [*_windows(puzzle, style), *painted(cells, fills, solved), *ruled(puzzle, style)]
    if not style.compact:
        givens = {given[:2] for given in puzzle.givens}
        for row, line in enumerate(cells):
            for column, color in enumerate(line):
                x, y, number = MARGIN + column, MARGIN + row, puzzle.clues[row][column]
                pen = readable_on(fills[color] if solved or color > BACKGROUND else PAPER)
                if color == BACKGROUND and not solved:
                    shapes += _cross(x, y, beside_number=number is not None)
                if number is not None:
                    shapes.append(centered_text(x + 0.5, y + 0.5, str(number), _TEXT, pen))
                elif color not in (UNKNOWN, BACKGROUND) and (row, column) in givens:
                    shapes.append(Circle(x + 0.5, y + 0.5, 0.1, pen))
                if (row, column) in style.focus:
                    shapes += outline(x + 0.1, y + 0.1, 0.8, 0.8, pen, 0.06)
    return Drawing(puzzle.width + 2 * MARGIN, puzzle.height + 2 * MARGIN, tuple(shapes))


def _windows(puzzle: FillAPix, style: Style) -> Iterator[Shape]:
    for row, column in style.focus:
        top, left = max(row - 1, 0), max(column - 1, 0)
        bottom, right = min(row + 2, puzzle.height), min(column + 2, puzzle.width)
        yield Rect(MARGIN + left, MARGIN + top, right - left, bottom - top, HIGHLIGHT)


def _cross(x: float, y: float, *, beside_number: bool) -> list[Line]:
    """The mark of a blank cell: in a corner, if a number has the middle."""
    x, y, side, pen = (
        (x + 0.72, y + 0.1, 0.18, INK) if beside_number else (x + 0.32, y + 0.32, 0.36, _CROSS)
    )
    return [Line(x, y, x + side, y + side, pen, 0.05), Line(x, y + side, x + side, y, pen, 0.05)]
