"""Gridpress turns folders of art into graded, verified puzzle packs.

The names in `__all__` are the public API; every module below this one is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pipeline.errors import GridpressError
from pipeline.version import __version__

if TYPE_CHECKING:
    from pipeline.api import build_pack, check_files, disambiguate_file, solve_file
    from pipeline.formats import is_level_png, load_png, save_png

__all__ = [
    "GridpressError",
    "__version__",
    "build_pack",
    "check_files",
    "disambiguate_file",
    "is_level_png",
    "load_png",
    "save_png",
    "solve_file",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `gridpress --help` does not wait for NumPy.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(
        import_module("pipeline.formats" if name.endswith("_png") else "pipeline.api"), name
    )


def __dir__() -> list[str]:
    return __all__
