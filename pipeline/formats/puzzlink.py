"""puzz.link URLs, one a line. Each line of the grid has a slot for every block it could hold."""

import re
from itertools import groupby

from pipeline.errors import InputError
from pipeline.formats.clue_lines import block_length
from pipeline.formats.text import as_file, each_line, quoted
from pipeline.kinds.nonogram.rules import from_clues
from pipeline.model import Block, Clue, Nonogram, check_size

_URL = re.compile(r"(?:\S*\?)?nonogram(?:_edit)?/(?:v:/)?([0-9]{1,9})/([0-9]{1,9})/([^/]*)/?")
_SLOT = re.compile(r"(?P<unused>[g-z])|(?P<length>[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3})|.")
_LONGEST_RUN = 20


def _slot_counts(width: int, height: int) -> list[int]:
    return [(height + 1) // 2] * width + [(width + 1) // 2] * height


def encode(puzzle: Nonogram) -> bytes:
    slots: list[int] = []
    clues = (*puzzle.clues.columns, *puzzle.clues.rows)
    for clue, count in zip(clues, _slot_counts(puzzle.width, puzzle.height), strict=True):
        if len(clue) > count:
            raise InputError("a clue has more blocks than fit its line, which a URL cannot hold")
        slots += [block.length for block in reversed(clue)] + [0] * (count - len(clue))
    body = ""
    for length, run in groupby(slots):
        count = len(list(run))
        if length:
            body += f"{'' if length < 16 else '-' if length < 256 else '+'}{length:x}" * count
        else:
            whole, rest = divmod(count, _LONGEST_RUN)
            body += "z" * whole + (chr(ord("f") + rest) if rest else "")
    return as_file([f"https://puzz.link/p?nonogram/{puzzle.width}/{puzzle.height}/{body}"])


def parse(data: bytes) -> list[Nonogram]:
    return each_line(data, _puzzle)


def _puzzle(text: str) -> Nonogram:
    if not (url := _URL.fullmatch(text.lower())):
        raise InputError(f"expected https://puzz.link/p?nonogram/W/H/..., but found {quoted(text)}")
    width, height = int(url[1]), int(url[2])
    check_size(width, height)
    counts = _slot_counts(width, height)
    slots = _slots(url[3], sum(counts))
    clues: list[Clue] = []
    for count in counts:
        clues.append(tuple(Block(length) for length in reversed(slots[:count]) if length))
        del slots[:count]
    return from_clues(tuple(clues[width:]), tuple(clues[:width]))


def _slots(body: str, total: int) -> list[int]:
    slots: list[int] = []
    for slot in _SLOT.finditer(body):
        if slot["unused"]:
            slots += [0] * (ord(slot[0]) - ord("f"))
        elif slot["length"]:
            slots.append(block_length(str(abs(int(slot[0], 16)))))
        elif slot[0] == ".":
            raise InputError("the URL has a blotted clue (a hidden length), which is not supported")
        else:
            raise InputError(f"the URL has {quoted(slot[0])} among its clues")
        if len(slots) > total:
            raise InputError("the URL has more clues than its size allows")
    if len(slots) < total:
        raise InputError("the URL ends before its clues do; is it cut off?")
    return slots
