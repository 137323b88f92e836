"""Whole commands, by the clock on the wall: start-up, large packs, workers and rebuilds.

    python -m benchmarks.packs [WORK...]

Memory is the peak of the command and all its workers together. The first figure counts a page that
they share once (PSS), and the second once for each of them (RSS).
"""

import argparse
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple

import psutil
from PIL import Image

from benchmarks.pictures import draw_folder

NO_BOOK = ("--set", "emit.book=false")
JUST_CSV = (*NO_BOOK, "--set", "report.formats=csv")


class Cost(NamedTuple):
    seconds: float
    pss: int
    rss: int

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.pss / 1e6:.0f} MB ({self.rss / 1e6:.0f} MB)"


def gridpress(*arguments: str | Path) -> Cost:
    start, ended, peaks = monotonic(), Event(), [0, 0]
    command = psutil.Popen(
        [sys.executable, "-m", "pipeline", *arguments], stdout=subprocess.DEVNULL
    )

    def watch_memory() -> None:
        while not ended.wait(0.25):
            with suppress(psutil.Error):
                family = (command, *command.children(recursive=True))
                if (rss := sum(process.memory_info().rss for process in family)) > peaks[1]:
                    peaks[:] = sum(process.memory_full_info().pss for process in family), rss

    Thread(target=watch_memory).start()
    status = command.wait()
    ended.set()
    if status not in (0, 1):
        raise RuntimeError("the command failed")
    return Cost(monotonic() - start, *peaks)


def build(art: Path, *options: str, again: bool = False) -> Cost:
    if not again:
        shutil.rmtree(art.with_name("pack"), ignore_errors=True)
    return gridpress("build", art, "--out", art.with_name("pack"), "--quiet", *options)


def startup(_: Path) -> None:
    print(f"--help: median {median(gridpress('--help').seconds for _ in range(11)):.2f} s")


def thousand(art: Path) -> None:
    draw_folder(art, 1000)
    print(f"1,000 pictures to levels, saves and every report: {build(art, *NO_BOOK)}")


def rebuild(art: Path) -> None:
    draw_folder(art, 10_000)
    first = build(art, *JUST_CSV)
    print(f"10,000 pictures: {first}, {10_000 / first.seconds:.0f} a second")
    print(f"  again, unchanged: {build(art, *JUST_CSV, again=True)}")
    costs = []
    for changed in sorted(art.rglob("*.png"))[:5]:
        Image.open(changed).transpose(Image.Transpose.ROTATE_90).save(changed)
        costs.append(build(art, *JUST_CSV, again=True))
    least, _, middle, _, most = sorted(costs)
    print(
        f"  with one changed, the median of 5: {middle}, {first.seconds / middle.seconds:.1f}x "
        f"faster (from {least.seconds:.1f} to {most.seconds:.1f} s)"
    )


def huge(art: Path) -> None:
    draw_folder(art, 100_000)
    cost = build(art, *JUST_CSV)
    print(f"100,000 pictures: {cost}, {100_000 / cost.seconds:.0f} a second")


def workers(art: Path) -> None:
    draw_folder(art, 1500, patch=2, fill=0.35, side=20)
    one, two = (build(art, *JUST_CSV, "--jobs", jobs) for jobs in "12")
    print(f"1,500 repairs: one worker {one}; two {two}; {one.seconds / two.seconds:.2f}x")


WORK = {job.__name__: job for job in (startup, thousand, rebuild, huge, workers)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("work", nargs="*", help=f"any of {', '.join(WORK)}; by default, all")
    names = parser.parse_args().work or WORK
    with TemporaryDirectory() as folder:
        draw_folder(art := Path(folder, "art"), 20)
        build(art)  # Fills the compile cache.
        for name in names:
            shutil.rmtree(art, ignore_errors=True)
            WORK[name](art)


if __name__ == "__main__":
    main()
