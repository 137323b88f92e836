"""What makes a fill-a-pix well formed, and what makes a picture its solution. No solving."""

import numpy as np
from numpy.typing import NDArray

from pipeline.errors import InputError
from pipeline.model import MONO, Cell, Grid, Palette, Picture, Puzzle

NAME = "fill-a-pix"

NumberRows = tuple[tuple[int | None, ...], ...]
FillAPix = Puzzle[NumberRows]


def window_sums(cells: Grid) -> NDArray[np.int8]:
    """The number that each cell would have."""
    edged = np.pad(cells.astype(np.int8), 1)
    across = edged[:, :-2] + edged[:, 1:-1] + edged[:, 2:]
    return np.asarray(across[:-2] + across[1:-1] + across[2:], np.int8)


def numbers_of(puzzle: FillAPix) -> NDArray[np.int8]:
    """The numbers, with -1 where there is none."""
    return np.array([[-1 if n is None else n for n in row] for row in puzzle.clues], np.int8)


def rows_of(numbers: NDArray[np.int8]) -> NumberRows:
    return tuple(tuple(None if n < 0 else n for n in row) for row in numbers.tolist())


def from_numbers(numbers: NDArray[np.int8], palette: Palette = MONO) -> FillAPix:
    height, width = numbers.shape
    return Puzzle(kind=NAME, width=width, height=height, palette=palette, clues=rows_of(numbers))


def number_name(puzzle: FillAPix, cell: Cell) -> str:
    return f"the {puzzle.clues[cell.row][cell.column]} at {cell.in_words()}"


def disagreement(puzzle: FillAPix, picture: Picture) -> str | None:
    """The first way in which a picture breaks the puzzle's numbers or givens, if it does."""
    numbers, sums = numbers_of(puzzle), window_sums(picture.cells)
    for row, column in np.argwhere((numbers >= 0) & (numbers != sums)).tolist():
        return f"{number_name(puzzle, Cell(row, column))} has {sums[row, column]} filled around it"
    return puzzle.broken_given(picture)


def validate(puzzle: FillAPix) -> None:
    if len(puzzle.palette) != 2:
        raise InputError("the palette of a fill-a-pix has a background and one ink")
    if [len(row) for row in puzzle.clues] != [puzzle.width] * puzzle.height:
        raise InputError(f"the numbers do not fit the {puzzle.width}x{puzzle.height} grid")
    if any(number not in (None, *range(10)) for row in puzzle.clues for number in row):
        raise InputError("a number is not from 0 to 9")
    if len({given[:2] for given in puzzle.givens}) != len(set(puzzle.givens)):
        raise InputError("a cell is given as both filled and blank")
    if puzzle.paths or puzzle.progress_paths:
        raise InputError("a fill-a-pix has no paths")
    if puzzle.solution and (problem := disagreement(puzzle, puzzle.solution)):
        raise InputError(f"the stored solution disagrees with the clues: {problem}")
