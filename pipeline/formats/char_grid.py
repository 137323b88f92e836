"""A picture as text, one character a cell. A legend below it can give the characters' colours."""

import re

import numpy as np

from pipeline.errors import InputError
from pipeline.formats.limits import TRIDDLER
from pipeline.formats.palettes import KeyedPalette, solution_of
from pipeline.formats.symbols import (
    BACKGROUNDS,
    BLACKS,
    PRESETS,
    TRIANGLES,
    spare_colors,
    symbols_for,
)
from pipeline.formats.text import Line, as_file, at_line, hex_rgb, raw_lines
from pipeline.kinds.nonogram.rules import derive
from pipeline.model import BLACK, MAX_COLORS, WHITE, Color, Nonogram, Picture, check_size

_LEGEND_LINE = re.compile(rf"(\S)\s+=\s+(#[0-9a-fA-F]{{6}})\s*([{''.join(TRIANGLES)}]?)")
_VARIATION_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))


def encode(puzzle: Nonogram) -> bytes:
    picture, palette = solution_of(puzzle), puzzle.palette
    used = np.unique(picture.cells).tolist()
    symbols = symbols_for(palette, used)
    lines = ["".join(symbols[cell] for cell in row) for row in picture.cells.tolist()]
    inks = [palette[index] for index in used if index]
    # Characters alone cannot tell whose triangles are whose, nor that there is no background.
    is_colored = any(ink.corner for ink in inks) and {ink.rgb for ink in inks} != {BLACK.rgb}
    if is_colored or _background("".join(lines)) not in ("", symbols[0]):
        lines.append("")
        for index, symbol in sorted(symbols.items()):
            corner = palette[index].corner
            lines.append(f"{symbol} = {palette[index].hex}{f' {corner.value}' if corner else ''}")
    return as_file(lines)


def parse(data: bytes) -> list[Nonogram]:
    lines, legend = [], {}
    for number, text in raw_lines(data):
        if entry := _LEGEND_LINE.fullmatch(text.strip()):
            legend[entry[1]] = Color(hex_rgb(entry[2]), corner=TRIANGLES.get(entry[3]))
        elif text:
            # Pasted emoji often bring an invisible selector along.
            lines.append(Line(number, text.translate(_VARIATION_SELECTORS)))
    rows = _rows(lines)
    cells = "".join(rows)
    if len(set(cells)) > MAX_COLORS + 1:
        raise InputError(f"{len(set(cells))} characters are past the limit of {MAX_COLORS} colours")
    colors = KeyedPalette()
    if legend:
        background = next(iter(legend))
        colors.background = Color(legend.pop(background).rgb)
        if unlisted := set(cells) - {background, *legend}:
            raise InputError(f"the legend gives no colour for {min(unlisted)!r}")
    else:
        background = _background(cells)
        legend = _guessed_colors(set(cells) - {background})
    indices = {symbol: colors.declare(symbol, color) for symbol, color in legend.items()}
    colors.add_bodies()
    for symbol, color in legend.items():
        if color.corner:
            # The three styles of triangle are one cell.
            indices[symbol] = colors.palette.index(color)
    grid = [[indices.get(symbol, 0) for symbol in row] for row in rows]
    return [derive(Picture(grid, colors.palette))]


def _rows(lines: list[Line]) -> list[str]:
    """Rows of one length. Trailing spaces count only where a space is the background."""
    filled = [Line(number, text.rstrip()) for number, text in lines if text.strip()]
    if not filled:
        raise InputError("the file is empty")
    first, lengths = filled[0], {len(line.text) for line in filled}
    with at_line(max(filled, key=lambda line: len(line.text)).number):
        check_size(max(lengths), len(filled))
    cells = "".join(line.text for line in filled)
    if first.text.lstrip().startswith("/") and first.text.endswith(("\\", "/")):
        raise InputError(TRIDDLER, line=first.number)
    if _background(cells + " ") == " ":
        is_even = len({len(line.text) for line in lines}) == 1
        width = len(lines[0].text) if is_even else max(lengths)
        check_size(width, len(lines))
        return [line.text.rstrip().ljust(width) for line in lines]
    # Beside another background, spaces, commas and semicolons only indent or separate cells.
    rows = [Line(number, re.sub(r"[\s,;]", "", text)) for number, text in filled]
    for number, text in rows:
        if len(text) != len(rows[0].text):
            raise InputError(
                f"this row has {len(text)} cells, but the first has {len(rows[0].text)} "
                "(a .txt without a size line is read as a grid of characters)",
                line=number,
            )
    return [row.text for row in rows]


def _background(cells: str) -> str:
    """The background's character, or nothing if every character is known to be ink."""
    inks = {*BLACKS, *"X◼◾●", *TRIANGLES, *PRESETS, *map(str.upper, PRESETS)}
    usual = (symbol for symbol in BACKGROUNDS if symbol in cells)
    return next(usual, "") or next((symbol for symbol in cells if symbol not in inks), "")


def _guessed_colors(symbols: set[str]) -> dict[str, Color]:
    triangles = sorted(symbols & TRIANGLES.keys())
    full = sorted(symbols - TRIANGLES.keys())
    own = {symbol: PRESETS[symbol.lower()] for symbol in full if symbol.lower() in PRESETS}
    black = next((symbol for symbol in BLACKS if symbol in full), None)
    if black is None and len(full) == 1 and (triangles or not own):
        black = full[0]
    colors = {black: BLACK} if black else {}
    spare = spare_colors([WHITE.rgb, BLACK.rgb, *own.values()])
    for symbol in full:
        if symbol != black:
            is_free = symbol in own and Color(own[symbol]) not in colors.values()
            colors[symbol] = Color(own[symbol] if is_free else next(spare))
    return colors | {symbol: Color(BLACK.rgb, corner=TRIANGLES[symbol]) for symbol in triangles}
