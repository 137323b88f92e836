"""Which format a file is in, and whether it is meant as a puzzle at all."""

import re
from codecs import BOM_UTF8
from io import BytesIO
from os import PathLike
from pathlib import Path

from pipeline.errors import InputError
from pipeline.formats.png_chunks import SIGNATURE, has_level, is_level_png
from pipeline.formats.table import FORMATS

PACK_SIGNATURE = b"GPAK"
_HEAD = 1 << 16

# How files begin, or what they hold, for `.txt` files and for input with no telling name.
_SIGNS = {
    "mosaic": rb"(?im)\A\d+(x\d+)?(h\d)?:[0-9a-z]+[ \t]*$",
    "pattern": rb"(?i)\A\d+x\d+:",
    "level": rb"(?im)\A\d+[ \t]*(x|\xc3\x97)[ \t]*\d+[ \t]*$|^[ \t]*(row|col)[ \t]*:[ \t]*\d",
    "slide": rb"(?im)^[ \t]*(key|goal|long.?axis)[ \t]*[:=][ \t]*[\w*@, ]{1,8}$",
    "woven": rb"\AWOVEN-",
    "puzzlink": rb"(?i)\Ahttps?://\S+\?nonogram/",
    "json": rb'\A\{\s*"',
    "webpbn": rb"(?i)\A<(\?xml|!doctype|puzzle)",
    "nonogrid": rb"(?im)^[ \t]*\[clues\]",
    "non": rb"(?ims)\A(?=.*^[ \t]*rows\b[ \t\d]*$)(?=.*^[ \t]*columns\b[ \t\d]*$)",
    "olsak": rb"(?im)^:[ \t]*rows|^#[dt][ \t]*\n[ \t]*(#d|\S:)",
}
_NOTES = re.compile(
    r"(?i)(read_?me|licen[cs]e|copying|credits|authors|changelog|notice|requirements)\b"
)


def format_for_suffix(suffix: str) -> str | None:
    """The format that an extension stands for."""
    return next((name for name, f in FORMATS.items() if suffix.lower() in f.extensions), None)


def format_of(data: bytes, suffix: str = "") -> str:
    """The format of a file's contents, given its extension if it has one."""
    if data.startswith(SIGNATURE):
        return "save" if has_level(BytesIO(data)) else "image"
    if data.startswith(PACK_SIGNATURE) and b"\0" in data[:8]:
        return "pack"
    if (named := format_for_suffix(suffix)) and named != "level":
        return named
    if data.startswith((b"GIF87a", b"GIF89a")) or (data[:2] == b"BM" and b"\0" in data[:16]):
        return "image"
    head = _trimmed(data[:_HEAD])
    if signed := _by_sign(head):
        return signed
    numbers = re.fullmatch(rb"\d+([ \t,]+\d+)?[ \t]*\n[\d\s,#]*", head)
    if not named and numbers and len({len(line.strip()) for line in head.splitlines()}) > 1:
        raise InputError("these numbers could be mk, nin or cwd; name the format")
    return "char-grid"


def is_puzzle_file(path: str | PathLike[str]) -> bool:
    """Whether a file found in a folder is meant as a puzzle, however broken.

    Art is not, nor is what plainly belongs to another tool. Doubt counts as yes, so that a damaged
    puzzle is reported rather than skipped.
    """
    file = Path(path)
    name = format_for_suffix(file.suffix)
    if name is None or not FORMATS[name].readable:
        return False
    if name == "image":
        return is_level_png(file)
    if (is_foreign := _FOREIGN.get(file.suffix.lower())) is None:
        return True
    try:
        with file.open("rb") as stream:
            head = _trimmed(stream.read(_HEAD))
    except OSError:
        return True
    if name == "level" and _NOTES.match(file.stem) and not _by_sign(head):
        return False
    return not head or not is_foreign(head)


def _trimmed(head: bytes) -> bytes:
    return re.sub(rb"\r\n?", b"\n", head.removeprefix(BOM_UTF8).lstrip())


def _by_sign(head: bytes) -> str | None:
    return next((name for name, sign in _SIGNS.items() if re.search(sign, head)), None)


def _is_prose(head: bytes) -> bool:
    if _by_sign(head):
        return False
    text = head.decode(errors="replace")
    lengths = [len(line) for line in text.splitlines() if line]
    if len(lengths) > 2 and len(set(lengths)) == 1:
        return False
    # A grid's letters seldom make words: its usual ones have no vowel among them.
    words = map(set, re.findall(r"[^\W\d_]{3,}", text.lower()))
    return any(len(word) >= 3 and (word & set("aeiou") or max(word) > "z") for word in words)


def _is_foreign_json(head: bytes) -> bool:
    if re.search(rb'"gridpress-level"|"clues"\s*:', head):
        return False
    # A level that was cut off before it could name its format is still ours.
    if b'{"format":"gridpress-level"'.startswith(b"".join(head.split())):
        return False
    return head.startswith((b"{", b"[", b"//", b"/*"))


def _is_foreign_xml(head: bytes) -> bool:
    markup = re.sub(rb"(?s)<!--.*?(-->|\Z)", b"", head)
    root = re.search(rb"<([A-Za-z_][\w:.-]*)[\s/>]", markup)
    return root is not None and not re.search(rb"(?i)<(puzzle|clues)|<!doctype pbn", markup)


def _is_foreign_toml(head: bytes) -> bool:
    return not re.search(rb"(?im)^[ \t]*(\[clues|(rows|columns)[ \t]*=[ \t]*[\"'])", head)


def _is_makefile(head: bytes) -> bool:
    return not head[:1].isdigit() and bool(re.search(rb"[:=]|include ", head))


_FOREIGN = {
    ".txt": _is_prose,
    ".json": _is_foreign_json,
    ".xml": _is_foreign_xml,
    ".toml": _is_foreign_toml,
    ".mk": _is_makefile,
}
