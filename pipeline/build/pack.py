"""A whole build: find, process, curate, emit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pipeline.build.generated import generated, wanted
from pipeline.build.manifest import encode_manifest
from pipeline.build.output import OutputFolder, opened
from pipeline.build.process import process
from pipeline.build.sequence import BUILD
from pipeline.build.workers import Workers
from pipeline.config.emit import EmitSettings
from pipeline.config.root import Config
from pipeline.errors import GridpressError
from pipeline.model import Pack, Record
from pipeline.report.earlier import Earlier, read_earlier
from pipeline.stages.curate import curate
from pipeline.stages.discover import discover
from pipeline.stages.emit import pack_files, record_files


@dataclass(frozen=True, slots=True)
class Build:
    """What a build made."""

    pack: Pack
    output: Path
    warnings: tuple[str, ...]
    passed: bool
    """False if a puzzle was rejected, or the book failed a preflight that was made strict."""
    earlier: Earlier | None = None


def build(config: Config, base: Path, workers: Workers) -> Build:
    """`base` is the folder from which the outputs name their sources."""
    needs_art = config.ingest.inputs or not wanted(config)
    sources = discover(config.ingest, base, skip=[config.output]) if needs_art else []
    earlier = read_earlier(config.report.compare)
    with opened(config.output, (source.path for source in sources)) as output:
        records = process(sources, config, BUILD, workers) + generated(config, workers)
        records = curate(records, config.curate)
        records, files_of = _emit_records(records, config.emit, output, workers)
        pack = Pack(config.pack.metadata, tuple(records))
        emitted = pack_files(pack, config.emit, config.report, config.book, earlier)
        for path, data in emitted.files.items():
            output.write(path, data)
        output.finish(encode_manifest(pack, files_of, output.hashes))
    passed = not pack.rejected and not emitted.failed
    return Build(pack, config.output, emitted.warnings, passed, earlier)


def _emit_records(
    records: Sequence[Record], settings: EmitSettings, output: OutputFolder, workers: Workers
) -> tuple[list[Record], dict[str, list[str]]]:
    written, files_of = [], {}
    results = workers.map("Writing", partial(_files_or_refusal, settings=settings), records)
    for record, result in zip(records, results, strict=True):
        if isinstance(result, str):
            written.append(replace(record, reason=record.reason or result))
            continue
        for path, data in result.items():
            output.write(path, data)
        written.append(record)
        files_of[record.id] = list(result)
    return written, files_of


def _files_or_refusal(record: Record, settings: EmitSettings) -> dict[str, bytes] | str:
    try:
        return record_files(record, settings)
    except GridpressError as error:
        return error.without_path
