"""A complete search for up to two solutions."""

from typing import NamedTuple

import numpy as np

from pipeline.model import Grid
from pipeline.solving.board import Board
from pipeline.solving.budget import Budget, BudgetSpentError
from pipeline.solving.probing import probe


class Solutions(NamedTuple):
    """Up to two solutions. With fewer, `complete` says that there are no more."""

    grids: list[Grid]
    complete: bool


def find_solutions(board: Board, steps: int, known: Grid | None = None) -> Solutions:
    """Search a settled board. `known` is a solution that the caller has already."""
    found = [] if known is None else [known]
    budget = Budget(steps)
    stack = [board.copy()]
    try:
        while stack and len(found) < 2:
            node = stack.pop()
            if node.settle().failed_line is not None or (gains := probe(node, budget)) is None:
                continue
            if gains.max() < 0:
                grid = node.grid()
                if not any(np.array_equal(grid, other) for other in found):
                    found.append(grid)
                continue
            row, column = divmod(int(gains[:, 0].argmax()), node.width)
            guess = [(row, column, int(node.grid()[row, column]))]
            other = node.copy()
            other.exclude(guess)
            node.paint(guess)
            stack += [other, node]
    except BudgetSpentError:
        return Solutions(found, False)
    return Solutions(found, True)
