"""Seeded folders of small pictures, for the benchmarks that build packs."""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

_PER_FOLDER = 1000


def blotches(chance: np.random.Generator, side: int, patch: int, fill: float) -> np.ndarray:
    """Noise, blurred into patches about `patch` cells wide."""
    noise = chance.random((side + patch - 1, side + patch - 1))
    smooth = sliding_window_view(noise, (patch, patch)).sum(axis=(2, 3))
    return smooth < np.quantile(smooth, fill)


def draw_folder(
    folder: Path, count: int, patch: int = 4, fill: float = 0.5, side: int = 16
) -> None:
    """With the defaults, about a third of the pictures need repair, as with real one-bit tiles."""
    chance = np.random.default_rng(0)
    for number in range(count):
        path = folder / f"{number // _PER_FOLDER:03}" / f"{number:06}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(~blotches(chance, side, patch, fill)).save(path)
