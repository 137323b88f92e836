"""What the atlas saves over one image for each shape."""

from collections.abc import Iterable, Sequence

import numpy as np

from pipeline.assets.atlas import Atlas, png_of
from pipeline.kinds import Tiling
from pipeline.model import Cell, Rgb
from pipeline.model.sliding import Piece, Shape, connected_parts
from pipeline.report.words import counted


def compared(atlas: Atlas, atlas_bytes: int, levels: Iterable[tuple[Tiling, Sequence[Rgb]]]) -> str:
    """A sentence for the report. Each distinct shape is really drawn and saved as a PNG."""
    shapes: set[tuple[Shape, Rgb]] = set()
    for tiling, colors in levels:
        for id in range(1, len(colors)):
            parts = connected_parts(map(Cell._make, np.argwhere(tiling.ids == id).tolist()))
            shapes.update((Piece.covering("", part, 0).shape, colors[id]) for part in parts)
    size = pixels = 0
    for shape, color in shapes:
        rows, columns = np.array(list(shape)).T
        ids = np.zeros((rows.max() + 1, columns.max() + 1), np.uint8)
        ids[rows, columns] = 1
        image = atlas.compose(ids, [color, color])
        size, pixels = size + len(png_of(image)), pixels + image.width * image.height
    return (
        f"The atlas takes {atlas_bytes:,} bytes and {atlas.width * atlas.height:,} pixels for "
        f"{counted(len(atlas.colors), 'colour')}. One image per shape would take {size:,} bytes "
        f"and {pixels:,} pixels for {counted(len(shapes), 'shape')}."
    )
