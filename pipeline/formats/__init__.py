"""Puzzle files in and out. `table` lists the formats; each has a module, loaded on first use."""

from pipeline.formats.detect import format_for_suffix, format_of, is_puzzle_file
from pipeline.formats.png_chunks import is_level_png
from pipeline.formats.reading import load_png, parse_puzzles, read_puzzles
from pipeline.formats.table import FORMATS, Format, format_named
from pipeline.formats.writing import (
    check_fit,
    encode_puzzle,
    encode_puzzles,
    encode_save,
    lost_in,
    save_png,
)

__all__ = [
    "FORMATS",
    "Format",
    "check_fit",
    "encode_puzzle",
    "encode_puzzles",
    "encode_save",
    "format_for_suffix",
    "format_named",
    "format_of",
    "is_level_png",
    "is_puzzle_file",
    "load_png",
    "lost_in",
    "parse_puzzles",
    "read_puzzles",
    "save_png",
]
