"""The parts of each kind of puzzle that files need, without its compiled solver."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from pipeline.errors import InputError
from pipeline.formats.text import quoted
from pipeline.model import Puzzle

if TYPE_CHECKING:
    from pipeline.drawing import Drawing


class _Modules(NamedTuple):
    rules: str
    draw: str
    clues_json: str


_KINDS = {
    "nonogram": _Modules(
        "pipeline.kinds.nonogram.rules",
        "pipeline.kinds.nonogram.draw",
        "pipeline.formats.nonogram_json",
    )
}


def _modules(kind: str) -> _Modules:
    if kind not in _KINDS:
        raise InputError(f"unknown kind of puzzle {quoted(kind)}; known are {', '.join(_KINDS)}")
    return _KINDS[kind]


def clues_json(kind: str) -> ModuleType:
    """The module with the kind's `clues_to_json` and `clues_from_json`."""
    return import_module(_modules(kind).clues_json)


def validate(puzzle: Puzzle) -> None:
    import_module(_modules(puzzle.kind).rules).validate(puzzle)


def draw(puzzle: Puzzle, show: Literal["puzzle", "solution", "progress"] = "puzzle") -> "Drawing":
    from pipeline.drawing import Style

    return cast("Drawing", import_module(_modules(puzzle.kind).draw).draw(puzzle, Style(show=show)))
