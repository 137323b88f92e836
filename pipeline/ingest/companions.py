"""The files that lie beside art and tell about it: masks, sheet data and metadata."""

import os
import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pipeline.errors import InputError
from pipeline.ingest.atlas import ATLAS_SUFFIXES, Atlas, is_atlas, read_atlases
from pipeline.ingest.credits import EVERY_FILE, Credits, credit_key, read_credits
from pipeline.ingest.source import Credit

T = TypeVar("T")

_METADATA_NAMES = ("metadata.csv", "metadata.tsv", "metadata.yml", "metadata.yaml")
_TILE = re.compile(r"-([fp]\d+|r\d+c\d+|f\d+-r\d+c\d+)|/.+")


@dataclass(slots=True)
class _Folder:
    names: dict[str, str]
    """File names, by their lower case."""
    atlases: dict[Path, Atlas] = field(default_factory=dict)


class Companions:
    """Looks at each folder, and reads each companion file, only once.

    A companion that cannot be read is noted in `problems`, and its art is read without it.
    """

    def __init__(self) -> None:
        self.problems: dict[Path, InputError] = {}
        self._folders: dict[Path, _Folder] = {}
        self._atlases: dict[Path, list[Atlas]] = {}
        self._credits: dict[Path, tuple[Credits, list[str]]] = {}
        self._tables: dict[tuple[Path, Path], list[tuple[Path, str]]] = {}

    def mask(self, art: Path) -> Path | None:
        return self._beside(art.parent, f"{art.stem}.mask.png")

    def atlases_in(self, data_file: Path) -> list[Atlas]:
        if data_file not in self._atlases:
            self._atlases[data_file] = self._read(read_atlases, data_file) or []
        return self._atlases[data_file]

    def atlas(self, art: Path, data_file: Path | None) -> Atlas | None:
        """The art's geometry, from the named data file or else from one in its folder."""
        if data_file is None:
            return self._folder(art.parent).atlases.get(art)
        atlases = self.atlases_in(data_file)
        own = (atlas for atlas in atlases if atlas.image.name == art.name)
        return next(own, atlases[0] if atlases else None)

    def credits(
        self, art: Path, root: Path, named: Path | None
    ) -> tuple[Credit, tuple[tuple[str, Credit], ...]]:
        """The art's metadata and its tiles', from `root` down; the nearest file wins."""
        tables = [*self._tables_above(art.parent, root)]
        if named:
            below = (art.parent.relative_to(root), Path(os.path.relpath(art.parent, named.parent)))
            tables += [(named, prefix) for prefix in dict.fromkeys(["", *map(_prefix, below)])]
        for suffix in (".yml", ".yaml"):
            sidecar = self._beside(art.parent, art.stem + suffix)
            if sidecar and art.stem.lower() != "gridpress":
                tables.append((sidecar, ""))
        shared: Credit = ()
        own: Credit = ()
        tiles = []
        for path, prefix in tables:
            credits, keys = self._table(path)
            stem, name = credit_key(prefix + art.stem), credit_key(prefix + art.name)
            if path.stem == art.stem:
                own += credits.get(EVERY_FILE, ())
            else:
                shared += credits.get(EVERY_FILE, ())
            own += credits.get(stem, ()) + credits.get(name, ())
            # Tiles' keys go on with "-" or "/", both of which sort before "0".
            for key in keys[bisect_left(keys, stem + "-") : bisect_left(keys, stem + "0")]:
                if _TILE.fullmatch(suffix := key[len(stem) :]):
                    tiles.append((suffix, credits[key]))
        return shared + own, tuple(tiles)

    def _tables_above(self, folder: Path, root: Path) -> list[tuple[Path, str]]:
        """The metadata files from `root` down to a folder, each with its way to that folder."""
        if (folder, root) not in self._tables:
            downwards = [folder, *folder.parents][len(folder.relative_to(root).parts) :: -1]
            self._tables[folder, root] = [
                (path, _prefix(folder.relative_to(above)))
                for above in downwards
                for name in _METADATA_NAMES
                if (path := self._beside(above, name))
            ]
        return self._tables[folder, root]

    def _table(self, path: Path) -> tuple[Credits, list[str]]:
        if path not in self._credits:
            credits = self._read(read_credits, path) or {}
            self._credits[path] = credits, sorted(credits)
        return self._credits[path]

    def _beside(self, folder: Path, name: str) -> Path | None:
        found = self._folder(folder).names.get(name.lower())
        return folder / found if found else None

    def _folder(self, path: Path) -> _Folder:
        if path not in self._folders:
            names = sorted(next(os.walk(path), ("", [], []))[2])
            folder = self._folders[path] = _Folder({name.lower(): name for name in names})
            for lower, name in folder.names.items():
                if lower.endswith(ATLAS_SUFFIXES) and lower[0] != "." and is_atlas(path / name):
                    folder.atlases |= {each.image: each for each in self.atlases_in(path / name)}
        return self._folders[path]

    def _read(self, reader: Callable[[Path], T], path: Path) -> T | None:
        try:
            return reader(path)
        except InputError as error:
            self.problems[path] = error
            return None


def _prefix(folder: Path) -> str:
    return "".join(f"{part}/" for part in folder.parts)
