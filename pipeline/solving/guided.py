"""Guessing a solution from beliefs: quick where there is one, but no proof that there is none."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from pipeline.model import Grid
from pipeline.solving.board import Board
from pipeline.solving.budget import Budget
from pipeline.solving.kernels.beliefs import exchange

_DAMPING = 0.35
_FIRST_ROUNDS = 5
_MOST_ROUNDS = 4
_NOISE = 0.01  # So that a second attempt at a region does not repeat the first.
_SHARE_GUESSED = 0.12
_WIDEST_UNDOING = 10
_FAILURES_PER_FRESH_START = 25
# What NumPy's part of one guess costs, in lines, for each hundred cells and then for any board.
_CELL_OVERHEAD, _GUESS_OVERHEAD = 40, 500


class Beliefs:
    """Odds for the colours of each cell, which carry over as the board changes."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self._budget = budget
        self._messages = np.ones((len(board.masks), board.colors, board.clues.shape[1]))
        self.odds = np.zeros((board.height, board.width, board.colors))

    def update(self, board: Board, rounds: int) -> None:
        # Large boards go a round at a time, so that Python can notice Ctrl-C.
        for part in [rounds] if board.words == 1 else [1] * rounds:
            arrays = (board.masks, board.clues, board.height, self._messages, self.odds)
            self._budget.spend(exchange(*arrays, part, _DAMPING))


def guided_search(root: Board, budget: Budget) -> Iterator[Grid | None]:
    """Fix the surest cells, a share at a time. At a dead end, undo the lines round the trouble.

    It yields None between its steps, and ends only after yielding a solution.
    """
    # Unlike NumPy's newer generators, this one gives the same numbers in every release.
    chance = np.random.RandomState(0)
    failures = 0
    while True:
        board, beliefs = root, Beliefs(root, budget)
        beliefs.update(board, _FIRST_ROUNDS)
        for _ in range(_FAILURES_PER_FRESH_START):
            while (unknown := board.open_cells()).any():
                beliefs.update(board, min(2 + failures, _MOST_ROUNDS))
                odds = beliefs.odds + _NOISE * chance.random_sample(unknown.shape)[..., None]
                guessed, cell, failed_line = _guess(board, unknown, odds, budget)
                if failed_line is not None:
                    break
                board = guessed
                yield None
            else:
                yield board.grid()
                return
            failures += 1
            board = _undone(root, board, cell, failed_line, chance.randint(1, _WIDEST_UNDOING))
            budget.spend(board.settle().lines_solved * board.words + _GUESS_OVERHEAD)
            yield None


def _guess(
    board: Board, unknown: NDArray[np.bool_], odds: NDArray[np.float64], budget: Budget
) -> tuple[Board, tuple[int, int], int | None]:
    """The board after as many guesses as hold, the surest cell, and any line that then fails."""
    cells = np.flatnonzero(unknown)
    domains = board.domains().ravel()
    choices = odds.reshape(-1, board.colors)[cells]
    order = np.argsort(-choices.max(axis=1), kind="stable")
    cells, colors = cells[order], np.uint64(1) << choices.argmax(axis=1)[order].astype(np.uint64)
    count = max(1, int(len(cells) * _SHARE_GUESSED))
    while True:
        limits = domains.copy()
        if count:
            limits[cells[:count]] &= colors[:count]
        else:
            limits[cells[0]] &= ~colors[0]
        trial = board.copy()
        trial.limit(limits.reshape(unknown.shape))
        settled = trial.settle()
        overhead = _GUESS_OVERHEAD + _CELL_OVERHEAD * unknown.size // 100
        budget.spend(settled.lines_solved * board.words + overhead)
        if settled.failed_line is None or not count:
            return trial, divmod(int(cells[0]), board.width), settled.failed_line
        count //= 2


def _undone(root: Board, board: Board, cell: tuple[int, int], line: int, reach: int) -> Board:
    """The board less its guesses in the lines near a cell's own, and near another line."""
    domains = board.domains()
    for near in (cell[0], root.height + cell[1], line):
        lines, index = (domains, near) if near < root.height else (domains.T, near - root.height)
        lines[max(0, index - reach) : index + reach + 1] = ~np.uint64(0)
    fresh = root.copy()
    fresh.limit(domains)
    return fresh
