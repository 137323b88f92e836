"""Palettes as files spell them."""

from collections.abc import Iterable

from pipeline.errors import InputError
from pipeline.formats.text import quoted
from pipeline.model import (
    BLACK,
    MAX_COLORS,
    WHITE,
    Color,
    Corner,
    Nonogram,
    Palette,
    Picture,
    Puzzle,
    Rgb,
)

CORNER_NAMES = {corner: corner.name.lower().replace("_", "-") for corner in Corner}


def corner_named(name: str) -> Corner:
    for corner, known in CORNER_NAMES.items():
        if name.lower() == known:
            return corner
    raise InputError(f"{quoted(name)} is none of the corners {', '.join(CORNER_NAMES.values())}")


def corner_at(*, upper: bool, left: bool) -> Corner:
    return next(corner for corner in Corner if (corner.upper, corner.left) == (upper, left))


def is_black_on_white(palette: Palette) -> bool:
    return [color.rgb for color in palette] in ([WHITE.rgb, BLACK.rgb], [WHITE.rgb])


def solution_of(puzzle: Puzzle) -> Picture:
    """The picture, for a format that stores nothing else."""
    if puzzle.solution is None:
        raise InputError("the format stores a picture, but the puzzle has only clues")
    return puzzle.solution


def inks_in_use(puzzle: Nonogram) -> list[int]:
    """The palette entries, triangles included, that the clues or the givens show."""
    lines = (*puzzle.clues.rows, *puzzle.clues.columns)
    used = {index for clue in lines for block in clue for index in block[1:]}
    return sorted((used | {given.color for given in puzzle.givens}) - {0})


def distinct_names(palette: Palette, reserved: Iterable[str] = ()) -> list[str]:
    """A name for each ink, for formats that tell colours apart by name."""
    names: list[str] = []
    taken = set(reserved)
    for color in palette[1:]:
        name = "-".join(color.name.split())
        if not name or not name.isprintable() or name.lower() in taken:
            name = f"color-{color.hex[1:]}"
        while name.lower() in taken:
            name += "-2"
        taken.add(name.lower())
        names.append(name)
    return names


class KeyedPalette:
    """A palette that grows as a file declares colours under keys of its own."""

    def __init__(self) -> None:
        self.background = WHITE
        self.indices: dict[str, int] = {}
        self._inks: list[Color] = []

    def declare(self, key: str, color: Color) -> int:
        if key in self.indices:
            raise InputError(f"the colour {quoted(key)} is declared twice")
        if len(self._inks) == MAX_COLORS:
            raise InputError(f"the palette is past the limit of {MAX_COLORS} colours")
        self._inks.append(color)
        self.indices[key] = len(self._inks)
        return self.indices[key]

    def index(self, key: str, default: Color | None = None) -> int:
        """A key's palette index. An undeclared key is an error, unless it has a default."""
        if key in self.indices:
            return self.indices[key]
        if default is None:
            raise InputError(f"the colour {quoted(key)} is not declared")
        return self.declare(key, default)

    def full(self, rgb: Rgb) -> int:
        """The index of a full cell of this colour, which is added if the file declared none."""
        for index, color in enumerate(self._inks, 1):
            if color.rgb == rgb and not color.corner:
                return index
        return self.declare(f"full {rgb}", BLACK if rgb == BLACK.rgb else Color(rgb))

    def add_bodies(self) -> None:
        """Give each triangle the full cell that its blocks are counted in."""
        for color in self.palette:
            if color.corner:
                self.full(color.rgb)

    @property
    def palette(self) -> Palette:
        return (self.background, *(self._inks or [BLACK]))
