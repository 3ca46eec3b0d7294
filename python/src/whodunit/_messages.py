"""From Python's arguments to the library's, and the JSON messages that most questions go by."""

import base64
import json
import operator
import os
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeAlias, TypeVar

import msgspec

from . import _core
from ._errors import InputError, from_report, is_failure

Text: TypeAlias = str | bytes | os.PathLike[str]
"""The text itself, the bytes of a file, or a file's `Path`. A `str` is never taken for a file's name."""

Limits: TypeAlias = tuple[int | None, float | None]

NO_LIMITS: Limits = (None, None)
# An answer stands at the end, and so many characters are within the limit of a file in any script.
_LONGEST_REPLY = 200_000

_Report = TypeVar("_Report")


def answer(command: str, limits: Limits = NO_LIMITS, **fields: object) -> dict[str, Any]:
    """The response to one message. Fields that are None are left out."""
    request = {name: value for name, value in fields.items() if value is not None}
    report: dict[str, Any] = json.loads(_core.respond(json.dumps({"command": command, **request}), limits))
    if is_failure(report):
        raise from_report(report)
    return report


def answer_as(kind: type[_Report], command: str, limits: Limits = NO_LIMITS, **fields: object) -> _Report:
    return msgspec.convert(answer(command, limits, **fields), kind)


def text_of(source: Text) -> str:
    if isinstance(source, str):
        return well_formed(source)
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            # One byte past the limit is enough for a refusal.
            source = file.read(_core.MAX_FILE_BYTES + 1)
    if not isinstance(source, bytes):
        raise TypeError(f"expected a str, bytes or a Path, and not {type(source).__name__}")
    text: str = answer("decode", base64=base64.b64encode(source).decode())["text"]
    return text


def log_of(source: Text) -> str:
    """As `text_of`, with a better message for the likeliest mistake."""
    if isinstance(source, str) and "\n" not in source and os.path.isfile(source):
        raise InputError(f"a str is read as the log itself; for that file, pass Path({source!r})")
    return text_of(source)


def limits_of(memory: int | None, time_limit: float | None) -> Limits:
    if time_limit is not None and not time_limit > 0:
        raise InputError(f"time_limit is in seconds, and has to be more than 0, not {time_limit}")
    return (optional("memory", memory, least=1), time_limit)


def whole(name: str, value: SupportsIndex, least: int = 0, below: int = 2**63) -> int:
    """A plain int, from NumPy's too."""
    if isinstance(value, bool):
        raise TypeError(f"{name} has to be a number, and not {value}")
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} has to be an int, and not {type(value).__name__}") from None
    if number < least:
        raise InputError(f"{name} has to be at least {least}, and not {number}")
    if number >= below:
        raise InputError(f"{name} has to be below {below}, and not {number}")
    return number


def optional(name: str, value: SupportsIndex | None, least: int = 0, below: int = 2**63) -> int | None:
    return None if value is None else whole(name, value, least, below)


def one_of(name: str, value: object, choices: Iterable[object]) -> None:
    if value not in choices:
        raise InputError(f"{name} has to be one of {', '.join(map(repr, choices))}, and not {value!r}")


def listed(names: str | Iterable[str]) -> list[str]:
    """One name would otherwise be taken for its letters."""
    return [names] if isinstance(names, str) else list(names)


def well_formed(text: str) -> str:
    """A str can hold half a character, and Rust's cannot."""
    return text if text.isascii() else text.encode(errors="surrogatepass").decode(errors="replace")


def readable(reply: str) -> str:
    """A model may write anything, which must not stop a run."""
    if not isinstance(reply, str):
        raise TypeError(f"a reply has to be a str, and not {type(reply).__name__}")
    return well_formed(reply[-_LONGEST_REPLY:].replace("\0", " "))
