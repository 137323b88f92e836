"""One input's way through the pipeline, and the pack that the inputs make together."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pipeline.model.picture import Cell, Picture
from pipeline.model.puzzle import Metadata, Puzzle
from pipeline.model.verdict import Edit, Status, Suggestion, Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """One row of the report. Each stage returns a copy with its own findings added."""

    id: str
    source: str
    """The input's path as outputs show it: relative, with forward slashes."""
    kind: str = "nonogram"

    art: Picture | None = None
    """The picture as it came, before any repair."""
    metadata: Metadata = Metadata()
    reward: bytes | None = None
    locked: frozenset[Cell] = frozenset()
    decisions: tuple[str, ...] = ()
    """What was decided in reading the art, a short phrase each."""

    puzzle: Puzzle | None = None
    """The puzzle as it stands: after repair, the one that is emitted."""
    verdict: Verdict | None = None
    original_verdict: Verdict | None = None
    edits: tuple[Edit, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    """The best few one-cell edits of `art`, if it was not fair as it came."""

    reason: str = ""
    """Why the puzzle is rejected; empty if it is not."""
    line: int | None = None
    """The line of the source file that `reason` is about."""
    left_out: str = ""
    """Why curation left a sound puzzle out of the pack. That is no failure."""
    twin: str = ""
    chapter: str = ""

    # Passed from one stage to another, and dropped by the stage that uses them.
    costs: NDArray[np.float64] | None = field(default=None, compare=False, repr=False)
    """For each cell of shaded art and each colour, the likeness lost by that choice, 0 to 1."""
    versions: Callable[["Record"], Iterator[tuple[float, "Record"]]] | None = field(
        default=None, compare=False, repr=False
    )
    """Other readings of the art, nearest first, each with the share of likeness that it loses."""
    goal: Puzzle | str | None = None
    """The puzzle that meets the target grade, or why none does."""

    @property
    def status(self) -> Status:
        return self.verdict.status if self.verdict else Status.ERROR

    @property
    def original_status(self) -> Status:
        return self.original_verdict.status if self.original_verdict else self.status

    @property
    def rejected(self) -> bool:
        return bool(self.reason)

    @property
    def accepted(self) -> bool:
        """Whether the puzzle is a level of the pack."""
        return not self.reason and not self.left_out


@dataclass(frozen=True, slots=True)
class Pack:
    """Every input's record: the levels in pack order, then the rest in input order."""

    metadata: Metadata
    records: tuple[Record, ...]
    notes: tuple[str, ...] = ()
    """What the report says of the pack's other files, a sentence or two each."""

    @property
    def levels(self) -> tuple[Record, ...]:
        return tuple(record for record in self.records if record.accepted)

    @property
    def rejected(self) -> tuple[Record, ...]:
        return tuple(record for record in self.records if record.rejected)
