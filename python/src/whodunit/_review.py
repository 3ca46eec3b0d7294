"""Who could have known, and when."""

from dataclasses import dataclass, field

from ._messages import Text, answer_as, limits_of, log_of
from ._reports import Message, Problem, Prose


@dataclass(frozen=True, kw_only=True)
class Moment:
    """How many `envelopes` were possible after a `line`, which is 0 for the start. None is past a limit."""

    line: int
    turn: int
    envelopes: int | None


@dataclass(frozen=True, kw_only=True)
class MissedQuestion(Message):
    """A question worth `bits`, where the one that was put on `turn` was worth `bits_asked`."""

    line: int
    turn: int
    ask: str | None
    cards: list[str]
    bits: float
    bits_asked: float


@dataclass(frozen=True, kw_only=True)
class PlayerReview:
    """One player's way to the answer.

    Attributes:
        turns_after: How many questions they asked once they could have been certain.
        progress: What they could know at the start and after each line. `by_turn` has it for whole turns.
        most_telling: The lines that told them most. `most_telling_by_turn` has indices into `by_turn`.
        unrecorded: The lines at which they saw a card that the log lacks, which are of `unrecorded_turns`.
        better_questions: For the log's `me`, turns on which another question would have told far more.
    """

    summary: list[Message]
    turns_after: int
    progress: list[Moment]
    by_turn: list[Moment]
    most_telling: list[int]
    most_telling_by_turn: list[int]
    unrecorded: list[int]
    unrecorded_turns: list[int]
    better_questions: list[MissedQuestion]


@dataclass(frozen=True, kw_only=True)
class Review(Prose):
    """A game looked back on, for each player whose hand is in the log. None is for never.

    Attributes:
        first_certain: The line after which each was certain, whichever cards they saw that the log lacks.
        earliest: The first line after which each may have been, if those cards were lucky ones.
        notes: What the reader of the log assumed.
    """

    first_certain: dict[str, int | None]
    first_certain_turn: dict[str, int | None]
    earliest: dict[str, int | None]
    earliest_turn: dict[str, int | None]
    players: dict[str, PlayerReview]
    notes: list[Problem] = field(default_factory=list)

    def __str__(self) -> str:
        said = (message for one in self.players.values() for message in [*one.summary, *one.better_questions])
        return "\n".join(map(str, said))


def review(log: Text, *, memory: int | None = None, time_limit: float | None = None) -> Review:
    """When each player could have been certain. The arguments and the errors are those of `solve`."""
    return answer_as(Review, "review", limits_of(memory, time_limit), log=log_of(log))
