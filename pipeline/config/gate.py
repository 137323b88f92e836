"""Settings of the stage that accepts or rejects a puzzle."""

from typing import Literal, Self

from pydantic import Field, model_validator

from pipeline.kinds import traits_of
from pipeline.model import GRADES, MAX_COLORS, Grade, Puzzle
from pipeline.section import AnyCase, GridSize, Section, Words


class Limits(Section):
    min_size: GridSize | None = None
    """The least width and height, such as `5x5`."""
    max_size: GridSize | None = None
    """The greatest width and height, such as `30x30`."""
    min_fill: float = Field(default=0, ge=0, le=1)
    """The least share of cells that are not background, from 0 to 1."""
    max_fill: float = Field(default=1, ge=0, le=1)
    """The greatest share of cells that are not background, from 0 to 1."""
    min_colors: int = Field(default=0, ge=0, le=MAX_COLORS)
    """The fewest colours, not counting the background."""
    max_colors: int = Field(default=MAX_COLORS, ge=1, le=MAX_COLORS)
    """The most colours, not counting the background."""
    grades: Words[Grade] = Field(default=GRADES, min_length=1)
    """The grades that pass."""

    @model_validator(mode="after")
    def _something_can_pass(self) -> Self:
        low, high = self.min_size, self.max_size
        crossed = {
            "size": low and high and (low.width > high.width or low.height > high.height),
            "fill": self.min_fill > self.max_fill,
            "colors": self.min_colors > self.max_colors,
        }
        for name, is_crossed in crossed.items():
            if is_crossed:
                raise ValueError(f"min_{name} is above max_{name}, so no puzzle could pass")
        return self

    def broken_by(self, puzzle: Puzzle, section: str) -> str:
        """Every limit that the puzzle breaks, in words that name its key in `section`."""
        broken = []
        size, low, high = f"{puzzle.width}x{puzzle.height}", self.min_size, self.max_size
        if traits_of(puzzle.kind).freeform:
            low = high = None
        if low and (puzzle.width < low.width or puzzle.height < low.height):
            broken.append(f"{size} is below {section}.min_size, {low}")
        if high and (puzzle.width > high.width or puzzle.height > high.height):
            broken.append(f"{size} is above {section}.max_size, {high}")
        amounts = [("colors", "a colour count", puzzle.colors, self.min_colors, self.max_colors)]
        fills = [puzzle.solution.fill] if puzzle.solution else []
        for key, noun, amount, least, most in (
            *(("fill", "a fill", fill, self.min_fill, self.max_fill) for fill in fills),
            *amounts,
        ):
            if amount < least:
                broken.append(f"{noun} of {amount:.3g} is below {section}.min_{key}, {least:g}")
            if amount > most:
                broken.append(f"{noun} of {amount:.3g} is above {section}.max_{key}, {most:g}")
        if puzzle.difficulty and (grade := puzzle.difficulty.grade) not in self.grades:
            broken.append(f"the grade is {grade}, but {section}.grades is {', '.join(self.grades)}")
        return "; ".join(broken)


class GateSettings(Limits):
    require: AnyCase[Literal["line", "unique"]] = "line"
    """`line` passes puzzles that can be solved one line at a time; `unique` also passes those
    that need look-ahead."""
