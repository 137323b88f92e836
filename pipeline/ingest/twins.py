"""Pictures that are the same but for a flip, a turn or their colours."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b

import numpy as np

from pipeline.model import Grid, Picture


class Twins:
    """Remembers the pictures it is shown, so that each is looked up in constant time."""

    def __init__(self) -> None:
        self._first: dict[tuple[str, bytes], tuple[str, Picture]] = {}

    def add(self, name: str, group: str, pictures: Sequence[Picture]) -> str:
        """What the pictures are of an earlier one in their group, such as `mirror image of cat`."""
        keyed = [((group, _key(picture)), picture) for picture in dict.fromkeys(pictures)]
        for key, picture in keyed:
            if key in self._first:
                twin, original = self._first[key]
                return f"{_relation(picture, original)} of {twin}"
        self._first.update((key, (name, picture)) for key, picture in keyed)
        return ""


def _turns(cells: Grid) -> Iterator[tuple[str, Grid]]:
    across = cells.swapaxes(0, 1)
    yield "", cells
    for mirrored in (cells[:, ::-1], cells[::-1]):
        yield "mirror image", mirrored
    for turned in (cells[::-1, ::-1], across[::-1], across[:, ::-1]):
        yield "rotation", turned
    for mirrored in (across, across[::-1, ::-1]):
        yield "mirror image", mirrored


def _pattern(cells: Grid, entries: int) -> tuple[int, bytes]:
    """The width and the cells, with the inks numbered as they first appear."""
    flat = cells.tobytes()
    if entries > 2:
        inks = bytes(sorted(range(1, entries), key=flat.find))
        flat = flat.translate(bytes.maketrans(inks, bytes(range(1, entries))))
    return cells.shape[1], flat


def _key(picture: Picture) -> bytes:
    width, flat = min(_pattern(cells, len(picture.palette)) for _, cells in _turns(picture.cells))
    return blake2b(flat, digest_size=16, salt=width.to_bytes(2)).digest()


def _painted(picture: Picture) -> Grid:
    return np.array([color.rgb for color in picture.palette], np.uint8)[picture.cells]


def _relation(picture: Picture, original: Picture) -> str:
    wanted = _pattern(original.cells, len(original.palette))
    matches = [
        (not np.array_equal(painted, _painted(original)), turn)
        for (turn, cells), (_, painted) in zip(
            _turns(picture.cells), _turns(_painted(picture)), strict=True
        )
        if _pattern(cells, len(picture.palette)) == wanted
    ]
    recoloured, turn = min(matches)
    if recoloured:
        return f"recoloured {turn}" if turn else "recolour"
    return turn or "duplicate"
