"""Puzzles that a kind makes from a seed, with no input file."""

from dataclasses import replace
from functools import partial

from pipeline.build.sequence import BUILD, run_stages
from pipeline.build.workers import Workers
from pipeline.config.root import Config
from pipeline.errors import InputError
from pipeline.kinds import Generator, kind_named
from pipeline.model import Metadata, Record


def wanted(config: Config) -> int:
    """How many puzzles the config asks to have generated."""
    return int(getattr(config.recipe.settings, "generate", 0))


def generated(config: Config, workers: Workers) -> list[Record]:
    if not (count := wanted(config)):
        return []
    return list(workers.map("Generating", partial(_record, config=config), range(1, count + 1)))


def _record(number: int, config: Config) -> Record:
    kind = kind_named(config.kind)
    assert isinstance(kind, Generator)
    record = Record(
        id=f"generated/{number:04}",
        source=f"seed {config.seed}",
        kind=config.kind,
        metadata=Metadata(title=f"Board {number}"),
    )
    try:
        puzzle = replace(kind.generate(number, config.recipe), metadata=record.metadata)
    except InputError as error:
        return replace(record, reason=error.without_path)
    return run_stages(replace(record, art=puzzle.solution, puzzle=puzzle), config, BUILD)
