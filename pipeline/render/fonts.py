"""Measuring text, and choosing for each character a font that has it."""

import struct
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from pipeline.drawing import Text
from pipeline.errors import ConfigError
from pipeline.render.typeface import font_file

STAND_IN = "?"
"""What is printed for a character that no font has."""


@dataclass(frozen=True, eq=False)
class Face:
    """One font file, registered with ReportLab under `name`."""

    name: str
    data: bytes
    widths: dict[str, float]
    """The advance of each character that it has, as a share of the text's size."""


class Fonts:
    """The built-in typeface, backed by further fonts."""

    def __init__(self, fallbacks: Sequence[Path] = ()) -> None:
        self.regular = _load(font_file(bold=False))
        self.bold = _load(font_file(bold=True))
        self.fallbacks = tuple(_load(path) for path in fallbacks)
        self._widths: dict[tuple[str, bool], float] = {}

    def face_for(self, character: str, bold: bool) -> Face | None:
        faces = (self.bold if bold else self.regular, *self.fallbacks)
        return next((face for face in faces if character in face.widths), None)

    def missing(self, text: str, bold: bool) -> list[str]:
        """The characters that no font has."""
        if text.isascii():
            return []
        return [character for character in text if not self.face_for(character, bold)]

    def printable(self, text: str, bold: bool) -> str:
        """The text with a stand-in for each character that would print as a box."""
        return text.translate(dict.fromkeys(map(ord, self.missing(text, bold)), STAND_IN))

    def runs(self, text: str, bold: bool) -> list[tuple[Face, str]]:
        """The text, cut wherever the font changes."""
        runs = groupby(self.printable(text, bold), lambda glyph: self.face_for(glyph, bold))
        return [(face, "".join(run)) for face, run in runs if face]

    def width(self, text: str, size: float, bold: bool = False) -> float:
        if (text, bold) not in self._widths:
            advances = (face.widths[glyph] for face, run in self.runs(text, bold) for glyph in run)
            self._widths[text, bold] = sum(advances)
        return self._widths[text, bold] * size

    def extent(self, text: Text) -> tuple[float, float]:
        """Where a text starts and ends along its baseline, measured from its anchor."""
        width = self.width(text.text, text.size, text.bold)
        before = {"start": 0, "middle": width / 2, "end": width}[text.anchor]
        return -before, width - before


def plain(text: str) -> str:
    """Users' text as one line of composed characters, without any that have no shape."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(
        character
        for character in spaced
        if unicodedata.category(character) not in ("Cc", "Cf", "Cs")
        and not "\ufe00" <= character <= "\ufe0f"
    )


def _load(path: Path) -> Face:
    try:
        return _face(path.read_bytes())
    except OSError as error:
        raise ConfigError(f"cannot read this font: {error.strerror}", path) from error
    except (TTFError, struct.error, LookupError, ValueError, AssertionError) as error:
        raise ConfigError(
            "this font cannot be embedded. Use a .ttf or .ttc file with TrueType outlines, "
            f"whose licence flags allow embedding ({error})",
            path,
        ) from error


@lru_cache(maxsize=16)
def _face(data: bytes) -> Face:
    name = sha256(data).hexdigest()[:16]
    font = TTFont(name, BytesIO(data))
    pdfmetrics.registerFont(font)
    face = font.face
    present = (code for code, glyph in face.charToGlyph.items() if glyph)
    return Face(name, data, {chr(code): face.charWidths.get(code, 0) / 1000 for code in present})
