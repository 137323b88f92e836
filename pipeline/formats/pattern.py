"""Game ids of Simon Tatham's Pattern, one a line: the columns, the rows, then any givens."""

import re

from pipeline.errors import InputError
from pipeline.formats.clue_lines import lengths_text, plain_clue
from pipeline.formats.text import as_file, each_line, quoted
from pipeline.model import MONO, Given, LineClues, Nonogram, Puzzle, check_size

_GAME_ID = re.compile(r"([0-9]{1,9})(?:[xX]([0-9]{1,9}))?:([0-9./]*)(?:,([a-zA-Z]*))?")
_LONGEST_SKIP = 25


def encode(puzzle: Nonogram) -> bytes:
    clues = (*puzzle.clues.columns, *puzzle.clues.rows)
    text = f"{puzzle.width}x{puzzle.height}:" + "/".join(lengths_text(c, ".", "") for c in clues)
    return as_file([f"{text},{_walk(puzzle)}" if puzzle.givens else text])


def _walk(puzzle: Nonogram) -> str:
    stops = sorted({row * puzzle.width + column: c for row, column, c in puzzle.givens}.items())
    size = puzzle.width * puzzle.height
    if stops[-1][0] < size - 1:
        stops.append((size, 0))
    letters, position = "", 0
    for place, color in stops:
        whole, rest = divmod(place - position, _LONGEST_SKIP)
        letters += "z" * whole
        if place < size or rest:
            letters += chr(ord("A" if color else "a") + rest)
        position = place + 1
    return letters


def parse(data: bytes) -> list[Nonogram]:
    return each_line(data, _puzzle)


def _puzzle(text: str) -> Nonogram:
    if not (game := _GAME_ID.fullmatch(text)):
        raise InputError(f"expected a game id like 2x2:1/2/2/1, but found {quoted(text)}")
    width, height = int(game[1]), int(game[2] or game[1])
    check_size(width, height)
    if (found := game[3].count("/") + 1) != width + height:
        raise InputError(f"expected clues for {width} columns and {height} rows, but found {found}")
    clues = tuple(plain_clue(line.replace(".", " ")) for line in game[3].split("/"))
    return Puzzle(
        width=width,
        height=height,
        palette=MONO,
        clues=LineClues(clues[width:], clues[:width]),
        givens=_givens(game[4], width, width * height) if game[4] else (),
    )


def _givens(walk: str, width: int, size: int) -> tuple[Given, ...]:
    givens, position = [], 0
    for letter in walk:
        skip = ord(letter.lower()) - ord("a")
        position += skip
        if position > size:
            break
        if skip < _LONGEST_SKIP and position < size:
            givens.append(Given(position // width, position % width, int(letter.isupper())))
            position += 1
    if position != size:
        raise InputError("the letters that place the givens do not end at the end of the grid")
    return tuple(givens)
