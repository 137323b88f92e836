"""The text level: a size line, a line for each clue, then any colours and givens."""

import re

from pipeline.errors import InputError
from pipeline.formats.clue_lines import block_length, check_count, clue_of, lengths_text, read_clues
from pipeline.formats.palettes import CORNER_NAMES, corner_named, is_black_on_white
from pipeline.formats.text import (
    Line,
    as_file,
    at_line,
    escape_line,
    filled_lines,
    hex_rgb,
    quoted,
    unescape_line,
    whole_number,
    words,
)
from pipeline.model import (
    MONO,
    Block,
    Clue,
    Color,
    Given,
    LineClues,
    Nonogram,
    Palette,
    Puzzle,
    check_palette,
    check_size,
)

SIZE_LINE = re.compile(r"([0-9]{1,9})\s*[xX\u00d7]\s*([0-9]{1,9})")


def encode(puzzle: Nonogram) -> bytes:
    clue_text = lengths_text if len(puzzle.palette) <= 2 else _colored_text
    lines = [f"{puzzle.height}x{puzzle.width}"]
    lines += [f"row:{clue_text(clue)}" for clue in puzzle.clues.rows]
    lines += [f"col:{clue_text(clue)}" for clue in puzzle.clues.columns]
    if not is_black_on_white(puzzle.palette):
        lines += [_palette_line(*entry) for entry in enumerate(puzzle.palette)]
    lines += [f"given:{row} {column} {color}" for row, column, color in puzzle.givens]
    return as_file(lines)


def _colored_text(clue: Clue) -> str:
    blocks = (block if block.front or block.back else block[:2] for block in clue)
    return " ".join(["/".join(map(str, block)) for block in blocks]) or "0"


def _palette_line(index: int, color: Color) -> str:
    name = escape_line(color.name)
    if color.corner:
        return f"triangle:{index} {color.hex} {CORNER_NAMES[color.corner]} {name}".rstrip()
    return f"color:{index} {color.hex} {name}".rstrip()


def parse(data: bytes) -> list[Nonogram]:
    first, *rest = filled_lines(data)
    with at_line(first.number):
        if not (size := SIZE_LINE.fullmatch(first.text)):
            raise InputError(f"expected a size line such as 5x5, but found {quoted(first.text)}")
        height, width = int(size[1]), int(size[2])
        check_size(width, height)

    clue_lines: list[Line] = []
    keys: list[str] = []
    colors: list[Color] = []
    given_lines: list[Line] = []
    for number, text in rest:
        key, colon, value = (part.strip() for part in text.partition(":"))
        key = key.lower() if colon else ""
        with at_line(number):
            if key in ("row", "col"):
                clue_lines.append(Line(number, value))
                keys.append(key)
            elif key in ("color", "triangle"):
                colors.append(_color(value, len(colors), triangle=key == "triangle"))
            elif key == "given":
                given_lines.append(Line(number, value))
            else:
                raise InputError(
                    f"expected row:, col:, color:, triangle: or given:, but found {quoted(text)}"
                )

    what = f"clue lines ({height} rows, then {width} columns)"
    check_count(clue_lines, height + width, what, first.number)
    palette = tuple(colors) or MONO
    check_palette(palette)
    clues = read_clues(clue_lines, lambda text: _clue(text, palette))
    for position, (key, clue, line) in enumerate(zip(keys, clues, clue_lines, strict=True)):
        # An older generator labels an empty column `row`, so only other labels are held to.
        if clue and key != ("row" if position < height else "col"):
            raise InputError(
                f"this {key}: line is out of place; the size line says {height} rows, "
                f"then {width} columns",
                line=line.number,
            )
    return [
        Puzzle(
            width=width,
            height=height,
            palette=palette,
            clues=LineClues(clues[:height], clues[height:]),
            givens=tuple(_given(line, width, height, palette) for line in given_lines),
        )
    ]


def _clue(text: str, palette: Palette) -> Clue:
    return clue_of(_block(word, palette) for word in words(text))


def _block(word: str, palette: Palette) -> Block:
    length, *rest = word.split("/", 3)
    indices = [whole_number(index, "a colour") for index in rest]
    if len(indices) == 2 or any(index >= len(palette) for index in indices):
        raise InputError(f"the block {quoted(word)} does not match the color: lines")
    return Block(block_length(length), *indices)


def _color(text: str, position: int, *, triangle: bool) -> Color:
    fields = re.split(r"[\s,;]+", text, maxsplit=2 + triangle)
    fields += ["", "", ""]
    index, rgb, *rest = fields
    if whole_number(index, "the colour's index") != position:
        raise InputError(f"expected colour {position} next, as they count up from 0")
    corner = corner_named(rest.pop(0)) if triangle else None
    return Color(hex_rgb(rgb), unescape_line(rest[0]), corner)


def _given(line: Line, width: int, height: int, palette: Palette) -> Given:
    with at_line(line.number):
        numbers = [whole_number(word, "a given's place or colour") for word in words(line.text)]
        if len(numbers) != 3:
            raise InputError("a given is three numbers: row, column and colour")
        given = Given(*numbers)
        if given.row >= height or given.column >= width or given.color >= len(palette):
            raise InputError("the given lies outside the grid or the palette; all count from 0")
        return given
