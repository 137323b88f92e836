"""Credit the pack's author and licence to each puzzle that names none of its own."""

from dataclasses import replace

from pipeline.config.root import PackSettings
from pipeline.model import Record


def credit(record: Record, settings: PackSettings) -> Record:
    own = record.metadata
    metadata = replace(
        own, author=own.author or settings.author, license=own.license or settings.license
    )
    if metadata == own:
        return record
    puzzle = record.puzzle and replace(record.puzzle, metadata=metadata)
    return replace(record, metadata=metadata, puzzle=puzzle)
