"""What to do next."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from ._messages import Text, answer_as, limits_of, listed, log_of, one_of, optional, whole
from ._reports import Message, Problem, Prose, Reading


@dataclass(frozen=True, kw_only=True)
class Verdict(Message):
    """The one thing to do, or not to do. Its `text` goes on from its `title`."""

    title: str

    def __str__(self) -> str:
        return f"{self.title}: {self.text}"


@dataclass(frozen=True, kw_only=True)
class Rating:
    """Estimates that a question's place in the order rests on, which goes by `score`.

    Attributes:
        bits: What the answer tells about the envelope.
        then_right: The chance that the best guess after the answer is right.
        on_rivals: What it does to the rivals. It is below 0 if it helps them.
    """

    score: float
    bits: float
    then_right: float
    on_rivals: float


@dataclass(frozen=True, kw_only=True)
class Question(Message):
    """A question to put, and its value with every deal counted once.

    Attributes:
        ask: The player to ask, unless it goes to the whole table.
        bits: The mutual information between the answer and the envelope.
        solves: The chance that the answer leaves one envelope.
        sampled: The rough error of those two, unless they are exact.
    """

    ask: str | None
    cards: list[str]
    bits: float
    solves: float
    sampled: tuple[float, float] | None
    rating: Rating | None


@dataclass(frozen=True, kw_only=True)
class DoubtedLine:
    """A line to confirm with the table. `chance` is its part of the risk, and `card` rests on it most."""

    text: str
    line: int
    turn: int | None
    card: str | None
    chance: float


@dataclass(frozen=True, kw_only=True)
class Doubt:
    """The `chance` that a slip in the log makes an accusation wrong.

    Attributes:
        partial: Whether some slips were too much work to weigh, so that the risk is higher.
        check: The lines that most of the risk comes from.
        warning: What to tell a player who is about to accuse, with the first `to_confirm` of those.
        question: One whose answer would most likely show a slip up.
    """

    chance: float
    partial: bool
    check: list[DoubtedLine]
    warning: Message | None
    to_confirm: int
    question: Question | None


@dataclass(frozen=True, kw_only=True)
class Accusation:
    """The envelope to name, and whether to do it `now`.

    Attributes:
        chance: Its exact share of the deals.
        likely: The chance that it is right, given how people play too.
        waiting: The chance of winning by not accusing now, if a gamble was weighed against that.
    """

    cards: list[str]
    now: bool
    certain: bool
    chance: float
    likely: float
    waiting: float | None
    doubt: Doubt


@dataclass(frozen=True, kw_only=True)
class Move:
    """What to do with the pawn. All but a roll have a `room`."""

    do: Literal["stay", "passage", "roll", "enter", "walk"]
    room: str | None = None


@dataclass(frozen=True, kw_only=True)
class Route(Message):
    """A move in words. `steps` has the roll that reaches each room, and `ends_on` the square where a walk ends."""

    steps: dict[str, int]
    in_reach: list[str]
    goal: str | None
    ends_on: str | None


@dataclass(frozen=True, kw_only=True)
class Advice(Prose):
    """Advice for one player, from what they have seen alone.

    Attributes:
        verdict: The one thing to do, or not to do.
        remarks: Where play stands, and what else bears on it.
        questions: The best that they can put on their next turn, best first.
        because: Why the first is good.
        last_question: One that is not on offer, if it is best to put it and accuse straight after.
        move: What to do with the pawn, on a board. `route` has it in words.
        rooms: The rooms most worth walking to.
        show: The card to show, if the log ends on a rival's unanswered suggestion.
        rivals: By player, the chance that they could already be certain, give or take `rivals_error`.
        seen: By player, those of the advised player's cards that they have seen.
        playing: Whether the player still takes turns.
        next: Whose turn comes next, after so many `turns`.
        notes: What the reader of the log assumed.
    """

    player: str
    verdict: Verdict
    remarks: list[Message]
    questions: list[Question]
    because: Message | None
    last_question: Question | None
    accuse: Accusation
    move: Move | None = None
    route: Route | None = None
    rooms: list[str]
    show: str | None
    reading: Reading | None
    rivals: dict[str, float]
    rivals_error: dict[str, float]
    seen: dict[str, list[str]]
    playing: bool
    turns: int
    next: str | None
    winner: str | None
    notes: list[Problem] = field(default_factory=list)

    def __str__(self) -> str:
        show = f"Show {self.show}." if self.show else None
        questions = [f"{place}. {question}" for place, question in enumerate(self.questions, 1)]
        lines = [
            self.verdict,
            *self.remarks,
            self.accuse.doubt.warning,
            show,
            self.route,
            *questions,
            self.because,
        ]
        return "\n".join(str(line) for line in lines if line)


def advise(
    log: Text,
    *,
    seen_by: str | None = None,
    top: int = 5,
    rooms: str | Iterable[str] = (),
    among: str | Iterable[str] = (),
    roll: int | None = None,
    at: str | None = None,
    rivals: Literal["casual", "sharp"] | None = None,
    cards_alone: bool = False,
    memory: int | None = None,
    time_limit: float | None = None,
) -> Advice:
    """Where to move, and what to ask, show and accuse. The limits and the errors are those of `solve`.

    Args:
        log: The game so far.
        seen_by: The player to advise, if not the log's `me`.
        top: How many questions to list.
        rooms: The rooms in reach, if not all.
        among: The questions on offer, if not what the log says.
        roll: What the dice show, on a board.
        at: The room or the square where the pawn is, if not where the log leaves it.
        rivals: How well the others keep notes.
        cards_alone: Whether to go by the exact odds, and not by how people play.
    """
    one_of("rivals", rivals, ("casual", "sharp", None))
    fields: dict[str, Any] = {
        "log": log_of(log),
        "as": seen_by,
        "top": whole("top", top),
        "rooms": listed(rooms),
        "among": listed(among),
        "roll": optional("roll", roll, below=2**32),
        "at": at,
        "rivals": rivals,
        "cards_alone": bool(cards_alone),
    }
    return answer_as(Advice, "advise", limits_of(memory, time_limit), **fields)
