"""Other tools' files, as those tools and their users write them."""

import csv
import json
import re
import subprocess
from base64 import b64encode
from dataclasses import replace

import brotli
import pytest

from pipeline.errors import InputError
from pipeline.formats import encode_puzzle, format_of, is_puzzle_file, parse_puzzles, read_puzzles
from pipeline.kinds import kind_named
from pipeline.kinds.nonogram.rules import derive
from pipeline.model import Block, Given, Metadata
from tests.formats.samples import DIAMOND, TINY, meaning, read
from tests.pictures import picture

XML_CLUES = """<clues type="rows"><line><count>2</count><count>1</count></line>
<line><count>3</count></line><line/></clues><clues type="columns">
<line><count>1</count></line><line><count>2</count></line>
<line><count>1</count></line><line><count>2</count></line></clues>"""
TINY_FILES = {
    "level": "3x4\nrow:2 1\nrow:3\nrow:0\ncol:1\ncol:2\ncol:1\ncol:2\n",
    "non": "width 4\nheight 3\nrows\n2 1\n3\n0\ncolumns\n1\n2\n1\n2\n",
    "mk": "3 4\n2 1\n3\n0\n#\n1\n2\n1\n2\n",
    "nin": "4 3\n2 1\n3\n0\n1\n2\n1\n2\n",
    "cwd": "3\n4\n2 1\n3\n0\n\n1\n2\n1\n2\n",
    "pattern": "4x3:1/2/1/2/2.1/3/\n",
    "puzzlink": "https://puzz.link/p?nonogram/4/3/1g2g1g2g123i\n",
    "char-grid": "##.#\n.###\n....\n",
    "olsak": ": rows\n2 1\n3\n\n: columns\n1\n2\n1\n2\n: end\n",
    "webpbn": f"<puzzleset><puzzle>\n{XML_CLUES}</puzzle></puzzleset>\n",
    "nonogrid": '[clues]\nrows = """2 1\n3, 0 ; last\n"""\ncolumns = "1, 2, 1, 2"\n',
}
HABITS = {
    "as is": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: f"\ufeff{text}",
    "upper case": str.upper,
    "tabs": lambda text: re.sub(r"(?<=\d) (?=\d)", "\t", text),
    "commas": lambda text: re.sub(r"(?<=\d) (?=\d)", ", ", text),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "blank lines within": lambda text: text.replace("\n", "\n\n"),
    "no last line end": str.rstrip,
}
MEANINGFUL = {("nonogrid", "commas"), ("nonogrid", "CR"), ("olsak", "blank lines within")}


@pytest.mark.parametrize(
    ("format", "habit"), [(f, h) for f in TINY_FILES for h in HABITS if (f, h) not in MEANINGFUL]
)
def test_habits_of_typing_change_nothing(format, habit):
    data = HABITS[habit](TINY_FILES[format]).encode()
    assert meaning(read(data, format)) == meaning(TINY)
    if format not in ("mk", "nin", "cwd"):
        assert format_of(data) == format


@pytest.mark.parametrize("format", ["mk", "nin", "cwd", "pattern", "puzzlink", "char-grid"])
def test_small_formats_are_written_as_specified(format):
    assert encode_puzzle(TINY, format).decode() == TINY_FILES[format]


def test_xml_with_a_doctype_entities_and_set_credits(tmp_path):
    (dtd := tmp_path / "pbn.dtd").write_text("not a DTD: loading this would be an error")
    text = (
        f'<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE pbn SYSTEM "{dtd.as_uri()}">'
        "<puzzleset><title>Set</title><author>Caf\xe9</author>"
        '<puzzle defaultcolor="black"><copyright>&copy; 2004 <![CDATA[&copy;]]></copyright>'
        f'<color name="black" char="X">000</color>{XML_CLUES}</puzzle>'
        "<puzzle><solution><image>|XX.X| |.XXX|\n|....|</image></solution></puzzle></puzzleset>"
    )
    first, second = parse_puzzles(text.encode("latin-1"), "webpbn")
    assert first.metadata == Metadata(author="Café", copyright="© 2004 &copy;")
    assert first.clues == second.clues == TINY.clues


def test_non_takes_blank_lines_as_empty_clues_when_the_count_needs_them():
    text = "width 4\nrows 3\n2,1\n3\n\n\ncolumns\n1\n2\n1\n2\n\ngoal 1101\n0111\n0000\n"
    assert read(text, "non") == TINY


