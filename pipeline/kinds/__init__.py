"""The kinds of puzzle, by name."""

from importlib import import_module
from typing import cast

from pipeline.errors import InputError
from pipeline.kinds.protocol import Bands, Kind

__all__ = ["KINDS", "Bands", "Kind", "kind_named"]

# Modules are named, not imported, because each brings a compiled solver with it.
KINDS = {"nonogram": "pipeline.kinds.nonogram.kind"}


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise InputError(f"unknown kind of puzzle {name!r}; the kinds are {', '.join(KINDS)}")
    return cast(Kind, import_module(KINDS[name]))
