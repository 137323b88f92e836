"""Settings of the printable book."""

from pipeline.section import Section


class BookSettings(Section):
    strict: bool = False
    """Fail the build if the book breaks a print rule or leaves a puzzle out, not just warn."""
