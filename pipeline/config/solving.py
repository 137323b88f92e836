"""Settings of the stages that solve, repair and grade."""

from typing import Literal, Self

from pydantic import Field, model_validator

from pipeline.kinds.protocol import USUAL_BANDS, Bands
from pipeline.model import Grade
from pipeline.section import AnyCase, Section


class SolveSettings(Section):
    budget: int = Field(1_000_000, ge=0, le=10**15)
    """Search steps for one puzzle. When they run out, the puzzle is `undecided`."""


class DisambiguateSettings(Section):
    method: AnyCase[Literal["edits", "givens", "none"]] = "edits"
    """How an unfair puzzle is made fair: change cells, reveal cells, or leave it."""
    max_edits: int = Field(12, ge=0, le=1000)
    """The most cells that `edits` may change in one picture."""


class GradeSettings(Section):
    medium: float = Field(USUAL_BANDS[0], ge=0, le=100)
    """The score at which `medium` begins; below it a puzzle is `easy`."""
    hard: float = Field(USUAL_BANDS[1], ge=0, le=100)
    """The score at which `hard` begins."""
    expert: float = Field(USUAL_BANDS[2], ge=0, le=100)
    """The score at which `expert` begins."""
    target: AnyCase[Grade] | None = None
    """A wanted grade: search for the most faithful version of each picture that has it."""

    @model_validator(mode="after")
    def _edges_rise(self) -> Self:
        if not self.medium <= self.hard <= self.expert:
            raise ValueError("the band edges must rise from medium to hard to expert")
        return self

    @property
    def bands(self) -> Bands:
        return self.medium, self.hard, self.expert
