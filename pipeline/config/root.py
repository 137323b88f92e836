"""The whole config."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from pipeline.config.book import BookSettings
from pipeline.config.curate import CurateSettings
from pipeline.config.emit import EmitSettings
from pipeline.config.gate import GateSettings
from pipeline.config.ingest import IngestSettings
from pipeline.config.report import ReportSettings
from pipeline.config.solving import DisambiguateSettings, GradeSettings, SolveSettings
from pipeline.kinds import KINDS
from pipeline.model import Metadata
from pipeline.section import AnyCase, ConfigPath, OneOrMore, Section

KindName = Literal[*KINDS]  # type: ignore[valid-type]


class PackSettings(Section):
    title: str = ""
    """The pack's title, for the manifest, the report and the book."""
    description: str = ""
    """A few words on the pack."""
    author: str = ""
    """The pack's author, and that of each level that names none."""
    license: str = ""
    """The pack's licence, and that of each level that names none."""
    copyright: str = ""
    """The pack's copyright notice."""

    @property
    def metadata(self) -> Metadata:
        return Metadata(**self.model_dump())


class Config(Section):
    """A Gridpress config."""

    extends: OneOrMore[ConfigPath] = ()
    """Configs to start from. Sections merge key by key; a list replaces the one it inherits."""
    output: ConfigPath = Path("output")
    """The folder that the pack is written to."""
    kind: AnyCase[KindName] = "nonogram"
    """The kind of puzzle to make from art."""
    pack: PackSettings = Field(default_factory=PackSettings)
    ingest: IngestSettings = Field(default_factory=IngestSettings)
    solve: SolveSettings = Field(default_factory=SolveSettings)
    disambiguate: DisambiguateSettings = Field(default_factory=DisambiguateSettings)
    grade: GradeSettings = Field(default_factory=GradeSettings)
    gate: GateSettings = Field(default_factory=GateSettings)
    curate: CurateSettings = Field(default_factory=CurateSettings)
    emit: EmitSettings = Field(default_factory=EmitSettings)
    report: ReportSettings = Field(default_factory=ReportSettings)
    book: BookSettings = Field(default_factory=BookSettings)
