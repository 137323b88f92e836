"""One input file, with everything that was found beside it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import InputError
from pipeline.ingest.options import ArtOptions

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

Credit = tuple[tuple[str, str], ...]
"""Fields of `Metadata` and their values; a later pair overrides an earlier one."""


class Region(NamedTuple):
    """A part of a sheet that is a picture of its own."""

    suffix: str
    """What the region's id adds to the sheet's."""
    box: Box
    name: str = ""
    rotated: bool = False
    """Whether a packer stored it a quarter turn clockwise."""
    untrimmed: Box | None = None
    """Where a packer trimmed it from: its left and top, then the whole width and height."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    """All that reading needs, apart from the bytes of `path` and `mask`."""

    path: Path
    id: str
    label: str
    """The path as outputs show it."""
    options: ArtOptions
    mask: Path | None = None
    regions: tuple[Region, ...] = ()
    """The tiles that a sheet's data file lists."""
    credit: Credit = ()
    tile_credits: tuple[tuple[str, Credit], ...] = ()
    """Metadata for single tiles, by their suffix in lower case."""
    problem: InputError | None = None
    """Why the file cannot be used, if that is known without reading it."""
