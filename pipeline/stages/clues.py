"""Derive a puzzle from the art."""

from collections.abc import Callable
from dataclasses import replace

from pipeline.kinds import Adapter, Recipe, kind_named, traits_of
from pipeline.model import Record


def clues(record: Record, kind: str, recipe_for: Callable[[str], Recipe]) -> Record:
    """A record that was read from a puzzle file has its puzzle already."""
    if record.puzzle and isinstance(own := kind_named(record.puzzle.kind), Adapter):
        return replace(record, puzzle=own.adapt(record.puzzle, recipe_for(record.puzzle.kind)))
    if record.puzzle or not record.art:
        return record
    puzzle = kind_named(kind).derive(record.art, recipe_for(kind))
    puzzle = replace(puzzle, metadata=record.metadata, reward=record.reward)
    # A traced picture is redrawn as a whole, so its cells cannot be compared with the art's.
    art = puzzle.solution if traits_of(kind).freeform else record.art
    if art and (art.width, art.height) != (puzzle.width, puzzle.height):
        made = f"made into a {puzzle.width}x{puzzle.height} puzzle"
        record = replace(record, decisions=(*record.decisions, made))
    return replace(record, kind=kind, art=art, puzzle=puzzle)
