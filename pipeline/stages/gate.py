"""Accept or reject a puzzle, as it stands after repair and grading."""

from dataclasses import replace

from pipeline.config.gate import GateSettings
from pipeline.model import Record, Status


def gate(record: Record, settings: GateSettings) -> Record:
    """The record, with a reason if it falls short of the required status or breaks a limit."""
    status = record.status
    passes = status.has_one_solution if settings.require == "unique" else status is Status.LINE
    if not passes or record.puzzle is None:
        reason = record.verdict.reason if record.verdict else ""
        return replace(record, reason=reason or f"the status is {status}, not {settings.require}")
    broken = settings.broken_by(record.puzzle, "gate")
    return replace(record, reason=broken) if broken else record
