"""What makes a colouring page well formed."""

from pipeline.errors import InputError
from pipeline.kinds.paint_by_number.areas import value_by_area
from pipeline.kinds.paint_by_number.page import Coloring
from pipeline.model import Cell

MAX_AREAS = 10_000
_NUMBER_SIZES = 3, 64


def validate(puzzle: Coloring) -> None:
    page, size = puzzle.clues, f"{puzzle.width}x{puzzle.height}"
    if any(color.corner for color in puzzle.palette):
        raise InputError("a colouring page cannot have triangles in its palette")
    if not _NUMBER_SIZES[0] <= page.number_size <= _NUMBER_SIZES[1]:
        raise InputError("number_size must be from {} to {} cells".format(*_NUMBER_SIZES))
    if len(page.rows) != puzzle.height:
        raise InputError(f"the areas have {len(page.rows)} rows, but the page is {size}")
    for number, row in enumerate(page.rows, 1):
        if len(row) % 2 or min(row[1::2], default=0) < 1:
            raise InputError(f"row {number} of the areas is not pairs of an area and a length")
        if (cells := sum(row[1::2])) != puzzle.width:
            raise InputError(f"row {number} of the areas has {cells} cells, but the page is {size}")
    if max(page.areas.max() + 1, len(page.numbers)) > MAX_AREAS:
        raise InputError(f"the page is past the limit of {MAX_AREAS:,} areas or numbers")
    for row_index, column, paint in page.numbers:
        number_at = f"the number at {Cell(row_index, column).in_words()}"
        if not (0 <= row_index < puzzle.height and 0 <= column < puzzle.width):
            raise InputError(f"{number_at} lies outside the {size} page")
        if not 0 <= paint < len(puzzle.palette):
            raise InputError(f"{number_at} is {paint}, but there is no such paint")
    if puzzle.solution is None:
        return
    cells_painted = puzzle.solution.cells
    if (value_by_area(page.areas, cells_painted)[page.areas] != cells_painted).any():
        raise InputError("the solution changes paint inside an area")
    for row_index, column, paint in (*page.numbers, *puzzle.givens):
        if (used := cells_painted[row_index, column]) != paint:
            place = Cell(row_index, column).in_words()
            raise InputError(f"the solution has paint {used} at {place}, but the page says {paint}")
