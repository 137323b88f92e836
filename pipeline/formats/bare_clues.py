"""What `.mk`, `.nin` and `.cwd` share: two numbers, then the rows, then the columns."""

from pipeline.errors import InputError
from pipeline.formats.clue_lines import check_count, lengths_text, read_clues
from pipeline.formats.text import Line, as_file, at_line, filled_lines, whole_number, words
from pipeline.kinds.nonogram.rules import from_clues
from pipeline.model import Nonogram, check_size


def encode_bare(puzzle: Nonogram, size: list[str], between: list[str]) -> bytes:
    rows, columns = (
        map(lengths_text, clues) for clues in (puzzle.clues.rows, puzzle.clues.columns)
    )
    return as_file([*size, *rows, *between, *columns])


def parse_bare(data: bytes, *, height_first: bool) -> list[Nonogram]:
    lines = filled_lines(data)
    size: list[int] = []
    last = Line(0, "")
    while len(size) < 2 and lines:
        last = lines.pop(0)
        with at_line(last.number):
            sides = words(last.text.lower().replace("x", " "))
            size += [whole_number(side, "the size") for side in sides]
    with at_line(last.number):
        if len(size) != 2:
            order = "the height and the width" if height_first else "the width and the height"
            raise InputError(f"expected {order} before the clues")
        height, width = size if height_first else reversed(size)
        check_size(width, height)
    for position, line in enumerate(lines):
        if line.text == "#":
            check_count(lines[:position], height, "rows before the # line", line.number)
            del lines[position]
            break
    what = f"clue lines ({height} rows, then {width} columns)"
    check_count(lines, height + width, what, last.number)
    clues = read_clues(lines)
    return [from_clues(clues[:height], clues[height:])]
