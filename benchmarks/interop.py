"""Check that other programs read what we write, with the same solution, and we read theirs.

    python -m benchmarks.interop [PUZZLES...] [--number-loom PATH] [--pbnsolve PATH] ...

Peers are looked for on PATH, and missing ones are named. The puzzles are seeded random ones and
any line-solvable ones in the given files and folders.
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.errors import InputError
from pipeline.formats import FORMATS, encode_puzzle, is_puzzle_file, read_puzzles
from pipeline.kinds import kind_named
from pipeline.model import WHITE, Picture, Puzzle, Status
from tests.formats.samples import CREDITS, random_puzzle

NONOGRAM = kind_named("nonogram")
Check = Callable[[str, Puzzle, Path], bool | None]
"""Whether the peer agrees; None if it has no way to express the puzzle."""


def run(*command: str | Path, stdin: bytes = b"") -> str:
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=60, check=False)
    return done.stdout.decode(errors="replace") if done.returncode == 0 else ""


def shape(cells: Iterable[object]) -> list[int]:
    """Cells numbered by first appearance, so that pictures compare whatever their symbols."""
    numbers: dict[object, int] = {}
    return [numbers.setdefault(cell, len(numbers)) for cell in cells]


def shape_of(picture: Picture | None) -> list[int]:
    return shape(picture.cells.ravel().tolist()) if picture else []


def has_triangles(puzzle: Puzzle) -> bool:
    return any(color.corner for color in puzzle.palette)


def pbnsolve(format: str, program: str, puzzle: Puzzle, folder: Path) -> bool | None:
    if has_triangles(puzzle) or (format == "non" and puzzle.colors > 1):
        return None
    flag = "-f" + FORMATS[format].extension[1:]
    # Without our solution in the file, it has to find its own.
    output = run(program, "-u", flag, stdin=encode_puzzle(replace(puzzle, solution=None), format))
    board = output.partition("SOLUTION:\n")[2].replace("\n", "")
    return shape(list(board)) == shape_of(puzzle.solution)


def nonogrid(format: str, program: str, puzzle: Puzzle, folder: Path) -> bool | None:
    if has_triangles(puzzle) or (format == "non" and puzzle.colors > 1):
        return None
    output = run(program, stdin=encode_puzzle(puzzle, format))
    rows = re.sub(r"\x1b\[[\d;]*m", "", output).splitlines()[-puzzle.height :]
    cells = [cell for row in rows for cell in row.ljust(2 * puzzle.width)[-2 * puzzle.width :: 2]]
    return shape(list(cells)) == shape_of(puzzle.solution)


def pattern(program: str, puzzle: Puzzle, folder: Path) -> bool | None:
    game_id = encode_puzzle(puzzle, "pattern").decode().strip()
    (saved := folder / "game0").write_text("")
    run(program, "--generate", "1", "--with-solutions", "--save", folder / "game", game_id)
    assert puzzle.solution
    cells = "".join("1" if cell else "0" for cell in puzzle.solution.cells.flat)
    return f":S{cells}\n" in saved.read_text()


def number_loom(ours: str, theirs: str, program: str, puzzle: Puzzle, folder: Path) -> bool | None:
    """It reads our file and writes its own, which we read and solve."""
    if has_triangles(puzzle) and (puzzle.colors > 1 or theirs in ("webpbn", "image")):
        return None
    # Its Olšák writer leaves a white ink out of the palette, and its images show none.
    if theirs in ("olsak", "image") and any(ink.rgb == WHITE.rgb for ink in puzzle.palette[1:]):
        return None
    source, target = (
        folder / f"{name}{FORMATS[format].extension}"
        for name, format in (("ours", ours), ("theirs", theirs))
    )
    source.write_bytes(encode_puzzle(puzzle, ours))
    target.write_bytes(b"")
    run(program, source, target, "--input-format", ours, "--output-format", theirs)
    try:
        (back,) = read_puzzles(target, theirs)
    except InputError:
        return False
    solution = back.solution or NONOGRAM.judge(back, 100_000).solution
    return shape_of(solution) == shape_of(puzzle.solution)


_LOOM_FORMATS = ("webpbn", "olsak", "char-grid", "woven")
_LOOM_WRITES = ("webpbn", "olsak", "char-grid", "image")
CHECKS: dict[str, dict[str, Check]] = {
    "pbnsolve": {f: partial(pbnsolve, f) for f in ("webpbn", "olsak", "non", "mk", "nin", "cwd")},
    "nonogrid": {f: partial(nonogrid, f) for f in ("webpbn", "olsak", "non", "nin")},
    "sgt-pattern": {"pattern": pattern},
    "number-loom": {f"{f} to woven": partial(number_loom, f, "woven") for f in _LOOM_FORMATS}
    | {f"woven to {f}": partial(number_loom, "woven", f) for f in _LOOM_WRITES},
}


def puzzles(paths: list[Path], count: int) -> Iterator[tuple[str, Puzzle]]:
    rng = random.Random(1)
    features = ((), (), ("color",), ("triangles",))
    for number in range(count):
        puzzle = random_puzzle(rng, features[number % len(features)])
        yield f"random {number}", replace(puzzle, metadata=replace(CREDITS, title="Random"))
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if is_puzzle_file(file):
                try:
                    yield from ((str(file), puzzle) for puzzle in read_puzzles(file))
                except InputError as error:
                    print(f"skipped {error}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--random", type=int, default=60, help="how many random puzzles to try")
    for peer in CHECKS:
        parser.add_argument(f"--{peer}", dest=peer, default=shutil.which(peer), metavar="PATH")
    options = vars(parser.parse_args())
    programs = {peer: options[peer] for peer in CHECKS if options[peer]}
    outcomes: defaultdict[str, dict[str, bool]] = defaultdict(dict)
    with TemporaryDirectory() as folder:
        for name, puzzle in puzzles(options["paths"], options["random"]):
            verdict = NONOGRAM.judge(puzzle, 0)
            if verdict.status is not Status.LINE or not (
                verdict.solution and verdict.solution.fill
            ):
                continue
            solved = replace(puzzle, solution=verdict.solution)
            for peer, program in programs.items():
                for label, check in CHECKS[peer].items():
                    try:
                        agrees = check(program, solved, Path(folder))
                    except InputError:
                        continue  # The format cannot hold the puzzle.
                    if agrees is not None:
                        outcomes[f"{peer} {label}"][name] = agrees
    for label, results in sorted(outcomes.items()):
        failed = [name for name, agrees in results.items() if not agrees]
        print(
            f"{label:32} {len(results) - len(failed):3} of {len(results):3}", *failed[:4], sep="  "
        )
    for peer in CHECKS.keys() - programs.keys():
        print(f"{peer} was not found")
    return 0 if outcomes and all(all(results.values()) for results in outcomes.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
