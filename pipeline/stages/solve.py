"""Judge the puzzle as it came."""

from dataclasses import replace

from pipeline.config.solving import SolveSettings
from pipeline.kinds import kind_named
from pipeline.model import Record


def solve(record: Record, settings: SolveSettings) -> Record:
    """A puzzle that came as clues alone gets its picture here, if it has just one."""
    if (puzzle := record.puzzle) is None:
        return record
    stored = puzzle.solution
    verdict = kind_named(puzzle.kind).judge(puzzle, settings.budget)
    if puzzle.solution is None and verdict.solution and verdict.status.has_one_solution:
        if not verdict.solution.fill:
            return replace(record, puzzle=None, reason="the puzzle is blank: every clue is empty")
        puzzle = replace(puzzle, solution=verdict.solution)
    if verdict.paths and verdict.status.has_one_solution:
        puzzle = replace(puzzle, solution=verdict.solution, paths=verdict.paths)
    # A picture that only solving found is no edit of the art, so it takes the art's place.
    return replace(
        record,
        art=(record.art if puzzle.solution == stored else None) or puzzle.solution,
        puzzle=puzzle,
        verdict=verdict,
        original_verdict=record.original_verdict or verdict,
    )
