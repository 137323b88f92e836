"""Covering a picture with links that logic can find again.

Long links are laid first. Those that logic cannot find are split, and then the pieces are rejoined
wherever the puzzle stays fair. Changes far apart are tried together, one in each *district*, so the
number of solves does not grow with the picture.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.kinds.link_a_pix.judge import score_of
from pipeline.model import Cell, Grid, Trail, cells_of
from pipeline.solving.link_board import LinkBoard

_SPLIT_DISTRICT, _JOIN_DISTRICT = 8, 16
_STRAIGHTNESS = 1.5  # A link that bends in the open has a mirror image, so straight ones last.
_PASSES = 3
_MOST_PASSES = 12  # While the score is outside the wanted band.
_CELL_ROUNDS = 2_000_000


class Aim(NamedTuple):
    longest: int
    claims: bool
    """Whether the solver may claim cells, or only draw lone routes."""
    floor: float
    ceiling: float

    def miss(self, board: LinkBoard) -> float:
        score = score_of(board)
        return max(self.floor - score, score - self.ceiling + 0.1, 0)


class _Change(NamedTuple):
    old: Sequence[Trail]
    new: Sequence[Trail]


class Cover:
    """Links that together paint a picture's inked cells."""

    def __init__(self, cells: Grid, aim: Aim, seed: int) -> None:
        self._cells, self._aim, self._random = cells, aim, Random(seed)
        self._colors = {cell: int(cells[cell]) for cell in cells_of(cells > 0)}
        self._alike = {
            cell: [other for other in cell.neighbours() if self._colors.get(other) == color]
            for cell, color in self._colors.items()
        }
        self._link_at: dict[Cell, Trail] = {}
        self._lengths = np.zeros(cells.shape, np.int32)
        self._miss = 0.0
        self._busy: set[Trail] = set()
        """The links that this round's changes made, which no other change may touch."""

    @property
    def links(self) -> set[Trail]:
        return {link for cell, link in self._link_at.items() if cell == link[0]}

    def put(self, links: Iterable[Trail]) -> None:
        for link in links:
            for cell in link:
                self._link_at[cell], self._lengths[cell] = link, 0
            self._lengths[link[0]] = self._lengths[link[-1]] = len(link)

    def lay(self) -> None:
        """Walk from dead ends first, and along edges, so that few cells are left alone."""

        def ways_on(cell: Cell) -> list[Cell]:
            return [other for other in self._alike[cell] if other not in self._link_at]

        for start in sorted(self._alike, key=lambda c: len(self._alike[c]) + self._random.random()):
            if start in self._link_at:
                continue
            link = [start]
            self._link_at[start] = ()
            while len(link) < self._aim.longest and (ways := ways_on(link[-1])):
                before, here = link[-2:][0], link[-1]
                ahead = 2 * here.row - before.row, 2 * here.column - before.column
                costs = [
                    len(ways_on(way)) - _STRAIGHTNESS * (way == ahead) + self._random.random()
                    for way in ways
                ]
                link.append(ways[costs.index(min(costs))])
                self._link_at[link[-1]] = ()
            self.put([tuple(link)])

    def split(self) -> None:
        """Cut links that logic cannot find, until it finds all. It always finds a 1."""
        while stuck := cells_of(self._solved().open_ends):
            longest: dict[tuple[int, int], Trail] = {}
            for link in sorted((self._link_at[end] for end in stuck), key=len):
                longest[_district(link[0], _SPLIT_DISTRICT)] = link
            for link in longest.values():
                cut = min(range(1, len(link)), key=partial(_cut_cost, link))
                self.put([link[:cut], link[cut:]])

    def rejoin(self) -> None:
        """Lengthen the short links of a fair cover, and move its score into the wanted band."""
        self._miss = self._aim.miss(self._solved())
        districts: defaultdict[tuple[int, int], list[tuple[Cell, Cell]]] = defaultdict(list)
        for cell, alike in self._alike.items():
            districts[_district(cell, _JOIN_DISTRICT)] += [(cell, other) for other in alike]
        offers = [self._changes(pairs) for pairs in districts.values()]
        for _ in range(_CELL_ROUNDS // self._cells.size):
            self._busy.clear()
            changes = []
            for change in filter(None, (next(offer, None) for offer in offers)):
                self.put(change.new)
                self._busy.update(change.new)
                changes.append(change)
            if not changes:
                break
            self._keep_the_fair(changes)

    def _solved(self) -> LinkBoard:
        board = LinkBoard(self._lengths, self._cells * (self._lengths > 0))
        board.settle(claims=self._aim.claims)
        return board

    def _changes(self, pairs: list[tuple[Cell, Cell]]) -> Iterator[_Change]:
        """Ways for a link to run on from its end into the link beside it, and take part or all."""
        tried = set()
        for done in range(_MOST_PASSES):
            if done >= _PASSES and not self._miss:
                return
            for end, beside in sorted(pairs, key=lambda _: self._random.random()):
                for way in (1, -1):
                    own, other = self._link_at[end], self._link_at[beside]
                    if not self._lengths[end] or own is other or self._busy & {own, other}:
                        break
                    cut = other[::way].index(beside)
                    grown = (own if own[-1] == end else own[::-1]) + other[::way][cut:]
                    new = (grown, other[::way][:cut]) if cut else (grown,)
                    wanted = self._miss or _cost(new) < _cost((own, other))
                    if wanted and len(grown) <= self._aim.longest and (done, new) not in tried:
                        tried.add((done, new))
                        yield _Change((own, other), new)

    def _keep_the_fair(self, changes: list[_Change]) -> None:
        while changes:
            board = self._solved()
            stuck = board.open_ends
            if not stuck.any():
                if (miss := self._aim.miss(board)) < self._miss or (
                    miss == self._miss and _is_no_loss(changes)
                ):
                    self._miss = miss
                    return
                blamed = changes
            else:
                unfound = [c for c in changes if any(stuck[link[0]] for link in c.new)]
                blamed = unfound or [c for c in changes if _is_near(c, stuck)] or changes
            for change in blamed:
                self.put(change.old)
            changes = [change for change in changes if change not in blamed]


def _district(cell: Cell, side: int) -> tuple[int, int]:
    return cell.row // side, cell.column // side


def _cut_cost(link: Trail, at: int) -> float:
    """Least near the middle, and beside a bend."""

    def bends(middle: int) -> bool:
        if not 0 < middle < len(link) - 1:
            return False
        before, after = link[middle - 1], link[middle + 1]
        return before.row != after.row and before.column != after.column

    return abs(at - len(link) / 2) - 2 * (bends(at) or bends(at - 1))


def _cost(links: Iterable[Trail]) -> float:
    """Fewer links are better, and a very short one is worst."""
    return sum(1 / len(link) for link in links)


def _is_no_loss(changes: Sequence[_Change]) -> bool:
    return sum(_cost(change.new) - _cost(change.old) for change in changes) < 1e-9


def _is_near(change: _Change, stuck: NDArray[np.bool_]) -> bool:
    (row, column), reach = change.new[0][0], _JOIN_DISTRICT
    return bool(
        stuck[max(row - reach, 0) : row + reach, max(column - reach, 0) : column + reach].any()
    )
