"""Clues as lines of numbers, which most nonogram formats are at heart."""

from collections.abc import Callable, Iterable, Sequence

from pipeline.errors import InputError
from pipeline.formats.text import Line, read_lines, whole_number, words
from pipeline.model import MAX_SIDE, Block, Clue, LineClues

ClueReader = Callable[[str], Clue]


def block_length(text: str) -> int:
    if text == "?":
        raise InputError("'?' is a blotted clue, which is not supported")
    length = whole_number(text, "a block length")
    if length > MAX_SIDE:
        raise InputError(f"a block of {length} cells is past the limit of {MAX_SIDE}")
    return length


def clue_of(blocks: Iterable[Block]) -> Clue:
    """A line's blocks, where a lone 0 means that there are none."""
    clue = tuple(blocks)
    if len(clue) > MAX_SIDE:
        raise InputError(f"a clue of {len(clue)} blocks is past the limit of {MAX_SIDE}")
    if all(block.span for block in clue):
        return clue
    if len(clue) > 1:
        raise InputError("0 means an empty line and must stand alone; blotted clues are not read")
    return ()


def plain_clue(text: str) -> Clue:
    return clue_of(Block(block_length(word)) for word in words(text))


def read_clues(lines: Iterable[Line], read: ClueReader = plain_clue) -> tuple[Clue, ...]:
    return tuple(read_lines(lines, read))


def lengths_text(clue: Clue, separator: str = " ", empty: str = "0") -> str:
    return separator.join([str(block.length) for block in clue]) or empty


def check_count(lines: Sequence[Line], wanted: int, what: str, heading: int) -> None:
    """Refuse too many or too few clue lines, pointing at the first extra or the last one."""
    if len(lines) != wanted:
        place = lines[min(wanted, len(lines) - 1)].number if lines else heading
        raise InputError(f"expected {wanted} {what}, but found {len(lines)}", line=place)


def totals_agree(clues: LineClues) -> bool:
    rows, columns = (
        sum(block.span for clue in group for block in clue) for group in (clues.rows, clues.columns)
    )
    return rows == columns
