"""Characters that stand for colours in a char-grid, by number-loom's conventions."""

from collections.abc import Iterable, Iterator
from itertools import chain, product
from math import dist

from pipeline.model import BLACK, Corner, Palette, Rgb

BACKGROUNDS = "⬜0☐·Ww_.- "
BLACKS = "#Bb.■█1⬛"
TRIANGLES = {
    symbol: corner
    for corner, others in (
        (Corner.LOWER_RIGHT, "◿\U0001fb9e"),
        (Corner.LOWER_LEFT, "◺\U0001fb9f"),
        (Corner.UPPER_LEFT, "◸\U0001fb9c"),
        (Corner.UPPER_RIGHT, "◹\U0001fb9d"),
    )
    for symbol in corner.value + others
}
PRESETS: dict[str, Rgb] = {
    "b": (0, 0, 255),
    "c": (0, 255, 255),
    "g": (0, 255, 0),
    "m": (255, 0, 255),
    "r": (255, 0, 0),
    "y": (255, 255, 0),
    "🟥": (255, 0, 0),
    "🟦": (0, 0, 255),
    "🟧": (255, 165, 0),
    "🟨": (255, 255, 0),
    "🟩": (0, 255, 0),
    "🟪": (128, 0, 128),
    "🟫": (139, 69, 19),
}
_WRITTEN = {"#": BLACK.rgb} | {symbol: PRESETS[symbol] for symbol in "bcgmry🟧🟪🟫"}
_WIDE = dict(zip(".#bgry", "⬜⬛🟦🟩🟥🟨", strict=True))
# No vowels, so that a grid never looks like prose; then Braille patterns, which mean nothing here.
_UNCOLORED = "dfhjklnpqstvz23456789" + "".join(map(chr, range(0x28C0, 0x2900)))


def spare_colors(taken: Iterable[Rgb]) -> Iterator[Rgb]:
    """Colours for characters that have none of their own: presets, greys, darks, then the rest."""
    greys = [(44 * step,) * 3 for step in range(1, 5)]
    darks = [tuple(level // 2 for level in PRESETS[letter]) for letter in "bcgmry"]
    seen = set(taken)
    for red, green, blue in chain(
        PRESETS.values(), greys, darks, product((30, 95, 160, 225), repeat=3)
    ):
        if (red, green, blue) not in seen:
            seen.add((red, green, blue))
            yield red, green, blue


def symbols_for(palette: Palette, used: Iterable[int]) -> dict[int, str]:
    """A character for the background and for each used entry, as near its colour as there is."""
    inks = [index for index in used if index]
    full = [index for index in inks if not palette[index].corner]
    symbols = {0: "."}
    pairs = sorted(
        (dist(palette[index].rgb, rgb), index, symbol)
        for index in full
        for symbol, rgb in _WRITTEN.items()
    )
    for _, index, symbol in pairs:
        if index not in symbols and symbol not in symbols.values():
            symbols[index] = symbol
    chosen = set(symbols.values())
    # Without a `#` beside it, `b` would be read as black.
    if not "".join(chosen).isascii() or ("b" in chosen and "#" not in chosen):
        symbols = {index: _WIDE.get(symbol, symbol) for index, symbol in symbols.items()}
    spare = iter(_UNCOLORED)
    for index in inks:
        corner = palette[index].corner
        if corner and corner.value not in symbols.values():
            symbols[index] = corner.value
        elif index not in symbols:
            symbols[index] = next(spare)
    return symbols
