"""The config section of link-a-pix."""

from pydantic import Field

from pipeline.section import Section


class LinkSettings(Section):
    max_length: int = Field(default=12, ge=2, le=30)
    """The most cells in one link."""
