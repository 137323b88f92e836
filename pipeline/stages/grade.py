"""Score how hard and how long a puzzle is."""

from dataclasses import replace

from pipeline.config.solving import GradeSettings
from pipeline.kinds import kind_named
from pipeline.model import Record


def grade(record: Record, settings: GradeSettings) -> Record:
    """Only a puzzle with one solution has a difficulty; one stored in its file is not trusted."""
    if (puzzle := record.puzzle) is None:
        return record
    solvable = record.status.has_one_solution
    difficulty = kind_named(puzzle.kind).grade(puzzle, settings.bands) if solvable else None
    return replace(record, puzzle=replace(puzzle, difficulty=difficulty))
