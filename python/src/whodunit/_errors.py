"""The exceptions, and how a report of the library's becomes one."""

import json
from typing import Any

import msgspec

from ._reports import Marks, Message, Problem, Repair, Step

_REPAIRS_QUOTED = 3
_ILLEGAL_ACTIONS = {
    "game_is_over",
    "illegal_action",
    "no_such_action",
    "no_such_outcome",
    "not_their_move",
    "two_actions",
    "unreadable_action",
}


class WhodunitError(Exception):
    """Any error of this package.

    Attributes:
        code: What kind of error it is. A code keeps its meaning, while the message may improve.
        parts: The names and numbers in the message.
    """

    def __init__(self, message: str, code: str = "bad_input", parts: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.parts = parts or {}


class InputError(WhodunitError, ValueError):
    """An argument makes no sense."""


class LogError(InputError):
    """A log, a game's header or a name cannot be read.

    Attributes:
        problems: Each thing that is wrong. The other attributes, and `code`, are of the first.
        line: Where it is, from 1, if it is on one line.
        column: Where in that line, from 1.
        cause: What is wrong.
        fix: What would probably mend it.
    """

    problems: list[Problem]
    line: int | None
    column: int | None
    cause: str
    fix: str | None


class NoDealError(InputError):
    """A log can be read, but cannot all be true.

    Attributes:
        line: The first line after which no deal fits.
        cause: When the trouble shows, and what may be to blame.
        conflict: Lines that cannot all be true. None can be left out.
        steps: Why they cannot.
        suspects: Every line whose removal alone ends the trouble, likeliest first.
        repairs: Replacement lines that make the log fit, likeliest first.
        marks: By card and holder, what holds whichever one slip is the truth.
    """

    line: int
    cause: str
    conflict: list[int]
    steps: list[Step]
    suspects: list[int]
    repairs: list[Repair]
    marks: Marks | None


class IllegalActionError(InputError):
    """An action cannot be taken now, or cannot be read. The game is as it was."""


class LimitError(WhodunitError):
    """The work is past a limit. An answer is exact or refused, and never approximated.

    Attributes:
        marks: If counting was refused: by card and holder, what is proved all the same.
    """

    marks: Marks | None


def from_json(report: str) -> WhodunitError:
    """The compiled module calls this."""
    return from_report(json.loads(report))


def is_failure(report: dict[str, Any]) -> bool:
    return "error" in report or "first_impossible" in report


def from_report(report: dict[str, Any]) -> WhodunitError:
    if "first_impossible" in report:
        return _no_deal(report)
    if report["limit"]:
        error = LimitError(report["error"], report["code"], report["parts"])
        error.marks = report.get("marks")
        return error
    if report["problems"]:
        return _unreadable(msgspec.convert(report["problems"], list[Problem]))
    kind = IllegalActionError if report["code"] in _ILLEGAL_ACTIONS else InputError
    return kind(report["error"], report["code"], report["parts"])


def _unreadable(problems: list[Problem]) -> LogError:
    first = problems[0]
    error = LogError("\n".join(map(str, problems)), first.code, first.parts)
    error.problems = problems
    error.line = first.line
    error.column = first.column
    error.cause = first.message
    error.fix = first.fix
    return error


def _no_deal(report: dict[str, Any]) -> NoDealError:
    cause = " ".join(map(str, msgspec.convert(report["summary"], list[Message])))
    repairs = msgspec.convert(report["repairs"], list[Repair])
    lines = [f"line {report['first_impossible']}: no deal fits. {cause}"]
    lines += [f"  {repair.question} (line {repair.line})" for repair in repairs[:_REPAIRS_QUOTED]]
    lines.append(
        "The error's `steps` say why" + (", and its `repairs` have mended lines." if repairs else ".")
    )
    error = NoDealError("\n".join(lines), "no_deal")
    error.line = report["first_impossible"]
    error.cause = cause
    error.conflict = report["conflict"]
    error.steps = msgspec.convert(report["steps"], list[Step])
    error.suspects = report["suspects"]
    error.repairs = repairs
    error.marks = report["marks"]
    return error
