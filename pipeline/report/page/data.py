"""What the page's script is given: the table's rows, each with its pictures and its cells."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import pandas as pd

from pipeline.model import GRADES, Palette, Picture, Record, Status
from pipeline.report.changes import Changes
from pipeline.report.findings import (
    art_of,
    cause_of,
    differing_cells,
    is_repaired,
    outcome_of,
    repair_in_words,
    rival_of,
)
from pipeline.report.words import (
    cells_in_words,
    edit_in_words,
    storable,
    suggestion_in_words,
    without_cell_list,
)

_SHOWN_COLUMNS = [
    *("id", "source", "title", "width", "height", "colors", "status", "original_status"),
    *("left_out", "twin", "chapter", "flags", "decisions", "edits", "givens"),
    *("difficulty", "grade", "effort", "skims", "scrubs", "sweeps", "lookahead"),
]
# A cell is one character, counted from "?", so that all 64 are ASCII and none is markup.
_CELL_CHARACTERS = bytes((ord("?") + index) % 256 for index in range(256))


@dataclass(slots=True)
class _Pictures:
    """Writes pictures compactly: most of a pack shares a few palettes."""

    palettes: dict[Palette, int] = field(default_factory=dict)

    def packed(self, picture: Picture | None) -> tuple[int, int, str] | None:
        if picture is None:
            return None
        palette = self.palettes.setdefault(picture.palette, len(self.palettes))
        return picture.width, palette, picture.cells.tobytes().translate(_CELL_CHARACTERS).decode()


def page_data(
    table: pd.DataFrame, records: Sequence[Record], changes: Changes | None
) -> dict[str, object]:
    changed: dict[str, list[str]] = {}
    for kind, found in (changes or {}).items():
        for change in found:
            changed.setdefault(change.id, []).append(kind)
    pictures = _Pictures()
    rows = []
    for row, record in zip(table[_SHOWN_COLUMNS].to_dict("records"), records, strict=True):
        whole = [*row.items(), *_findings(record, pictures).items()]
        whole.append(("changes", changed.get(row["id"])))
        rows.append({key: value for key, value in whole if value not in (None, "", [])})
    return {
        "rows": rows,
        "palettes": [
            [(color.hex, color.corner and color.corner.value) for color in palette]
            for palette in pictures.palettes
        ],
        "grades": GRADES,
        "statuses": list(Status),
    }


def _findings(record: Record, pictures: _Pictures) -> dict[str, object]:
    puzzle, art = record.puzzle, art_of(record)
    level = (puzzle and puzzle.solution) or art
    findings: dict[str, object] = {
        "outcome": outcome_of(record),
        "reason": storable(without_cell_list(record.reason)),
        "cause": storable(cause_of(record)),
        "repair": repair_in_words(record),
        "picture": pictures.packed(level),
        "given_cells": _numbers(puzzle.givens if puzzle else ()),
    }
    if not record.rejected and not is_repaired(record):
        return findings
    if art != level:
        findings["art"] = pictures.packed(art)
    if verdict := record.original_verdict or record.verdict:
        findings["open_cells"] = _numbers(verdict.unsolved)
        findings["open_words"] = cells_in_words(verdict.unsolved)
        if record.rejected and not is_repaired(record):
            findings["other"] = pictures.packed(rival_of(art, verdict))
            findings["differing_cells"] = _numbers(differing_cells(verdict))
    if art:
        findings["edited_cells"] = [
            (int(edit.row), int(edit.column), storable(edit_in_words(edit, art.palette)))
            for edit in record.edits
        ]
        findings["suggestions"] = [
            (*map(int, suggestion), storable(suggestion_in_words(suggestion, art.palette)))
            for suggestion in record.suggestions
        ]
    return findings


def _numbers(cells: Iterable[Sequence[int]]) -> list[tuple[int, int]]:
    return [(int(cell[0]), int(cell[1])) for cell in cells]
