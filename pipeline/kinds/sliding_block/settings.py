"""The `sliding_block` section of the config."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PlainSerializer, WithJsonSchema, field_validator

from pipeline.section import AnyCase, GridSize, Section, Size

MAX_WANTED_MOVES = 500
SMALLEST_GENERATED, LARGEST_GENERATED = 4, 8


def _move_range(value: object) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-\u2013]\s*(\d{1,9})\s*)?", str(value))
    if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]) <= MAX_WANTED_MOVES:
        raise ValueError(f"expected a number from 1 to {MAX_WANTED_MOVES}, or a range such as 8-30")
    return int(match[1]), int(match[2] or match[1])


MoveRange = Annotated[
    tuple[int, int],
    BeforeValidator(_move_range),
    PlainSerializer(lambda moves: "{}-{}".format(*moves)),
    WithJsonSchema({"type": ["string", "integer"], "examples": [20, "8-30"]}),
]


class SlidingBlockSettings(Section):
    long_axis: bool = False
    """Keep the pieces of every board to their long axis, as in Rush Hour."""
    pictures: AnyCase[Literal["auto", "boards", "art"]] = "auto"
    """`boards` reads each picture as a board. `art` generates a board in the picture's colours,
    with the picture as its reward. `auto` takes small pictures of several colours for boards."""
    generate: int = Field(default=0, ge=0, le=9999)
    """How many boards to generate, besides any inputs."""
    moves: MoveRange | None = None
    """The length of a generated board's shortest solution, such as `20`, or a range to draw it
    from. By default it suits `grade.target`, or else is `8-30`."""
    size: GridSize | None = None
    """The size of a generated board, from 4x4 to 8x8. By default 5x5, or 6x6 with `long_axis`."""

    @field_validator("size")
    @classmethod
    def _can_be_generated(cls, size: Size | None) -> Size | None:
        if size and not (min(size) >= SMALLEST_GENERATED and max(size) <= LARGEST_GENERATED):
            raise ValueError(f"each side must be {SMALLEST_GENERATED} to {LARGEST_GENERATED} cells")
        return size
