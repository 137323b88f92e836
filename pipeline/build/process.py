"""From input files to finished records."""

from collections.abc import Sequence
from functools import partial

from pipeline.build.sequence import run_stages
from pipeline.build.workers import Workers
from pipeline.config.root import Config
from pipeline.model import Record
from pipeline.stages.discover import Source
from pipeline.stages.ingest import ingest

# A sheet with more tiles than this is handed back, to be shared among the workers.
_TILES_FOR_ONE_WORKER = 8


def process(
    sources: Sequence[Source], config: Config, stages: Sequence[str], workers: Workers
) -> list[Record]:
    """Every puzzle's record, in input order."""
    # Each source carries its own options, so the list of inputs need not travel with every task.
    config = config.model_copy(update={"ingest": type(config.ingest)()})
    records: list[Record] = []
    unfinished: list[int] = []
    read = partial(_read, config=config, stages=stages)
    for batch, finished in workers.map("Solving", read, sources):
        if not finished:
            unfinished += range(len(records), len(records) + len(batch))
        records += batch
    finish = partial(run_stages, config=config, stages=stages)
    tiles = workers.map("Solving tiles", finish, [records[index] for index in unfinished])
    for index, record in zip(unfinished, tiles, strict=True):
        records[index] = record
    return records


def _read(source: Source, config: Config, stages: Sequence[str]) -> tuple[list[Record], bool]:
    records = ingest(source, config.kind)
    if len(records) > _TILES_FOR_ONE_WORKER:
        return records, False
    return [run_stages(record, config, stages) for record in records], True
