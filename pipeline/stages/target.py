"""Search threshold, size and small edits for the most faithful version with a wanted grade.

`target` picks the reading of the art, so that `check` judges the picture that `build` would make.
It only plans the edits: `retouch` makes them, in a build.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from pipeline.config.solving import DisambiguateSettings, GradeSettings
from pipeline.kinds import Editor, kind_named
from pipeline.model import GRADES, Edit, Picture, Puzzle, Record, Status

_EDITED_SHARE = 0.05  # Of the cells; more is no longer the same picture.
_VERSIONS_EDITED = 3
_CELL_TRIALS = 60_000  # Trials times cells, for one round of edits.
_SEARCH_STEPS = 10_000


@dataclass(frozen=True, slots=True)
class _Attempt:
    version: Record
    """The reading that it starts from."""
    strayed: float
    """How far that reading is from the plain one, as a share of the picture."""
    art: Picture
    puzzle: Puzzle
    miss: float
    """Points of difficulty between the puzzle and the wanted grade."""

    @property
    def loss(self) -> float:
        return self.strayed + len(_edits(self.art, self.puzzle)) / self.art.cells.size


def target(
    record: Record,
    settings: GradeSettings,
    repair: DisambiguateSettings,
    require: str,
    trial: Callable[[Record], Record],
) -> Record:
    """`trial` takes a reading through repair and grading, as a build would."""
    versions = record.versions
    if versions:
        record = replace(record, versions=None)
    if settings.target is None:
        return record
    attempts: list[_Attempt] = []
    for strayed, version in _readings(record, versions):
        if any(not attempt.miss and attempt.loss <= strayed for attempt in attempts):
            break
        tried = trial(version)
        if tried.art and tried.puzzle and _is_fair(tried.status, require):
            miss = _miss(tried.puzzle, settings)
            attempts.append(_Attempt(version, strayed, tried.art, tried.puzzle, miss))
    if repair.method == "edits" and isinstance(kind_named(record.kind), Editor):
        nearest = sorted(attempts[1:], key=lambda attempt: attempt.miss)
        for start in [*attempts[:1], *nearest][:_VERSIONS_EDITED]:
            ceiling = min((attempt.loss for attempt in attempts if not attempt.miss), default=1)
            attempts.append(_climb(start, ceiling, settings, repair.max_edits, require))
    if not attempts:
        return record
    best = min(attempts, key=lambda attempt: (attempt.miss, attempt.loss))
    if best.miss and (found := best.puzzle.difficulty):
        why = (
            f"no faithful version found that is {settings.target} (grade.target); "
            f"the nearest is {found.grade}, with a score of {found.score:g}"
        )
        return replace(record, goal=why)
    decisions = (*best.version.decisions, f"meets the target grade, {settings.target}")
    return replace(best.version, goal=best.puzzle, decisions=decisions)


def retouch(record: Record) -> Record:
    """Make the edits that `target` planned, or leave out a puzzle that cannot meet the target."""
    goal, art, puzzle = record.goal, record.art, record.puzzle
    if goal is None or art is None or puzzle is None:
        return record
    if isinstance(goal, str):
        return replace(record, goal=None, left_out=goal)
    return replace(
        record,
        goal=None,
        puzzle=replace(goal, metadata=puzzle.metadata),
        verdict=kind_named(goal.kind).judge(goal, _SEARCH_STEPS)
        if goal.solution != puzzle.solution
        else record.verdict,
        edits=_edits(art, goal),
    )


def _readings(
    record: Record, versions: Callable[[Record], Iterator[tuple[float, Record]]] | None
) -> Iterator[tuple[float, Record]]:
    yield 0, record
    seen = {record.art}
    for strayed, version in versions(record) if versions else ():
        if version.art not in seen:
            seen.add(version.art)
            yield strayed, version


def _is_fair(status: Status, require: str) -> bool:
    return status in (Status.LINE, require)


def _miss(puzzle: Puzzle, settings: GradeSettings) -> float:
    assert puzzle.difficulty and settings.target
    if puzzle.difficulty.grade == settings.target:
        return 0
    band = GRADES.index(settings.target)
    low, high = (0, *settings.bands, 100)[band : band + 2]
    # A score on the band's upper edge has the next grade, so no miss is 0.
    return max(low - puzzle.difficulty.score, puzzle.difficulty.score - high) + 0.01


def _edits(art: Picture, puzzle: Puzzle) -> tuple[Edit, ...]:
    after = (puzzle.solution or art).cells
    return tuple(
        Edit(row, column, int(art.cells[row, column]), int(after[row, column]))
        for row, column in np.argwhere(after != art.cells).tolist()
    )


def _climb(
    attempt: _Attempt, ceiling: float, settings: GradeSettings, max_edits: int, require: str
) -> _Attempt:
    """Make the edit that brings the score nearest, for as long as one does and the loss allows."""
    kind = kind_named(attempt.puzzle.kind)
    cells = attempt.art.cells.size
    most = min(max_edits, max(2, round(cells * _EDITED_SHARE)))
    steps = _SEARCH_STEPS if require == "unique" else 0
    for _ in range(most - len(_edits(attempt.art, attempt.puzzle))):
        if not attempt.miss or attempt.loss + 1 / cells >= ceiling:
            break
        best = attempt
        for picture in _neighbours(attempt):
            derived = kind.derive(picture)
            givens = derived.givens or attempt.puzzle.givens
            puzzle = replace(derived, givens=givens, reward=attempt.puzzle.reward)
            if _is_fair(kind.judge(puzzle, steps).status, require):
                puzzle = replace(puzzle, difficulty=kind.grade(puzzle, settings.bands))
                if (miss := _miss(puzzle, settings)) < best.miss:
                    best = replace(attempt, puzzle=puzzle, miss=miss)
                    if not miss:
                        break
        if best is attempt:
            break
        attempt = best
    return attempt


def _neighbours(attempt: _Attempt) -> Iterator[Picture]:
    """The picture with one edge moved by one cell, the least visible moves first.

    A cell takes only a colour from beside it, so no stray pixel appears, and only if it has a
    neighbour of its own colour, so no eye disappears.
    """
    picture = attempt.puzzle.solution or attempt.art
    fixed = attempt.version.locked | {given[:2] for given in attempt.puzzle.givens}
    edged = np.pad(picture.cells.astype(np.int16), 1, constant_values=-1)
    sides = np.stack([edged[:-2, 1:-1], edged[2:, 1:-1], edged[1:-1, :-2], edged[1:-1, 2:]], -1)
    moves = []
    for row, column in np.argwhere((sides != picture.cells[..., None]).any(axis=-1)).tolist():
        around, own = sides[row, column].tolist(), picture.cells[row, column]
        if own in around and (row, column) not in fixed:
            moves += [(-around.count(c), row, column, c) for c in set(around) - {own, -1}]
    moves.sort()
    for _, row, column, color in moves[:: 1 + len(moves) * picture.cells.size // _CELL_TRIALS]:
        yield picture.with_cell(row, column, color)
