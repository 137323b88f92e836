"""A beam search for the fewest edits that make a picture line-solvable."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.model import Edit
from pipeline.solving.edits import Draft, least_visible
from pipeline.solving.visibility import Visibility

_BEAM = 24
# Many edits mend the same flaw in the same way. Left alone, they would fill the beam.
_ALIKE_IN_BEAM = 2
_MOST_FINISHES = 64
# Edits tried at one depth, times the picture's cells. It narrows the search for large pictures.
_WORK_PER_DEPTH = 1 << 25


class _Attempt(NamedTuple):
    open_cells: int
    cost: int
    edits: tuple[Edit, ...]
    fingerprint: int
    before: Draft
    """The picture before the last of the edits."""


def fewest_edits(
    draft: Draft, allowed: NDArray[np.bool_], visibility: Visibility, max_edits: int
) -> tuple[Edit, ...] | None:
    """The edits, or None if the search finds no repair within `max_edits`."""
    if not draft.open_cells:
        return ()
    affordable = affordable_edits(draft)
    width = min(_BEAM, max(1, affordable // (draft.grid.size * (draft.start.colors - 1))))
    beam = [_Attempt(draft.open_cells, 0, (), 0, draft)]
    for _ in range(max_edits):
        attempts: list[_Attempt] = []
        for attempt in beam:
            worst = attempts[-1].open_cells if len(attempts) >= width else draft.grid.size
            if attempts and not attempts[0].open_cells:
                worst = 0
            attempts += _extend(attempt, allowed, visibility, affordable // len(beam), worst)
            attempts = _best(attempts, width)
        if not attempts:
            return None
        if not attempts[0].open_cells:
            return tuple(sorted(min((attempt.edits for attempt in attempts), key=visibility.total)))
        beam = attempts
    return None


def affordable_edits(draft: Draft) -> int:
    """How many edits of this picture can be tried in a moment."""
    return max(16, _WORK_PER_DEPTH // (draft.grid.size * draft.start.words**2))


def _extend(
    attempt: _Attempt, allowed: NDArray[np.bool_], visibility: Visibility, most: int, worst: int
) -> list[_Attempt]:
    """The attempt with one more edit, in each good way that leaves at most `worst` cells open."""
    draft = attempt.before
    if attempt.edits:
        row, column, _, color = attempt.edits[-1]
        draft = draft.edited(row, column, color)
        allowed = allowed.copy()
        for edit in attempt.edits:
            allowed[edit.row, edit.column] = False
    edits = least_visible(draft.candidates(allowed), visibility.costs, most)
    bounds = draft.bounds(edits)
    # Only where no single edit helps is one that merely prepares the next worth its cost.
    if (bounds < draft.open_cells).any():
        worst = min(worst, draft.open_cells - 1)
    edits = edits[bounds <= worst]
    if not len(edits):
        return []
    left, fingerprints = draft.measure(edits).T
    costs = visibility.costs[*edits.T]
    order = np.lexsort((costs, left))[:_MOST_FINISHES]
    table = np.column_stack([edits, draft.grid[*edits.T[:2]], left, costs, fingerprints])[order]
    return [
        _Attempt(
            open_cells,
            attempt.cost + cost,
            (*attempt.edits, Edit(row, column, before, color)),
            fingerprint,
            draft,
        )
        for row, column, color, before, open_cells, cost, fingerprint in table.tolist()
    ]


def _best(attempts: list[_Attempt], width: int) -> list[_Attempt]:
    """The finished attempts if there are any, and otherwise a varied beam; best first."""
    attempts.sort(key=lambda attempt: attempt[:3])
    if attempts and not attempts[0].open_cells:
        return [attempt for attempt in attempts[:_MOST_FINISHES] if not attempt.open_cells]
    kept: dict[frozenset[Edit], _Attempt] = {}
    alike: Counter[int] = Counter()
    for attempt in attempts:
        key = frozenset(attempt.edits)
        if key not in kept and alike[attempt.fingerprint] < _ALIKE_IN_BEAM:
            kept[key] = attempt
            alike[attempt.fingerprint] += 1
            if len(kept) == width:
                break
    return list(kept.values())
