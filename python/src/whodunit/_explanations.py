"""Why something is certain."""

from dataclasses import dataclass, field
from typing import overload

from ._messages import Text, answer_as, limits_of, log_of
from ._reports import Message, Problem, Prose, Step, numbered


@dataclass(frozen=True, kw_only=True)
class Known(Prose):
    """Some things that are certain, the `steps` that prove them, and the `lines` and `turns` that those need."""

    summary: Message
    steps: list[Step]
    lines: list[int]
    turns: list[int]

    def __str__(self) -> str:
        return "\n".join([str(self.summary), *numbered(self.steps)])


@dataclass(frozen=True, kw_only=True)
class EnvelopeExplanation(Known):
    """The `cards` that are certainly in the envelope, and why. It is `certain` if they are all of it."""

    certain: bool
    cards: list[str]
    notes: list[Problem] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Explanation(Prose):
    """Why `holder` has or lacks `card`, or why that is open.

    Attributes:
        has: None if it is open.
        steps: The argument, if it is certain.
        lines: The lines that force it, which are of `turns`.
        known: If it is open, who certainly lacks the card and why.
        examples: If it is open, a deal in which the holder has the card and one in which they do not.
        bearing: If it is open, the lines that tell something of the card, which are of `bearing_turns`.
        notes: What the reader of the log assumed.
    """

    card: str
    holder: str
    certain: bool
    has: bool | None
    steps: list[Step]
    lines: list[int]
    turns: list[int]
    known: Known | None
    examples: list[dict[str, list[str]]]
    bearing: list[int]
    bearing_turns: list[int]
    notes: list[Problem] = field(default_factory=list)

    def __str__(self) -> str:
        if self.certain:
            return "\n".join(numbered(self.steps))
        holder = f"the {self.holder}" if self.holder in ("envelope", "pile", "table") else self.holder
        opening = f"It is open whether {holder} has {self.card}."
        return f"{opening}\n{self.known}" if self.known else opening


@overload
def why(
    log: Text, *, seen_by: str | None = None, memory: int | None = None, time_limit: float | None = None
) -> EnvelopeExplanation: ...
@overload
def why(
    log: Text,
    card: str,
    holder: str | None = None,
    *,
    seen_by: str | None = None,
    memory: int | None = None,
    time_limit: float | None = None,
) -> Explanation: ...
def why(
    log: Text,
    card: str | None = None,
    holder: str | None = None,
    *,
    seen_by: str | None = None,
    memory: int | None = None,
    time_limit: float | None = None,
) -> Explanation | EnvelopeExplanation:
    """Why a card is where it is, or why `holder` has or lacks it. With no card, what is certain of the envelope.

    Print the result to read the argument. The other arguments and the errors are those of `solve`.
    """
    limits = limits_of(memory, time_limit)
    fields = {"log": log_of(log), "card": card, "holder": holder, "as": seen_by}
    if card is None:
        return answer_as(EnvelopeExplanation, "why", limits, **fields)
    return answer_as(Explanation, "why", limits, **fields)
