from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from pipeline.model import MONO
from tests.art.reading import BLACK, BLUE, CLEAR, KEY, MAGENTA, RED, WHITE, drawn, records, shape

GREY, OFF_WHITE = (34, 35, 35, 255), (240, 246, 240, 255)


@pytest.mark.parametrize(
    ("ink", "ground"),
    [
        (BLACK, WHITE),
        (WHITE, BLACK),
        (WHITE, CLEAR),
        (BLACK, CLEAR),
        (BLACK, (9, 9, 9, 0)),
        ((0, 0, 0, 90), CLEAR),
        (RED, WHITE),
        (WHITE, BLUE),
        (OFF_WHITE, GREY),
        (GREY, OFF_WHITE),
        (WHITE, MAGENTA),
        (BLACK, MAGENTA),
        ((120, 120, 120, 255), (126, 126, 126, 255)),
    ],
)
def test_one_ink_gives_the_figure_and_never_its_negative(read, ink, ground):
    record = read(drawn(KEY, ink, ground))
    assert (shape(record), record.art.palette) == (KEY, MONO)


@pytest.mark.parametrize(
    "text",
    [
        "#####/#...#/#.#.#/#...#/#####",
        "########/#......#/#.##...#/#.###..#/#..###.#/#...##.#/#......#/########",
        "##.##/#####/#####/.###./#.#.#",
        "#./.#",
    ],
)
def test_black_stays_the_ink_unless_it_is_plainly_the_ground(read, text):
    assert shape(read(drawn(text))) == text


@pytest.mark.parametrize("seed", range(40))
def test_on_white_a_bmp_reads_as_the_older_generator_reads_it(read, seed):
    random = np.random.default_rng(seed)
    black = random.random(random.integers(2, 11, 2)) < random.uniform(0.3, 1.1)
    black[0, 0] = True
    black = black.repeat(1 + seed % 2, 0).repeat(1 + seed % 2, 1)
    red = np.where(black, random.integers(0, 10, black.shape), 255).astype(np.uint8)
    record = read(Image.fromarray(red).convert("RGB"), "art.bmp", background="white")
    assert np.array_equal(record.art.cells, red < 10)


def test_a_key_colour_is_background_even_where_the_figure_holds_the_border(read):
    record = read(drawn("RRRRRR/RR..BB/RR..BB/RRRRBB/BBRBBR", ground=MAGENTA))
    assert shape(record) == "######/##..##/##..##/######/######"
    assert record.art.palette[0].rgb == (255, 255, 255)
    assert Image.open(BytesIO(record.reward)).getpixel((2, 1)) == CLEAR


def test_white_inside_a_black_outline_keeps_its_detail(read):
    record = read(drawn(".#####./#WWWWW#/#W#W#W#/#WWWWW#/.#####.", ground=CLEAR))
    assert shape(record) == ".#####./#.....#/#.#.#.#/#.....#/.#####."


def test_white_ink_on_transparent_gets_a_paper_that_shows_it(read):
    paper, *inks = read(drawn("..R../.WWW./WWRWW/.WWW.", ground=CLEAR)).art.palette
    assert [ink.name for ink in inks] == ["white", "red"]
    assert paper.rgb != (255, 255, 255)


def test_a_full_bleed_tile_leaves_its_commonest_colour_blank(read):
    record = read(drawn("RRGGBB/BGGGGR/BGGGGR/RGGGGB/GRBBRW"))
    assert shape(record) == "##..##/#....#/#....#/#....#/.#####"


def test_the_decision_is_reported_and_can_be_overridden_for_one_input(tmp_path):
    for name in "ab":
        drawn(KEY, WHITE, BLACK).save(tmp_path / f"{name}.png")
    plain, overridden = records(tmp_path, {"path": tmp_path / "b.png", "background": "White"})
    assert plain.decisions == ("background #000000 (border)", "mono: one ink")
    assert overridden.decisions[0] == "background #ffffff (as set)"
    assert np.array_equal(overridden.art.cells, 1 - plain.art.cells)


@pytest.mark.parametrize("zoom", [2, 3, 5, 10, 16])
def test_enlarged_pixel_art_is_found(read, zoom):
    record = read(drawn(KEY, zoom=zoom))
    assert (shape(record), record.decisions[0]) == (KEY, f"{zoom} pixels a cell")
    assert read(drawn(KEY, zoom=zoom), tile_size="1").art.width == 9 * zoom


def test_blocks_are_found_inside_a_border(read):
    text = "#..#.#.##/.###.#..#/##.#####./.###..#.#/#...#..##/##.#.##.#"
    framed = Image.new("RGBA", (29, 20))
    framed.paste(drawn(text, ground=CLEAR, zoom=3), (1, 1))
    assert shape(read(framed)) == text


@pytest.mark.parametrize(
    "text", ["##../##../..##/..##", "....../....../..##../..##../....../......"]
)
def test_small_blocky_art_is_not_taken_for_an_enlargement(read, text):
    assert shape(read(drawn(text))) == text


def test_a_tile_size_that_does_not_divide_the_picture_is_refused(read):
    reason = read(drawn(KEY, zoom=10), tile_size=7).reason
    assert "90x60" in reason
    assert "tile_size" in reason


def test_crop_trims_empty_margins(read):
    assert shape(read(drawn("....../.##.../..#.#./......"), crop="yes")) == "##../.#.#"


def test_real_white_on_black_sprites_match_their_transparent_twins(shared):
    folder = shared / "art/sprites-1bit"
    twins = [records(folder / name) for name in ("white-on-black", "white-on-transparent")]
    assert sum(a.art == b.art for a, b in zip(*twins, strict=True)) >= 18


def test_real_enlargements_match_their_original(shared):
    logos = records(shared / "art/upscaled/veil_logo_*.png")
    assert (len(logos), len({record.art for record in logos})) == (4, 1)
