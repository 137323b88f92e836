"""Colours in words and in greys, for readers and presses that cannot tell them apart."""

from colorsys import rgb_to_hls
from dataclasses import replace

from pipeline.config.wording import Wording
from pipeline.drawing import INK, PAPER, luminance
from pipeline.model import BACKGROUND, Color, Picture, Puzzle, Rgb

# Each name, with the hue in degrees at which it ends.
_HUES = (
    (14, "red"),
    (42, "orange"),
    (68, "yellow"),
    (160, "green"),
    (192, "turquoise"),
    (255, "blue"),
    (310, "purple"),
    (342, "pink"),
    (361, "red"),
)
_DARKEST, _LIGHTEST = 0, 215


def color_name(color: Color, wording: Wording) -> str:
    """The palette's own name for a colour, or else an everyday one, in the book's wording."""
    name = color.name if color.name[:2].isalpha() and color.name[1:] else _describe(color.rgb)
    return wording.colors.get(name.lower(), name)


def _describe(rgb: Rgb) -> str:
    hue, lightness, _ = rgb_to_hls(*(channel / 255 for channel in rgb))
    shade = "dark " if lightness < 0.28 else "light " if lightness > 0.72 else ""
    if max(rgb) - min(rgb) < 28:
        return "black" if lightness < 0.14 else "white" if lightness > 0.92 else shade + "grey"
    name = next(name for end, name in _HUES if hue * 360 < end)
    if name == "orange" and max(rgb) < 190:
        name = "brown"
    return {"light red": "pink", "light orange": "beige"}.get(shade + name, shade + name)


def in_greys(puzzle: Puzzle) -> Puzzle:
    """The puzzle on white, with its inks as evenly spaced greys in their order of lightness."""
    inks = sorted(
        {color.rgb for color in puzzle.palette[1:]}, key=lambda ink: (luminance(ink), ink)
    )
    greys = dict.fromkeys(inks, INK)
    for rank, ink in enumerate(inks[1:], 1):
        level = _DARKEST + (_LIGHTEST - _DARKEST) * rank // max(len(inks) - 1, 1)
        greys[ink] = level, level, level
    palette = tuple(
        replace(color, rgb=PAPER if index == BACKGROUND else greys[color.rgb])
        for index, color in enumerate(puzzle.palette)
    )
    solution = puzzle.solution and Picture(puzzle.solution.cells, palette)
    return replace(puzzle, palette=palette, solution=solution)
