"""Make an unfair puzzle fair."""

from dataclasses import replace

from pipeline.config.solving import DisambiguateSettings
from pipeline.kinds import Editor, Revealer, kind_named
from pipeline.model import Record, Status

_SUGGESTIONS_KEPT = 5


def disambiguate(record: Record, settings: DisambiguateSettings, require: str) -> Record:
    """Leaves alone a puzzle that has the required status, or no picture to be faithful to."""
    puzzle, verdict = record.puzzle, record.verdict
    if not (puzzle and puzzle.solution and verdict) or verdict.status in (Status.LINE, require):
        return record
    kind = kind_named(puzzle.kind)
    if isinstance(kind, Editor):
        suggestions = kind.suggest(puzzle, record.locked, few=_SUGGESTIONS_KEPT)
        record = replace(record, suggestions=tuple(suggestions))
    if settings.method == "none":
        return record
    if isinstance(kind, Revealer) and (settings.method == "givens" or not isinstance(kind, Editor)):
        repaired = kind.reveal(puzzle), record.edits
    elif not isinstance(kind, Editor):
        return record
    elif found := kind.repair(puzzle, settings.max_edits, record.locked):
        repaired = found[0], record.edits + found[1]
    else:
        advice = (
            f"no repair found within disambiguate.max_edits ({settings.max_edits}): "
            "raise it, or set disambiguate.method to givens"
        )
        return replace(record, verdict=replace(verdict, reason=f"{verdict.reason}; {advice}"))
    puzzle, edits = repaired
    # The repair is judged afresh, with no search: it passes on line logic alone or not at all.
    return replace(record, puzzle=puzzle, edits=edits, verdict=kind.judge(puzzle, 0))
