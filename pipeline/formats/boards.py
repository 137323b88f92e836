"""Half-solved boards as webpbn and number-loom spell them: a symbol, `?`, or `[a set]`."""

import re
from collections.abc import Mapping, Sequence

from pipeline.errors import InputError
from pipeline.formats.text import quoted
from pipeline.model import MAX_SIDE, Progress


def cells_text(masks: Sequence[int], symbols: Sequence[str]) -> str:
    def cell_text(mask: int) -> str:
        possible = "".join(symbol for index, symbol in enumerate(symbols) if mask >> index & 1)
        if len(possible) == 1:
            return possible
        return "?" if len(possible) == len(symbols) else f"[{possible}]"

    return "".join(map(cell_text, masks))


def cell_masks(text: str, indices: Mapping[str, int], colors: int) -> tuple[int, ...]:
    """For each cell, a bit for each colour that it may still be."""
    masks: list[int] = []
    for cell in re.finditer(r"\[([^\[\]]+)\]|.", text, re.DOTALL):
        symbols = set(cell[1] or cell[0])
        if len(masks) == MAX_SIDE**2:
            raise InputError(f"the picture is past the limit of {MAX_SIDE} cells a side")
        if symbols <= indices.keys():
            masks.append(sum({1 << indices[symbol] for symbol in symbols}))
        elif cell[0] == "?":
            masks.append((1 << colors) - 1)
        else:
            raise InputError(f"the picture has {quoted(cell[0])}, which is no colour's character")
    return tuple(masks)


def in_rows(masks: Sequence[int], width: int) -> Progress:
    return tuple(tuple(masks[start : start + width]) for start in range(0, len(masks), width))
