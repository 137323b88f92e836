"""Every solution of a small fill-a-pix or link-a-pix, from the rules alone."""

from itertools import product


def window(row, column, height, width):
    rows, columns = range(row - 1, row + 2), range(column - 1, column + 2)
    return [(r, c) for r in rows for c in columns if 0 <= r < height and 0 <= c < width]


def fillings(numbers, givens=()):
    """Each grid that meets the numbers, as the set of its filled cells."""
    height, width = len(numbers), len(numbers[0])
    cells = list(product(range(height), range(width)))
    # A number is tested as soon as the last cell of its window is chosen.
    due = {cell: [] for cell in cells}
    for row, column in cells:
        if numbers[row][column] is not None:
            around = window(row, column, height, width)
            due[max(around)].append((set(around), numbers[row][column]))
    grids = [frozenset()]
    for cell in cells:
        allowed = [color for *place, color in givens if tuple(place) == cell] or [0, 1]
        grown = (grid | {cell} if color else grid for grid in grids for color in allowed)
        grids = [g for g in grown if all(len(g & around) == n for around, n in due[cell])]
    return grids


def stalled_cells(numbers, most_at_once):
    """The cells left open by trying all fillings of one window, or of two, over and over."""
    height, width = len(numbers), len(numbers[0])
    cells = list(product(range(height), range(width)))
    clues = [
        (window(r, c, height, width), numbers[r][c]) for r, c in cells if numbers[r][c] is not None
    ]
    known, before = {}, None
    while before != len(known):
        before = len(known)
        for group in product(clues, repeat=most_at_once):
            unknown = sorted({cell for around, _ in group for cell in around} - known.keys())
            tries = (
                known | dict(zip(unknown, values, strict=True))
                for values in product((0, 1), repeat=len(unknown))
            )
            fits = [t for t in tries if all(sum(t[c] for c in around) == n for around, n in group)]
            known |= {c: fits[0][c] for c in unknown if len({fit[c] for fit in fits}) == 1}
    return set(cells) - known.keys()


def linkings(ends, height, width):
    """Each way to join the ends, (row, column, length, colour), as a set of paths."""
    numbers = {(row, column): (length, color) for row, column, length, color in ends}

    def walks(path, taken):
        if len(path) == numbers[path[0]][0]:
            if numbers.get(path[-1]) == numbers[path[0]]:
                yield path
        elif len(path) == 1 or path[-1] not in numbers:
            row, column = path[-1]
            for r, c in (
                (row + 1, column),
                (row - 1, column),
                (row, column + 1),
                (row, column - 1),
            ):
                if 0 <= r < height and 0 <= c < width and (r, c) not in (*taken, *path):
                    yield from walks((*path, (r, c)), taken)

    def solutions(paths, taken):
        if not (waiting := numbers.keys() - taken):
            yield paths
            return
        for path in walks((min(waiting),), taken):
            yield from solutions(paths | {path}, taken | set(path))

    return list(solutions(frozenset(), frozenset()))
