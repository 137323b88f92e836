"""What there is to say about one record, and about many, in any form of the report."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

import numpy as np

from pipeline.model import GRADES, Cell, Difficulty, Record, Status, Verdict
from pipeline.report.words import cells_in_words, counted, suggestion_in_words


def difficulty_of(record: Record) -> Difficulty | None:
    return record.puzzle.difficulty if record.puzzle else None


def is_repaired(record: Record) -> bool:
    """Whether edits or givens changed the verdict; a file's own givens are no repair."""
    return bool(record.edits) or record.original_status != record.status


def repair_in_words(record: Record) -> str:
    if not is_repaired(record) or record.puzzle is None:
        return ""
    if record.edits:
        return counted(len(record.edits), "edit")
    return counted(len(record.puzzle.givens), "given")


def place_of(record: Record) -> str:
    """`file` or `file:line`, and which puzzle is meant if the file holds several."""
    place = record.source if record.line is None else f"{record.source}:{record.line}"
    whole_file = PurePosixPath(record.id).name == PurePosixPath(record.source).stem
    return place if whole_file else f"{place} ({record.id})"


def differing_cells(verdict: Verdict) -> list[Cell]:
    """Where the two solutions of an ambiguous puzzle disagree."""
    if verdict.solution is None or verdict.other_solution is None:
        return []
    differing = np.argwhere(verdict.solution.cells != verdict.other_solution.cells)
    return [Cell(row, column) for row, column in differing.tolist()]


def cell_details(record: Record) -> list[str]:
    """The cells behind a rejection, and the best way out, a line each."""
    lines = []
    if verdict := record.verdict:
        if verdict.unsolved:
            count = counted(len(verdict.unsolved), "open cell")
            lines.append(f"{count}: {cells_in_words(verdict.unsolved)}")
        differing = differing_cells(verdict)
        if differing and set(differing) != set(verdict.unsolved):
            lines.append(f"two solutions differ at {cells_in_words(differing)}")
    if record.suggestions and record.art and record.status is not Status.LINE:
        lines.append(f"best edit: {suggestion_in_words(record.suggestions[0], record.art.palette)}")
    return lines


def outcome_counts(records: Sequence[Record]) -> dict[str, int]:
    """The totals that head a report. The repaired are among the accepted."""
    return {
        "accepted": sum(record.accepted for record in records),
        "repaired": sum(record.accepted and is_repaired(record) for record in records),
        "rejected": sum(record.rejected for record in records),
        "left out": sum(not record.accepted and not record.rejected for record in records),
    }


def outcome_in_words(records: Sequence[Record]) -> str:
    counts = outcome_counts(records)
    text = f"{counted(len(records), 'puzzle')}: {counts['accepted']:,} accepted"
    if counts["repaired"]:
        text += f" ({counts['repaired']:,} after repair)"
    text += f", {counts['rejected']:,} rejected"
    return text + (f", {counts['left out']:,} left out" if counts["left out"] else "")


def status_counts(records: Sequence[Record]) -> dict[str, int]:
    """How many records have each status that occurs, best status first."""
    counts = Counter(record.status for record in records)
    return {status.value: counts[status] for status in Status if counts[status]}


def grade_counts(levels: Sequence[Record]) -> dict[str, int]:
    """How many levels have each grade that occurs, easiest first."""
    counts = Counter(found.grade for found in map(difficulty_of, levels) if found)
    return {grade: counts[grade] for grade in GRADES if counts[grade]}


def counts_in_words(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items())
