"""The default typeface: Fira Sans (SIL Open Font License), with Latin, Greek and Cyrillic."""

from importlib.resources import files
from pathlib import Path

FAMILY = "Fira Sans"


def font_file(*, bold: bool) -> Path:
    name = "FiraSans-SemiBold.ttf" if bold else "FiraSans-Regular.ttf"
    return Path(str(files("fontpkg_fira_sans") / "files" / name))
