"""What every kind of puzzle provides, so that shared code never branches on a kind's name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from pipeline.model import Cell, Difficulty, Edit, Hint, Picture, Puzzle, Suggestion, Verdict

if TYPE_CHECKING:
    from pipeline.drawing import Drawing, Style

Bands = tuple[float, float, float]
"""The scores at which `medium`, `hard` and `expert` begin."""


class Kind(Protocol):
    """A module in `kinds/` with these functions is a kind."""

    def derive(self, picture: Picture) -> Puzzle:
        """The puzzle whose solution is the picture."""

    def validate(self, puzzle: Puzzle) -> None:
        """Raise `InputError` if the clues are malformed, or a stored solution breaks them."""

    def judge(self, puzzle: Puzzle, budget: int) -> Verdict:
        """The puzzle's status, within a budget of search steps."""

    def suggest(
        self, puzzle: Puzzle, locked: frozenset[Cell], *, few: int | None = None, jobs: int = 1
    ) -> Sequence[Suggestion]:
        """Every one-cell edit of the solution that leaves fewer cells open, best first.

        With `few`, just that many; then a very large picture has only some of its edits tried.
        """

    def repair(
        self, puzzle: Puzzle, max_edits: int, locked: frozenset[Cell]
    ) -> tuple[Puzzle, tuple[Edit, ...]] | None:
        """The puzzle made fair by the fewest edits found, or None if `max_edits` are too few."""

    def reveal(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle made fair by adding givens, none of which it can do without."""

    def grade(self, puzzle: Puzzle, bands: Bands) -> Difficulty:
        """The difficulty of a puzzle that has one solution, and holds it."""

    def explain(self, puzzle: Puzzle, *, unique: bool = False) -> Sequence[Hint]:
        """The steps that solve the puzzle, as far as logic goes.

        If its stored solution is proven `unique`, they go on through steps that only search finds.
        """

    def draw(self, puzzle: Puzzle, style: "Style") -> "Drawing":
        """The puzzle as shapes."""
