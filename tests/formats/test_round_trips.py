import random
from dataclasses import asdict, replace

import pytest

from pipeline.errors import InputError
from pipeline.formats import (
    FORMATS,
    encode_puzzle,
    encode_puzzles,
    format_of,
    lost_in,
    parse_puzzles,
)
from pipeline.kinds.nonogram.rules import derive
from pipeline.model import MAX_COLORS, WHITE, Color, Difficulty, Given, Metadata, Picture
from tests.formats.samples import (
    BOTH_WAYS,
    COLORED,
    CREDITS,
    DIAMOND,
    EVERYTHING,
    HALF_SOLVED,
    TINY,
    meaning,
    random_puzzle,
    read,
    round_trip,
)
from tests.pictures import picture


@pytest.mark.parametrize("format", BOTH_WAYS)
def test_random_puzzles_come_back_the_same(format):
    rng = random.Random(format)
    for number in range(25 if format == "save" else 200):
        puzzle = random_puzzle(rng, FORMATS[format].holds, side=9 if number % 10 else 40)
        data = encode_puzzle(puzzle, format)
        exact = "palette" not in lost_in(puzzle, format)
        assert meaning(read(data, format), exact) == meaning(puzzle, exact), data
        assert format_of(data, FORMATS[format].extension) == format, data


@pytest.mark.parametrize("format", [name for name in BOTH_WAYS if name not in ("save", "non")])
def test_the_largest_puzzle_that_a_format_holds_comes_back(format):
    colors = MAX_COLORS if "color" in FORMATS[format].holds else 1
    palette = (WHITE, *(Color((4 * shade, 0, 0)) for shade in range(colors)))
    cells = [[1] * 256, [column % len(palette) for column in range(256)], [0] * 256]
    puzzle = derive(Picture(cells, palette))
    assert meaning(round_trip(puzzle, format), False) == meaning(puzzle, False)


@pytest.mark.parametrize("format", BOTH_WAYS)
def test_lost_in_names_exactly_what_does_not_come_back(format):
    base = COLORED if "color" in FORMATS[format].holds else derive(picture("RR./.RR"))
    open_board = ((1,) + (2 ** len(base.palette) - 1,) * (base.width - 1),) * base.height
    extras = {"difficulty": HALF_SOLVED.difficulty, "reward": HALF_SOLVED.reward}
    if format == "pack":  # Of a difficulty, it is meant to keep just the score and the grade.
        extras["difficulty"] = Difficulty(12.5, "easy")
    puzzle = replace(base, metadata=CREDITS, progress=open_board, **extras)
    back = round_trip(puzzle, format)
    changed = {key for key, text in asdict(CREDITS).items() if getattr(back.metadata, key) != text}
    changed |= {key for key in (*extras, "progress") if getattr(back, key) != getattr(puzzle, key)}
    if meaning(back) != meaning(puzzle):
        changed.add("palette")
    assert set(lost_in(puzzle, format)) == changed
    assert lost_in(TINY, format) == []


@pytest.mark.parametrize("format", ["json", "save"])
def test_our_own_formats_hold_everything(format):
    assert round_trip(EVERYTHING, format) == EVERYTHING


def test_a_saved_game_goes_to_xml_and_back_whole():
    xml = encode_puzzle(round_trip(HALF_SOLVED, "save"), "webpbn")
    assert b'<solution type="saved"><image>\n|A?[.B].|\n' in xml
    assert round_trip(read(xml, "webpbn"), "save") == HALF_SOLVED


@pytest.mark.parametrize("format", BOTH_WAYS)
@pytest.mark.parametrize(
    ("feature", "puzzle", "named"),
    [
        ("color", COLORED, "several colours"),
        ("triangles", DIAMOND, "triangle caps"),
        ("givens", replace(TINY, givens=(Given(0, 1, 1),)), "givens"),
    ],
)
def test_a_feature_is_kept_or_refused_by_name(format, feature, puzzle, named):
    if feature in FORMATS[format].holds:
        assert meaning(round_trip(puzzle, format), False) == meaning(puzzle, False)
    else:
        with pytest.raises(InputError, match=f"cannot hold {named}"):
            encode_puzzle(puzzle, format)


@pytest.mark.parametrize("format", ["image", "char-grid", "woven"])
def test_a_picture_format_needs_the_solution(format):
    with pytest.raises(InputError, match="only clues"):
        encode_puzzle(replace(TINY, solution=None), format)


def test_an_unused_colour_does_not_keep_a_puzzle_out_of_a_mono_format():
    puzzle = derive(Picture(TINY.solution.cells * 2, COLORED.palette))
    assert round_trip(puzzle, "nin").clues == TINY.clues


@pytest.mark.parametrize("format", ["webpbn", "non"])
def test_a_set_keeps_its_puzzles_apart(format):
    puzzles = [replace(TINY, metadata=Metadata(title="One")), COLORED]
    back = parse_puzzles(encode_puzzles(puzzles, format), format)
    assert list(map(meaning, back)) == list(map(meaning, puzzles))
    assert [puzzle.metadata.title for puzzle in back] == ["One", ""]


@pytest.mark.parametrize("format", ["webpbn", "non", "olsak", "woven", "json"])
@pytest.mark.parametrize(
    "title", ["#d", ": rows", "rows", "====", "size: 9", "]]>&#10;", '"', "#t"]
)
def test_a_title_stays_text(format, title):
    back = round_trip(replace(TINY, metadata=Metadata(title=title)), format)
    assert (back.metadata.title, back.clues) == (title, TINY.clues)


def test_the_page_shows_the_title_as_text_and_spoils_nothing():
    page = encode_puzzle(HALF_SOLVED, "html").decode()
    assert "<h1>Tom &amp; &quot;Jerry&quot; &lt;3</h1>" in page
    assert "Two lines" not in page
    assert encode_puzzle(replace(COLORED, solution=None), "svg").decode() in page
