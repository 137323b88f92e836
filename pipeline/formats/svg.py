"""The unsolved puzzle as an SVG file."""

from pipeline.formats.kinds import draw
from pipeline.model import Puzzle
from pipeline.render.svg import render_svg


def encode(puzzle: Puzzle) -> bytes:
    return render_svg(draw(puzzle)).encode()
