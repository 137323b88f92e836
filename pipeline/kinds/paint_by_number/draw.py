"""A colouring page as shapes.

Its cells are far too fine to see, so a drawing's unit is twice the numbers' size instead. The least
cell of a book then gives the least type, as it does for the other kinds.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from pipeline.drawing import (
    GRID_GREY,
    INK,
    PAPER,
    Curve,
    Drawing,
    LegendKey,
    Point,
    Polygon,
    Rect,
    Shape,
    Style,
    Text,
    centered_text,
    outline,
    readable_on,
)
from pipeline.kinds.paint_by_number.areas import value_by_area
from pipeline.kinds.paint_by_number.outlines import Outline, outlines
from pipeline.kinds.paint_by_number.page import Coloring, Page
from pipeline.model import BACKGROUND, Palette, Rgb

_MARGIN = 0.2
_TEXT = 0.5
_PEN, _FRAME_PEN = 0.055, 0.08
_LINE: Rgb = (40, 40, 40)
_NUMBER: Rgb = (70, 70, 70)  # Not black, so that paint covers it.
_POINTED_OUT: Rgb = (255, 170, 185)
_SWATCH, _KEY_GAP = 0.9, 0.3
_UNPAINTED = -1


def draw(puzzle: Coloring, style: Style) -> Drawing:
    page = puzzle.clues
    scale = _TEXT / page.number_size
    width, height = puzzle.width * scale, puzzle.height * scale
    paints = _paints(puzzle, style)

    def placed(points: Iterable[Point]) -> tuple[Point, ...]:
        return tuple((_MARGIN + x * scale, _MARGIN + y * scale) for x, y in points)

    fills = [puzzle.palette[paint].rgb if paint > BACKGROUND else PAPER for paint in paints]
    for cell in style.focus:
        if paints[area := page.areas[cell]] == _UNPAINTED:
            fills[area] = _POINTED_OUT
    traced = _outlines(page)
    shapes: list[Shape] = [
        Polygon(placed(traced[area].loop), fills[area]) for area in _needing_fill(page, fills)
    ]
    if style.compact:
        shapes += outline(_MARGIN, _MARGIN, width, height, GRID_GREY, _PEN)
        return Drawing(width + 2 * _MARGIN, height + 2 * _MARGIN, tuple(shapes))
    shapes += (Curve(placed(line), _LINE, _PEN) for area in traced for line in area.lines)
    shapes += outline(_MARGIN, _MARGIN, width, height, _LINE, _FRAME_PEN)
    for row, column, paint in page.numbers:
        if paint and paints[page.areas[row, column]] == _UNPAINTED:
            [middle] = placed([(column + 0.5, row + 0.5)])
            shapes.append(centered_text(*middle, str(paint), _TEXT, _NUMBER))
    if style.letters:
        legend = tuple(LegendKey(str(paint), paint) for paint in range(1, len(puzzle.palette)))
        return Drawing(width + 2 * _MARGIN, height + 2 * _MARGIN, tuple(shapes), legend)
    keys, right, bottom = _legend(puzzle.palette, width, height + 2 * _MARGIN)
    return Drawing(max(right, width + _MARGIN) + _MARGIN, bottom + _MARGIN, (*shapes, *keys))


@lru_cache(maxsize=2)
def _outlines(page: Page) -> list[Outline]:
    return outlines(page.areas)


def _paints(puzzle: Coloring, style: Style) -> list[int]:
    areas = puzzle.clues.areas
    known = np.full(areas.shape, _UNPAINTED)
    if style.show == "solution" and puzzle.solution:
        known[:] = puzzle.solution.cells
    elif style.show == "progress" and puzzle.progress:
        known[:] = [
            [mask.bit_length() - 1 if mask.bit_count() == 1 else _UNPAINTED for mask in row]
            for row in puzzle.progress
        ]
    paints: list[int] = value_by_area(areas, known).tolist()
    if style.show == "progress":
        done = {areas[cell] for path in puzzle.progress_paths for cell in path}
        for row, column, paint in puzzle.clues.numbers:
            if areas[row, column] in done:
                paints[areas[row, column]] = paint
    for row, column, paint in puzzle.givens:
        paints[areas[row, column]] = paint
    return paints


def _needing_fill(page: Page, fills: list[Rgb]) -> Iterator[int]:
    """The areas that are not white, and the white ones that such an area's loop may enclose."""
    covered = np.zeros(page.areas.shape, np.bool_)
    for area, (traced, fill) in enumerate(zip(_outlines(page), fills, strict=True)):
        xs, ys = zip(*traced.loop, strict=True)
        box = covered[int(min(ys)) : int(max(ys)) + 1, int(min(xs)) : int(max(xs)) + 1]
        if fill != PAPER or box.all():
            box[:] = True
            yield area


def _legend(palette: Palette, width: float, top: float) -> tuple[list[Shape], float, float]:
    """Swatches and their names in columns, with the right and the bottom that they reach."""
    names = [color.name[:20] for color in palette[1:]]
    least = _SWATCH + 2 * _KEY_GAP + 0.55 * _TEXT * max(map(len, names), default=0)
    columns = max(1, int(width / least))
    shapes: list[Shape] = []
    bottom = top
    for index, name in enumerate(names):
        paint = index + 1
        x = _MARGIN + index % columns * width / columns
        y = top + _KEY_GAP + index // columns * (_SWATCH + _KEY_GAP)
        rgb, middle, bottom = palette[paint].rgb, y + _SWATCH / 2, y + _SWATCH
        label = centered_text(x + _SWATCH / 2, middle, str(paint), _TEXT, readable_on(rgb))
        shapes += Rect(x, y, _SWATCH, _SWATCH, rgb), *outline(x, y, _SWATCH, _SWATCH, _LINE, _PEN)
        shapes += label, Text(x + _SWATCH + _KEY_GAP / 2, label.y, name, _TEXT, INK, "start")
    return shapes, _MARGIN + least, bottom
