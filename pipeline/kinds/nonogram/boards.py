"""Between a puzzle and the solver's board."""

import numpy as np
from numpy.typing import NDArray

from pipeline.model import Cell, Nonogram
from pipeline.solving.board import Board


def board_of(puzzle: Nonogram) -> Board:
    """The board that a player starts from."""
    return Board.from_clues(puzzle.clues, len(puzzle.palette), puzzle.givens)


def cells_of(marked: NDArray[np.bool_]) -> tuple[Cell, ...]:
    return tuple(map(Cell._make, np.argwhere(marked).tolist()))


def line_name(puzzle: Nonogram, line: int) -> tuple[str, int]:
    """A board's line as ("row", index) or ("column", index)."""
    return ("row", line) if line < puzzle.height else ("column", line - puzzle.height)