def test_both_colour_dialects_of_non_agree():
    size = "width 2\nheight 1\n"
    keyed = f"{size}color a #ff0000\ncolor b #000000\nrows\n1a,1b\ncolumns\n1a\n1b\n"
    named = f"{size}color red ff0000 %\nrows\nred: 1, black: 1\ncolumns\nred 1\n1\n"
    assert meaning(read(keyed, "non")) == meaning(read(named, "non"))
    assert read(named, "non").clues.rows == ((Block(1, 1), Block(1, 2)),)


def test_olsak_trianogram_with_number_looms_undeclared_body_key():
    text = (
        "#d\n 0:   #FFFFFF white\n k:k #000000 black\n a:a white/black <<\n b:b black\\white ><\n"
        " c:c white\\black <>\n d:d black/white >>\n: rows\na3kb \nc3kd \n"
        ": columns\na2zc \n2k \nb2zd \n"
    )
    assert meaning(read(text, "olsak")) == meaning(DIAMOND)


def test_a_stated_size_tells_stray_blank_lines_from_empty_clues_in_olsak():
    spaced = encode_puzzle(DIAMOND, "olsak").replace(b"\n", b"\n\n")
    assert meaning(read(spaced, "olsak")) == meaning(DIAMOND)
    stray = encode_puzzle(DIAMOND, "olsak").replace(b": rows\n", b": rows\n\n")
    assert meaning(read(stray, "olsak")) == meaning(DIAMOND)
    with pytest.raises(InputError, match="expected 3 rows"):
        read(encode_puzzle(TINY, "olsak").replace(b": rows\n", b": rows\n\n"), "olsak")


def test_blank_lines_at_the_end_of_our_olsak_files_change_nothing():
    puzzle = derive(picture("##../#..."))
    data = encode_puzzle(puzzle, "olsak")
    for variant in (data.rstrip(), data + b"\n\n"):
        assert read(variant, "olsak").clues == puzzle.clues
    with pytest.raises(InputError, match="expected 4 columns"):
        read(data.rstrip()[:-2], "olsak")


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("## #\n ###\n    \n", "##.#/.###/...."),
        ("#\n ##\n", "#../.##"),
        ("1 0 1\n0 1 1\n", "#.#/.##"),
        ("X-X\n-XX\n", "#.#/.##"),
        ("⬛\ufe0f⬜\ufe0f\n⬜⬛\n", "#./.#"),
        ("##\n##\n", "##/##"),
        ("◿◼◺\n◥◼◤\n", "◢#◣/◥#◤"),
    ],
)
def test_char_grids(text, drawn):
    assert meaning(read(text, "char-grid")) == meaning(derive(picture(drawn)))


def woven(document):
    return b"WOVEN-" + b64encode(brotli.compress(json.dumps(document).encode())).rstrip(b"=") + b"-"


def test_all_three_woven_layouts():
    palette = [
        {"ch": "#", "name": "black", "rgb": [0, 0, 0], "color": 7, "corner": None},
        {"ch": " ", "name": "white", "rgb": [255, 255, 255], "color": 0},
    ]
    base = {"clue_style": "Nono", "palette": palette}
    shaped = base | {"shape": {"Square": {"width": 4, "height": 3}}}
    for document in (
        {"solution": base | {"grid": [[7, 0, 0], [7, 7, 0], [0, 7, 0], [7, 7, 0]]}, "id": None},
        {"solution": shaped | {"cells": [7, 7, 0, 7, 0, 7, 7, 7, 0, 0, 0, 0]}},
        {"V0": {"solution": shaped | {"c": "## # ###    "}}},
    ):
        assert read(woven(document) + b"\r\n", "woven") == TINY
    with pytest.raises(InputError, match="triddler"):
        read(woven({"V0": {"solution": base | {"shape": {"Triangular": {}}}}}), "woven")


def test_pattern_givens():
    puzzle = replace(TINY, solution=None, givens=(Given(0, 1, 1),))
    assert encode_puzzle(puzzle, "pattern") == b"4x3:1/2/1/2/2.1/3/,Bk\n"
    assert read("4x3:1/2/1/2/2.1/3/,Bk", "pattern") == puzzle


