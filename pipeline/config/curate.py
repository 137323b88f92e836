"""Settings of the stage that makes a pack of the puzzles that passed."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from pipeline.config.gate import Limits
from pipeline.section import AnyCase, Section

CURVES = {
    "linear": (0, 100),
    "gentle": (0, 8, 25, 55, 100),
    "steep": (0, 45, 75, 92, 100),
    "waves": (0, 40, 20, 70, 45, 100),
}


def _curve(value: object) -> object:
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    if named := CURVES.get(text.strip().lower()):
        return named
    points = re.findall(r"[^\s,;]+", text)
    if len(points) < 2 or not all(
        re.fullmatch(r"\d+(\.\d*)?", point) and float(point) <= 100 for point in points
    ):
        raise ValueError(f"expected {', '.join(CURVES)}, or two or more numbers from 0 to 100")
    return points


class CurateSettings(Section):
    order: AnyCase[Literal["difficulty", "size", "name", "input"]] = "difficulty"
    """The order of the levels, within each chapter. `difficulty` follows `curve`."""
    drop_duplicates: bool = False
    """Leave out duplicates, mirror images, rotations and recolours of an earlier input. They are
    flagged in the report either way."""
    only: Limits = Limits()
    """Limits as in `gate`. A puzzle outside these is left out of the pack, but is no failure."""
    count: int | None = Field(default=None, ge=1)
    """Pick this many levels, those nearest to `curve`."""
    curve: Annotated[
        tuple[float, ...],
        BeforeValidator(_curve),
        WithJsonSchema(
            {"anyOf": [{"enum": list(CURVES)}, {"type": "array", "items": {"type": "number"}}]}
        ),
    ] = CURVES["linear"]
    """Difficulty from the first level to the last: `linear`, `gentle`, `steep`, `waves`, or evenly
    spaced points such as `[0, 60, 30, 100]`, where 0 is the easiest puzzle and 100 the hardest."""
    chapters: AnyCase[Literal["none", "folder", "size", "grade"]] = "none"
    """What the levels of one chapter share."""
