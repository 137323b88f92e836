"""`gridpress build`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pipeline.cli.options import Assignments, ConfigFile, Jobs, Quiet
from pipeline.cli.terminal import console, finish, log, progress_bar

_WARNINGS_SHOWN = 20


def build(
    target: Annotated[
        Path | None,
        Argument(metavar="[CONFIG or FOLDER]", help="By default, gridpress.yaml in this folder."),
    ] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Write the pack here.")] = None,
    jobs: Jobs = None,
    config: ConfigFile = None,
    assignments: Assignments = None,
    quiet: Quiet = False,
) -> None:
    """Make a pack: levels, saves, report and book."""
    from pipeline.build import pack
    from pipeline.build.project import open_project
    from pipeline.build.workers import Workers
    from pipeline.report.checks import format_check
    from pipeline.report.terminal import summary

    settings, base = open_project(target, config, assignments or (), out)
    with progress_bar(quiet) as watcher:
        built = pack.build(settings, base, Workers(jobs, watcher))
    if not quiet:
        console().print(summary(built.pack, built.earlier))
    elif built.pack.rejected:
        print(format_check(built.pack.records, "text"), end="")
    warn = log.warning if built.passed or built.pack.rejected else log.error
    for warning in built.warnings[:_WARNINGS_SHOWN]:
        warn("%s", warning)
    if unshown := built.warnings[_WARNINGS_SHOWN:]:
        warn("and %d more", len(unshown))
    log.info("The pack is in %s", built.output)
    finish(built.passed)