@pytest.mark.parametrize("givens", [(), ((0, 0),), ((1, 0),), ((0, 24),), ((1, 24),), ((0, 23),)])
def test_tathams_pattern_finds_the_same_solution(program, tmp_path, givens):
    drawn = picture(f"{'#' * 25}/{'#.' * 12}#")
    shown = tuple(Given(row, column, int(drawn.cells[row, column])) for row, column in givens)
    game_id = encode_puzzle(replace(derive(drawn), givens=shown), "pattern").decode().strip()
    options = ["--generate", "1", "--with-solutions", "--save", tmp_path / "game"]
    subprocess.run([program("sgt-pattern"), *options, game_id], check=True)
    assert "S" + "".join(map(str, drawn.cells.flat)) in (tmp_path / "game0").read_text()


def test_every_shared_puzzle_is_read_or_refused_as_a_triddler(shared):
    files = [path for path in (shared / "puzzles").rglob("*.*") if is_puzzle_file(path)]
    assert len(files) >= 102
    for path in files:
        if path.parent.name == "triddler":
            with pytest.raises(InputError, match="triddler"):
                read_puzzles(path)
        else:
            (puzzle,) = read_puzzles(path)
            assert meaning(read(encode_puzzle(puzzle, "olsak"), "olsak")) == meaning(puzzle), path


def test_survey_puzzles_get_their_published_verdicts_and_goals(shared):
    folder = shared / "puzzles" / "survey"
    with (folder / "verdicts.csv").open() as table:
        rows = [row for row in csv.DictReader(table) if row["in_this_folder"] == "yes"]
    # Faase is a test of the search's speed, not of reading.
    rows = [row for row in rows if row["id"].isdigit()]
    assert len(rows) == 11
    for row in rows:
        (puzzle,) = read_puzzles(folder / f"webpbn-{int(row['id']):05}.non")
        verdict = kind_named("nonogram").judge(replace(puzzle, solution=None), 1_000_000)
        published = "line" if row["line_solvable"] == "yes" else row["verdict"]
        assert verdict.status == published.replace("multiple", "ambiguous"), row
        if puzzle.solution and verdict.status.has_one_solution:
            assert verdict.solution == puzzle.solution, row


def test_number_looms_unescaped_text_is_read_as_it_stands():
    text = f"""<?xml version="1.0"?>
<puzzleset>
<puzzle type="grid" backgroundcolor="white" defaultcolor="black">
<source>number-loom</source>
<title>Tom & Jerry &amp; co</title>
<description>1 < 2
and <b>more</b></description>
<author>Ada <ada@example.org></author>
<color name="white" char="<">FFFFFF</color>
<color name="black" char=\""">000000</color>
{XML_CLUES}</puzzle></puzzleset>"""
    puzzle = read(text, "webpbn")
    assert meaning(puzzle) == meaning(TINY)
    assert puzzle.metadata.title == "Tom & Jerry &amp; co"
    assert puzzle.metadata.description == "1 < 2\nand <b>more</b>"
    assert puzzle.metadata.author == "Ada <ada@example.org>"
    assert read(encode_puzzle(puzzle, "webpbn"), "webpbn").metadata == puzzle.metadata
    with pytest.raises(InputError, match="not valid XML"):
        read(text.replace("number-loom", "elsewhere"), "webpbn")


@pytest.mark.parametrize("separator", [",", ";", "\t", " ", "; "])
def test_a_char_grid_from_a_spreadsheet(separator):
    text = "".join(f"{separator.join(row)}\n" for row in ("1101", "0111", "0000"))
    assert meaning(read(text, "char-grid")) == meaning(TINY)


@pytest.mark.parametrize("line_end", ["\n\n", "\r\r\n"])
def test_a_double_spaced_olsak_file_keeps_its_own_empty_lines(line_end):
    text = f"#d\n0:  #FFFFFF white\n1:X #000000 black\n{TINY_FILES['olsak']}"
    assert meaning(read(text.replace("\n", line_end), "olsak")) == meaning(TINY)


def test_olsak_clues_that_are_empty_by_turns_are_not_double_spacing():
    puzzle = read("Dots\n: rows\n\n1\n\n: columns\n\n1\n\n: end\n", "olsak")
    assert meaning(puzzle) == meaning(derive(picture(".../.#./...")))
