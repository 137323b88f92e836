"""Settings of the stage that writes the pack."""

from typing import TYPE_CHECKING, Literal, Self

from pydantic import model_validator

from pipeline.formats import FORMATS
from pipeline.section import Section, Words

if TYPE_CHECKING:
    LevelFormat = str
else:
    LevelFormat = Literal[*(name for name, entry in FORMATS.items() if entry.writable)]


class EmitSettings(Section):
    levels: Words[LevelFormat] = ("level",)
    """The formats that each level is written in, under `levels/`. For a kind of puzzle that the
    text level cannot hold, `level` stands for `json`."""
    saves: bool = True
    """Write a PNG save of each level, under `saves/`."""
    rejected: bool = True
    """Write a picture of why each puzzle was rejected, under `rejected/`."""
    report: bool = True
    """Write the report."""
    book: bool = True
    """Write `book.html` and `book.pdf`."""
    play: bool = False
    """Write the browser player, under `play/`."""
    assets: bool = False
    """Write the pack file, the tile atlas and Tiled maps, under `assets/`."""

    @model_validator(mode="after")
    def _can_be_written(self) -> Self:
        by_extension: dict[str, str] = {}
        for name in self.levels:
            extension = FORMATS[name].extension
            if (other := by_extension.setdefault(extension, name)) != name:
                raise ValueError(
                    f"the level formats {other} and {name} both write {extension} files"
                )
        return self
