"""Nonograms solved from the rules alone. It shares no code with the solver, nor with the model.

A line is a string over `.`, ink letters and triangles; a clue is the tuple of its blocks' text.
"""

import re
from collections import defaultdict
from functools import cache
from itertools import product

_FRONT = {"row": "◢◥", "column": "◢◣"}
_BACK = {"row": "◣◤", "column": "◥◤"}


@cache
def clue_of(line, direction):
    front, back = _FRONT[direction], _BACK[direction]
    block = rf"[{front}]#*[{back}]?|#+[{back}]?|[{back}]|([A-Z])\1*"
    return tuple(match[0] for match in re.finditer(block, line))


@cache
def lines_by_clue(symbols, size, direction):
    lines = defaultdict(list)
    for cells in product(symbols, repeat=size):
        lines[clue_of("".join(cells), direction)].append("".join(cells))
    return lines


def transpose(rows):
    return ["".join(column) for column in zip(*rows, strict=True)]


def placements(rows, columns, symbols):
    """For the clues that these lines give, every placement of each row and of each column."""
    return [
        [lines_by_clue(symbols, len(line), direction)[clue_of(line, direction)] for line in lines]
        for lines, direction in ((rows, "row"), (columns, "column"))
    ]


def line_logic(rows, columns):
    """Each cell's possible symbols once no single line tells more, or None on a contradiction."""
    while True:
        across = [[{line[x] for line in row} for x in range(len(columns))] for row in rows]
        down = [[{line[y] for line in column} for y in range(len(rows))] for column in columns]
        fewer_rows = [
            [line for line in row if all(cell in down[x][y] for x, cell in enumerate(line))]
            for y, row in enumerate(rows)
        ]
        fewer_columns = [
            [line for line in column if all(cell in across[y][x] for y, cell in enumerate(line))]
            for x, column in enumerate(columns)
        ]
        if not all(fewer_rows + fewer_columns):
            return None
        if (fewer_rows, fewer_columns) == (rows, columns):
            return across
        rows, columns = fewer_rows, fewer_columns


def solutions(rows, columns, above=()):
    """Every grid of row placements whose columns are placements too."""
    if not rows:
        yield above
        return
    y = len(above)
    for row in rows[0]:
        fitting = [
            [line for line in column if line[y] == row[x]] for x, column in enumerate(columns)
        ]
        if all(fitting):
            yield from solutions(rows[1:], fitting, (*above, row))


def open_cells(rows, columns):
    known = line_logic(rows, columns)
    return {(y, x) for y, row in enumerate(known) for x, cell in enumerate(row) if len(cell) > 1}


def status(rows, columns):
    found = solutions(rows, columns)
    if next(found, None) is None:
        return "contradictory"
    if next(found, None) is not None:
        return "ambiguous"
    return "unique" if open_cells(rows, columns) else "line"
