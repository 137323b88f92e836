"""Reducing colours to a few that a player can tell apart."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pipeline.ingest.perception import Floats, color_names, distance, lab
from pipeline.model import Color, Palette, Rgb

_MOST_CANDIDATES = 64
_PAPERS: tuple[Rgb, ...] = ((255, 255, 255), (190, 226, 245), (200, 236, 190), (245, 205, 225))
_PAPER_POINTS = lab(_PAPERS)


def choose_inks(points: Floats, counts: Floats, most: int, contrast: float) -> NDArray[np.intp]:
    """The colours to keep, commonest first: at most `most`, and no two within `contrast`.

    Groups merge by Ward's rule. Each keeps one of the art's own colours, never a muddy mean.
    """
    candidates = np.flatnonzero(counts)
    counts = counts[candidates]
    if len(candidates) == 1:
        return candidates
    if len(candidates) > _MOST_CANDIDATES:
        firsts, counts = _coarsen(points[candidates], counts)
        candidates = candidates[firsts]
    squares = distance(points[candidates, None], points[candidates]) ** 2
    # By area alone, eyes and highlights would be the first to go.
    weights = np.sqrt(counts)
    group = np.arange(len(candidates))
    kept, mass = group.copy(), weights.copy()
    while len(kept) > 1:
        apart = squares[kept[:, None], kept]
        np.fill_diagonal(apart, np.inf)
        cost = apart * (mass[:, None] * mass) / (mass[:, None] + mass)
        if len(kept) <= most:
            if apart.min() >= max(contrast * contrast, 1e-9):
                break
            cost[apart > max(contrast * contrast, 0)] = np.inf
        first, second = divmod(int(cost.argmin()), len(kept))
        members = np.flatnonzero((group == kept[first]) | (group == kept[second]))
        spread = (np.sqrt(squares[members[:, None], members]) * counts[members]).sum(axis=1)
        group[members] = kept[first] = members[spread.round(6).argmin()]
        mass[first] += mass[second]
        others = np.arange(len(kept)) != second
        kept, mass = kept[others], mass[others]
    areas = np.bincount(group, counts)[kept]
    return candidates[kept[np.argsort(-areas, kind="stable")]]


def _coarsen(points: Floats, counts: Floats) -> tuple[NDArray[np.intp], Floats]:
    """The commonest colour in each box of a coarse grid, and the box's whole count."""
    order = np.argsort(-counts, kind="stable")
    step = 4
    while True:
        boxes = np.rint(points[order] / step).astype(np.int64) @ (1 << 20, 1 << 10, 1)
        _, firsts, box = np.unique(boxes, return_index=True, return_inverse=True)
        if len(firsts) <= _MOST_CANDIDATES:
            return order[firsts], np.bincount(box, counts[order]).astype(np.float64)
        step += 2


@lru_cache(maxsize=4096)
def make_palette(paper: Rgb | None, inks: Sequence[Rgb], contrast: float) -> Palette:
    """The inks, named, on their own paper or else on the palest that none of them resembles."""
    points = lab(inks)
    if paper is None or distance(points, lab(paper)).min() < contrast:
        clearance = distance(_PAPER_POINTS[:, None], points).min(axis=1)
        paper = _PAPERS[int(np.minimum(clearance, max(contrast, 1)).argmax())]
    colors = (paper, *inks)
    return tuple(map(Color, colors, color_names(colors)))
