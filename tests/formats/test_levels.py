"""Our own formats: the text level, the JSON level and the PNG save."""

import json
import random
import re
import subprocess
import sys
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

from pipeline.errors import InputError
from pipeline.formats import (
    encode_puzzle,
    encode_save,
    is_level_png,
    is_puzzle_file,
    load_png,
    read_puzzles,
    save_png,
)
from pipeline.formats.png_chunks import with_level
from pipeline.kinds.nonogram.rules import derive
from pipeline.model import Metadata
from tests.formats.samples import EVERYTHING, ONE_PIXEL_PNG, TINY, read
from tests.pictures import picture

ROOT = Path(__file__).parents[2]
GOLDEN = ROOT / "tests" / "golden" / "levels"
AS_TEXT = replace(
    EVERYTHING, solution=None, metadata=Metadata(), difficulty=None, progress=None, reward=None
)


def pixels(png):
    return Image.open(BytesIO(png)).convert("RGB").tobytes()


def test_a_black_and_white_level_is_rows_by_columns_and_nothing_else():
    assert encode_puzzle(TINY, "level") == (
        b"3x4\nrow:2 1\nrow:3\nrow:0\ncol:1\ncol:2\ncol:1\ncol:2\n"
    )


def test_an_empty_column_labelled_row_is_read_by_position():
    assert read("1x2\nrow:1\nrow:0\ncol:1\n", "level").clues == derive(picture(".#")).clues


@pytest.mark.parametrize(
    ("name", "puzzle"),
    [("level-1.txt", AS_TEXT), ("level-1.json", EVERYTHING), ("save-1.png", EVERYTHING)],
)
def test_released_files_are_still_read(name, puzzle):
    assert read_puzzles(GOLDEN / name) == [puzzle]


@pytest.mark.parametrize(("name", "format"), [("level-1.txt", "level"), ("level-1.json", "json")])
def test_written_files_are_as_released(name, format):
    assert encode_puzzle(EVERYTHING, format) == (GOLDEN / name).read_bytes()


def test_json_skips_unknown_keys_but_refuses_a_later_version():
    level = json.loads(encode_puzzle(TINY, "json"))
    assert read(json.dumps(level | {"music": "on"}), "json") == TINY
    with pytest.raises(InputError, match="version 2"):
        read(json.dumps(level | {"version": 2}), "json")


def test_a_save_is_an_ordinary_png_with_its_text_before_the_pixels(tmp_path):
    save_png(EVERYTHING, path := tmp_path / "save.png")
    data = path.read_bytes()
    assert data.index(b"zTXtlevelData\0") < data.index(b"IDAT")
    with Image.open(path) as image:
        assert image.info["levelData"].encode("ascii") == encode_puzzle(EVERYTHING, "json")
    assert is_level_png(path)
    assert load_png(path) == EVERYTHING


def test_a_save_shows_the_solution_or_progress_only_when_it_should():
    unsolved = pixels(encode_save(replace(TINY, solution=None)))
    assert pixels(encode_save(TINY)) == unsolved
    solved = pixels(encode_save(TINY, show_solution=True))
    started = pixels(encode_save(replace(TINY, progress=((2, 3, 3, 3),) + ((3,) * 4,) * 2)))
    assert len({unsolved, solved, started}) == 3


def test_pillow_opens_a_save_whose_text_is_past_its_chunk_limit():
    puzzle = replace(TINY, reward=ONE_PIXEL_PNG + random.Random(1).randbytes(1_600_000))
    data = encode_save(puzzle)
    assert pixels(data) == pixels(encode_save(TINY))
    assert read(data, "save") == puzzle


@pytest.mark.parametrize("add", ["add_text", "add_itxt"])
@pytest.mark.parametrize("zipped", [False, True])
def test_a_plain_text_level_in_any_text_chunk_is_a_save(add, zipped):
    info, file = PngImagePlugin.PngInfo(), BytesIO()
    getattr(info, add)("levelData", encode_puzzle(TINY, "level").decode(), zip=zipped)
    Image.new("L", (1, 1)).save(file, "PNG", pnginfo=info)
    assert read(file.getvalue(), "save").clues == TINY.clues


def test_a_chunk_after_the_pixels_is_found():
    chunk = with_level(ONE_PIXEL_PNG, encode_puzzle(TINY, "json"))[33 : 33 - len(ONE_PIXEL_PNG)]
    assert read(ONE_PIXEL_PNG[:-12] + chunk + ONE_PIXEL_PNG[-12:], "save") == TINY


@pytest.mark.parametrize(
    "damage",
    [
        lambda png: png[:70] + bytes([png[70] ^ 1]) + png[71:],
        lambda png: png[:70],
        lambda png: png[:33] + b"\x7f" + png[34:],
        lambda png: png.replace(b"zTXt", b"zTXu"),
        lambda png: png.replace(b"zTXt", b"zT\0t"),
    ],
)
def test_a_damaged_chunk_is_an_error_and_never_art(tmp_path, damage):
    (path := tmp_path / "save.png").write_bytes(damage(encode_save(TINY)))
    assert is_puzzle_file(path)
    with pytest.raises(InputError, match=r"save\.png: the levelData chunk is damaged"):
        read_puzzles(path)


def test_plain_art_is_no_save(tmp_path):
    (path := tmp_path / "art.png").write_bytes(ONE_PIXEL_PNG)
    assert not is_level_png(path)
    with pytest.raises(InputError, match="no levelData"):
        load_png(path)


def test_reading_does_not_load_the_solver():
    code = (
        "import sys; from pipeline.formats import *; "
        "[entry.load() for entry in FORMATS.values() if entry.readable]; "
        f"load_png({str(GOLDEN / 'save-1.png')!r}); print('numba' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout == "False\n", run.stderr


def test_the_examples_in_the_manual_are_what_is_written():
    manual = (ROOT / "docs" / "levels.md").read_text(encoding="utf-8")
    examples = re.findall(r"(?s)```(text|json)\n(.*?)```", manual)
    assert len(examples) == 3
    for language, text in examples:
        format = "level" if language == "text" else "json"
        assert encode_puzzle(read(text, format), format).decode() == text
