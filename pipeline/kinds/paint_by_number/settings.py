"""The `paint_by_number` section of the config."""

from typing import Literal

from pydantic import Field

from pipeline.section import AnyCase, Section


class PaintByNumberSettings(Section):
    paints: int = Field(default=16, ge=2, le=36)
    """The most paints on a page."""
    detail: AnyCase[Literal["coarse", "normal", "fine"]] = "normal"
    """How small the areas and their numbers may be. `normal` fits an A5 page; `fine` needs A4."""
