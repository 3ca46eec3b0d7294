"""What several reports have in common. Fields are those of the JSON messages, by the same names."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import msgspec

# By card and holder: True for has, False for lacks, and None for open.
Marks: TypeAlias = dict[str, dict[str, bool | None]]


class Prose:
    """A notebook shows it as it prints, and not field by field."""

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


@dataclass(frozen=True, kw_only=True)
class Message:
    """Something that is said to people. Its `code` keeps its meaning, and its `text` may improve."""

    text: str
    code: str
    parts: dict[str, Any]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Problem:
    """One thing that is wrong with a text, or worth a note. Lines and columns count from 1."""

    message: str
    line: int | None
    column: int | None
    fix: str | None
    code: str
    parts: dict[str, Any]
    turn: int | None = None
    fix_code: str | None = None
    fix_parts: dict[str, Any] | None = None

    def __str__(self) -> str:
        place = f"line {self.line}: " if self.line else ""
        fix = f" ({self.fix})" if self.fix else ""
        return f"{place}{self.message}{fix}"


@dataclass(frozen=True, kw_only=True)
class Step:
    """One step of an argument, with the `lines` and `turns` that it cites. `depth` suppositions are in force."""

    text: str
    rule: str
    lines: list[int]
    turns: list[int]
    depth: int
    code: str
    parts: dict[str, Any]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Repair:
    """A `text` to put in place of a `line`, so that the log fits. It is the truth if `question` gets a yes."""

    line: int
    turn: int | None
    text: str
    question: str
    words: str
    slip: str
    code: str


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What was read in the way that people played.

    Attributes:
        tell: The card whose chance it moves most, and why.
        skill: How well they seem to keep notes.
        sharpness: By player, the chance that they make use of the others' turns.
        wins_next: By player, the chance that they win on their next turn.
    """

    tell: Message
    skill: Message | None
    sharpness: dict[str, float]
    wins_next: dict[str, float]


def read_notes(json: str | None) -> list[Problem]:
    return msgspec.json.decode(json, type=list[Problem]) if json else []


def numbered(steps: Sequence[Step]) -> list[str]:
    return [f"{number}. {'  ' * step.depth}{step}" for number, step in enumerate(steps, 1)]
