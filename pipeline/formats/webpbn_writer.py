"""webpbn XML in the subset that number-loom, pbnsolve and nonogrid all read."""

import json
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace

from pipeline.formats.boards import cells_text
from pipeline.formats.json_level import difficulty_to_json
from pipeline.formats.palettes import distinct_names
from pipeline.formats.text import as_file
from pipeline.formats.xml_tree import escaped
from pipeline.model import (
    Nonogram,
)

CREDIT_TAGS = {
    "source": "source",
    "id": "catalogue",
    "title": "title",
    "author": "author",
    "copyright": "copyright",
    "description": "description",
}
NOTE_MARK = "gridpress-1:"
_SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwxyz123456789*+="


def encode(puzzle: Nonogram) -> bytes:
    return encode_set([puzzle])


def encode_set(puzzles: Sequence[Nonogram]) -> bytes:
    body = [line for puzzle in puzzles for line in _puzzle_lines(puzzle)]
    return as_file(['<?xml version="1.0" encoding="UTF-8"?>', "<puzzleset>", *body, "</puzzleset>"])


def _puzzle_lines(puzzle: Nonogram) -> list[str]:
    # number-loom takes the default colour for the background, and pbnsolve wants that named white.
    names = ["white", *distinct_names(puzzle.palette, reserved=["white"])]
    # nonogrid draws black as X whatever the file says, so no other colour may have it.
    spare = iter(_SYMBOLS)
    symbols = [".", *("X" if name == "black" else next(spare) for name in names[1:])]
    credits = replace(
        puzzle.metadata, copyright=puzzle.metadata.copyright or puzzle.metadata.license
    )
    lines = ['<puzzle type="grid" defaultcolor="white">']
    lines += [
        f"<{tag}>{escaped(text)}</{tag}>"
        for tag, name in CREDIT_TAGS.items()
        if (text := getattr(credits, name))
    ]
    if extras := _extras_of(puzzle, names):
        note = escaped(json.dumps(extras)).replace("&quot;", '"')
        lines.append(f"<note>{NOTE_MARK} {note}</note>")
    names = [escaped(name) for name in names]
    for name, symbol, color in zip(names, symbols, puzzle.palette, strict=True):
        lines.append(f'<color name="{name}" char="{symbol}">{color.hex[1:]}</color>')
    for group, clues in (("columns", puzzle.clues.columns), ("rows", puzzle.clues.rows)):
        lines.append(f'<clues type="{group}">')
        for clue in clues:
            counts = (f'<count color="{names[b.color]}">{b.length}</count>' for b in clue)
            lines.append(f"<line>{''.join(counts)}</line>")
        lines.append("</clues>")
    goal = puzzle.solution.cells.tolist() if puzzle.solution else []
    images = {
        "goal": ["".join(symbols[cell] for cell in row) for row in goal],
        "saved": [cells_text(row, symbols) for row in puzzle.progress or ()],
    }
    for kind, rows in images.items():
        if rows:
            lines += [f'<solution type="{kind}"><image>', *(f"|{row}|" for row in rows)]
            lines.append("</image></solution>")
    return [*lines, "</puzzle>"]


def _extras_of(puzzle: Nonogram, written_names: list[str]) -> dict[str, object]:
    names = [color.name for color in puzzle.palette]
    extras = {
        "license": puzzle.metadata.license.encode(errors="replace").decode(),
        "names": names != written_names and names,
        "difficulty": puzzle.difficulty and difficulty_to_json(puzzle.difficulty),
        "reward": puzzle.reward and b64encode(puzzle.reward).decode(),
    }
    return {key: value for key, value in extras.items() if value}
