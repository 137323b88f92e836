"""Whole commands, by the clock on the wall: start-up, large packs, workers and rebuilds.

    python -m benchmarks.packs [WORK...]

Memory is the peak of the resident sizes of the command and all its workers, added up.
"""

import argparse
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple

import psutil
from PIL import Image

from benchmarks.pictures import draw_folder

NO_BOOK = ("--set", "emit.book=false")
JUST_CSV = (*NO_BOOK, "--set", "report.formats=csv")


class Cost(NamedTuple):
    seconds: float
    megabytes: int

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes} MB"


def gridpress(*arguments: str | Path) -> Cost:
    start, peak = monotonic(), 0
    command = psutil.Popen(
        [sys.executable, "-m", "pipeline", *arguments], stdout=subprocess.DEVNULL
    )
    while True:
        with suppress(psutil.NoSuchProcess):
            family = (command, *command.children(recursive=True))
            peak = max(peak, sum(process.memory_info().rss for process in family))
        with suppress(psutil.TimeoutExpired):
            if command.wait(0.1) not in (0, 1):
                raise RuntimeError("the command failed")
            return Cost(monotonic() - start, peak // 10**6)


def build(art: Path, *options: str, again: bool = False) -> Cost:
    if not again:
        shutil.rmtree(art.with_name("pack"), ignore_errors=True)
    return gridpress("build", art, "--out", art.with_name("pack"), "--quiet", *options)


def startup(_: Path) -> None:
    times = []
    for _ in range(10):
        start = monotonic()
        subprocess.run(
            [sys.executable, "-m", "pipeline", "--help"], capture_output=True, check=True
        )
        times.append(monotonic() - start)
    print(f"--help: median {sorted(times)[5]:.2f} s")


def thousand(art: Path) -> None:
    draw_folder(art, 1000)
    print(f"1,000 pictures to levels, saves and every report: {build(art, *NO_BOOK)}")


def rebuild(art: Path) -> None:
    draw_folder(art, 10_000)
    first = build(art, *JUST_CSV)
    print(f"10,000 pictures: {first}, {10_000 / first.seconds:.0f} a second")
    print(f"  again, unchanged: {build(art, *JUST_CSV, again=True)}")
    changed = next(art.rglob("*.png"))
    Image.open(changed).transpose(Image.Transpose.ROTATE_90).save(changed)
    second = build(art, *JUST_CSV, again=True)
    print(f"  again, with one changed: {second}, {first.seconds / second.seconds:.1f}x faster")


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
