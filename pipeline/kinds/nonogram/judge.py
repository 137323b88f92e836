"""A nonogram's verdict, and the reason for it in words."""

from collections.abc import Sequence

from pipeline.kinds.nonogram.boards import board_of
from pipeline.kinds.nonogram.rules import clue_text, color_name, disagreement, named_lines
from pipeline.model import (
    Cell,
    Clue,
    Grid,
    Nonogram,
    Picture,
    Status,
    Verdict,
    cells_of,
    shortest_line,
)
from pipeline.solving.search import find_solutions

_CELLS_NAMED = 6


def judge(puzzle: Nonogram, budget: int) -> Verdict:
    """The verdict on a puzzle that `validate` accepts."""
    if puzzle.solution is None and (reason := evident_contradiction(puzzle)):
        return Verdict(Status.CONTRADICTORY, reason=reason)
    board = board_of(puzzle)
    settled = board.settle()
    if settled.failed_line is not None:
        name, clue = named_lines(puzzle.clues)[settled.failed_line]
        quoted = clue_text(clue, puzzle.palette)
        reason = f'no solution: the clue of {name}, "{quoted}", cannot fit the lines that cross it'
        return Verdict(Status.CONTRADICTORY, reason=reason)
    if not settled.open_cells:
        return Verdict(Status.LINE, _checked(puzzle, board.grid()))

    unsolved = cells_of(board.open_cells())
    stalls = f"line logic leaves {len(unsolved)} cells open ({_listed(unsolved)})"
    known = puzzle.solution.cells if puzzle.solution else None
    grids, complete = find_solutions(board, budget, known)
    first, second, *_ = [*(_checked(puzzle, grid) for grid in grids), None, None]
    if first and second:
        differing = cells_of(first.cells != second.cells)
        reason = f"more than one solution: two differ in {len(differing)} cells"
        return Verdict(
            Status.AMBIGUOUS, first, second, unsolved, f"{reason} ({_listed(differing)})"
        )
    if not complete:
        reason = f"undecided within solve.budget ({budget} steps): {stalls}"
        return Verdict(Status.UNDECIDED, first, None, unsolved, reason)
    if first:
        reason = f"one solution, but it needs look-ahead: {stalls}"
        return Verdict(Status.UNIQUE, first, None, unsolved, reason)
    reason = "no solution: every way of filling the open cells breaks a clue"
    return Verdict(Status.CONTRADICTORY, None, None, unsolved, reason)


def evident_contradiction(puzzle: Nonogram) -> str | None:
    """Why the clues have no solution, if counting alone shows it."""
    for line, (name, clue) in enumerate(named_lines(puzzle.clues)):
        size = puzzle.width if line < puzzle.height else puzzle.height
        if (needed := shortest_line(clue)) > size:
            quoted = clue_text(clue, puzzle.palette)
            return f'no solution: the clue of {name}, "{quoted}", needs {needed} cells of {size}'
    in_rows, in_columns = (
        _totals(clues, len(puzzle.palette)) for clues in (puzzle.clues.rows, puzzle.clues.columns)
    )
    for color in range(1, len(puzzle.palette)):
        if in_rows[color] != in_columns[color]:
            return (
                f"no solution: the rows hold {in_rows[color]} {color_name(puzzle.palette, color)} "
                f"cells, but the columns hold {in_columns[color]}"
            )
    return None


def _totals(clues: Sequence[Clue], colors: int) -> list[int]:
    totals = [0] * colors
    for clue in clues:
        for length, color, front, back in clue:
            totals[color] += length
            totals[front] += 1
            totals[back] += 1
    return totals


def _checked(puzzle: Nonogram, grid: Grid) -> Picture:
    """A solution is never reported on the solver's word: its clues are derived again."""
    picture = Picture(grid, puzzle.palette)
    if picture == puzzle.solution:
        return puzzle.solution
    if problem := disagreement(puzzle, picture):
        raise AssertionError(f"the solver gave a false solution: {problem}")
    return picture


def _listed(cells: Sequence[Cell]) -> str:
    named = "; ".join(cell.in_words() for cell in cells[:_CELLS_NAMED])
    return named if len(cells) <= _CELLS_NAMED else f"{named}; ..."
