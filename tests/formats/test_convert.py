from dataclasses import replace

import pytest
from PIL import Image
from typer.testing import CliRunner

from pipeline.cli import app
from pipeline.formats import FORMATS, encode_puzzle, encode_puzzles, load_png, read_puzzles
from tests.formats.samples import BOTH_WAYS, COLORED, CREDITS, HALF_SOLVED, TINY, meaning

LEVEL = encode_puzzle(TINY, "level")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tiny.txt").write_bytes(LEVEL)
    return tmp_path


def convert(*arguments, stdin=None):
    return CliRunner().invoke(app, ["convert", *arguments], input=stdin, catch_exceptions=False)


@pytest.mark.parametrize("format", BOTH_WAYS)
def test_every_format_goes_through_pipes(format):
    there = convert("-", "-", "--output-format", format, stdin=LEVEL)
    named = ["--input-format", format] if format in ("mk", "nin", "cwd") else []
    back = convert("-", "-", *named, "--output-format", "level", stdin=there.stdout_bytes)
    assert (back.exit_code, back.stdout_bytes, back.stderr) == (0, LEVEL, "")


def test_the_help_names_every_format():
    words = convert("--help").stdout.replace(",", " ").replace(".", " ").split()
    assert set(FORMATS) <= set(words)


@pytest.mark.parametrize("suffix", ["png", "BMP", "gif"])
def test_clues_are_solved_for_an_image_of_the_named_type(suffix):
    assert convert("tiny.txt", f"tiny.{suffix}").exit_code == 0
    with Image.open(f"tiny.{suffix}") as image:
        assert image.format == suffix.upper()
        assert image.convert("L").tobytes() == (255 - TINY.solution.cells * 255).tobytes()


def test_ambiguous_clues_are_not_turned_into_a_guess(here):
    result = convert("-", "out.png", stdin="2x2\nrow:1\nrow:1\ncol:1\ncol:1\n")
    assert result.exit_code == 1
    assert "ambiguous" in result.stderr
    assert not (here / "out.png").exists()


def test_art_is_read_as_build_reads_it_unless_the_format_is_image():
    Image.fromarray(255 - TINY.solution.cells * 255).resize((40, 30), 0).save("big.png")
    art = convert("big.png", "-", "-o", "level", "--set", "ingest.tile_size=10")
    assert (art.stdout_bytes, art.stderr) == (LEVEL, "")
    assert convert("big.png", "-", "-i", "image", "-o", "level").stdout.startswith("30x40\n")


def test_lost_metadata_is_a_warning_and_a_changed_puzzle_a_refusal(here):
    (here / "a.json").write_bytes(encode_puzzle(replace(TINY, metadata=CREDITS), "json"))
    warned = convert("a.json", "a.nin")
    assert warned.exit_code == 0
    assert "warning: a.json: the output cannot hold its title, description" in warned.stderr
    refused = convert("-", "b.nin", stdin=encode_puzzle(COLORED, "json"))
    assert (refused.exit_code, (here / "b.nin").exists()) == (1, False)


def test_a_saved_game_goes_to_xml_and_back(here):
    (here / "game.png").write_bytes(encode_puzzle(HALF_SOLVED, "save"))
    assert convert("game.png", "game.xml").stderr == "Wrote game.xml\n"
    convert("game.xml", "back.png", "--output-format", "save")
    assert load_png("back.png") == HALF_SOLVED


def test_show_solution_solves_and_writes_a_save():
    convert("tiny.txt", "solved.png", "--show-solution")
    assert load_png("solved.png") == TINY


def test_a_set_stays_together_where_it_can_and_is_numbered_elsewhere(here):
    (here / "set.xml").write_bytes(encode_puzzles([TINY, COLORED], "webpbn"))
    convert("set.xml", "set.nonpack")
    assert list(map(meaning, read_puzzles("set.nonpack"))) == [meaning(TINY), meaning(COLORED)]
    convert("set.xml", "one.g")
    assert sorted(path.name for path in here.glob("*.g")) == ["one-p1.g", "one-p2.g"]
    assert convert("set.xml", "-", "-o", "olsak").exit_code == 2


def test_a_folder_keeps_its_layout_and_a_bad_file_costs_only_itself(here):
    (here / "in" / "pets").mkdir(parents=True)
    (here / "in" / "pets" / "cat.TXT").write_bytes(LEVEL)
    (here / "in" / "pets" / "cat.g").write_bytes(encode_puzzle(COLORED, "olsak"))
    (here / "in" / "bad.non").write_text("width x\nheight 1\nrows\ncolumns\n")
    (here / "in" / "README.txt").write_text("Some cats.")
    for _ in range(2):
        result = convert("in", "in/out", "--output-format", "json")
        assert result.exit_code == 1
        assert "in/bad.non:1: expected the width" in result.stderr
        written = sorted(path.relative_to(here).as_posix() for path in here.rglob("*.json"))
        assert written == ["in/out/pets/cat-2.json", "in/out/pets/cat.json"]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["tiny.txt", "tiny.txt", "-o", "char-grid"], 2, "never changed"),
        ([".", ".", "-o", "char-grid"], 1, "never changed"),
        (["tiny.txt", "-"], 2, "--output-format"),
        (["tiny.txt", "a.toml"], 2, "read but not written"),
        (["tiny.txt", "a.g", "-o", "olsack"], 2, "unknown format"),
        (["missing.non", "a.g"], 2, "missing.non: cannot read"),
        (["tiny.txt", "a.g", "-i", "webpbn"], 2, "tiny.txt:1: not valid XML"),
    ],
)
def test_wrong_use_writes_nothing(here, arguments, status, message):
    result = convert(*arguments)
    assert result.exit_code == status
    assert message in result.stderr
    assert [(path.name, path.read_bytes()) for path in here.iterdir()] == [("tiny.txt", LEVEL)]
