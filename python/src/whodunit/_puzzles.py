"""Puzzles, one at a time or as a data set, and the marking of replies."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypedDict, overload

from ._errors import InputError
from ._messages import Text, answer, answer_as, limits_of, log_of, one_of, optional, readable, whole
from ._names import Names, renamed
from ._reports import Message, Prose, Step
from ._seeds import SEEDS, seed_of

_LEVELS = (1, 2, 3, 4)


@dataclass(frozen=True, kw_only=True)
class Puzzle(Prose):
    """A game from one seat that leaves one envelope. It prints as its prompt.

    Attributes:
        prompt: The rules, the turns and the question, for someone who has never played.
        answer: The cards in the envelope.
        steps: The argument for them.
        log: The same game as a log.
        extra_turns: The turns that were added as distractions.
    """

    prompt: str
    answer: list[str]
    steps: list[Step]
    log: str
    level: int
    seed: int
    extra_turns: list[int] = field(default_factory=list)

    def __str__(self) -> str:
        return self.prompt


@dataclass(frozen=True, kw_only=True)
class Grade:
    """How a reply stands to a puzzle's `answer`. It is true if the reply is `right`.

    Attributes:
        clear: Whether it gives one envelope, and does not hedge.
        marked: Whether it has "Answer:" or the like, which the prompt asks for.
        named: The cards that it was read as giving.
        grade: The same for people, without the answer.
    """

    right: bool
    clear: bool
    marked: bool
    named: list[str]
    answer: list[str]
    grade: Message

    def __bool__(self) -> bool:
        return self.right

    def __str__(self) -> str:
        return str(self.grade)


class Metadata(TypedDict):
    """What goes with a question. It has the fields of `Puzzle`, with each step as its text."""

    log: str
    cards: list[str]
    steps: list[str]
    level: int
    seed: int
    extra_turns: list[int]


class Entry(TypedDict):
    """One item of a `PuzzleSet`. It is plain data, so it can be written as JSON."""

    question: str
    answer: str
    metadata: Metadata


def puzzle(
    game: Text = "clue",
    level: int = 1,
    seed: int | None = None,
    *,
    players: int | None = None,
    extra: int = 0,
    names: Names = None,
    memory: int | None = None,
    time_limit: float | None = None,
) -> Puzzle:
    """Makes a puzzle that has one answer, and no question to spare.

    Args:
        game: The name of a built-in game, or a log's header that defines a deck.
        level: 1 takes few single steps, 2 many, 3 counting, and 4 a supposition.
        seed: The same seed gives the same puzzle, in one version of this package.
        players: By default four, or as near as the game allows.
        extra: How many turns to add that are not needed.
        names: New names for cards by their old ones, or "invented" for words that go by the seed.
        memory: The most working memory, in bytes.
        time_limit: The most seconds.

    Raises:
        LimitError: If the search finds none, as for the higher levels of some small games.
    """
    one_of("level", level, _LEVELS)
    seed = seed_of(seed)
    header = renamed(log_of(game), names, seed)
    fields = {"players": optional("players", players), "extra": whole("extra", extra), "seed": seed}
    return answer_as(Puzzle, "puzzle", limits_of(memory, time_limit), game=header, level=int(level), **fields)


class PuzzleSet(Sequence[Entry]):
    """Seeded puzzles as a data set. Each is made when it is asked for, so a set can be of any size.

    >>> puzzles = PuzzleSet("clue", level=(1, 2), size=1000, names="invented")
    >>> entry = puzzles[7]
    >>> score("Answer: " + entry["answer"], entry)
    1.0

    Args:
        level: One level, or several that take turns.
        size: How many. Item `i` is the puzzle of `seed + i`, so sets with seeds far apart share none.

    The other arguments are those of `puzzle`.

    Attributes:
        seeds: The seed of each item.
    """

    def __init__(
        self,
        game: Text = "clue",
        level: int | Sequence[int] = 1,
        size: int = 1000,
        seed: int = 0,
        *,
        players: int | None = None,
        extra: int = 0,
        names: Names = None,
        memory: int | None = None,
        time_limit: float | None = None,
    ) -> None:
        self._game = log_of(game)
        self._levels = (
            tuple(level) if isinstance(level, Sequence) and not isinstance(level, str) else (level,)
        )
        for one in self._levels or (None,):
            one_of("level", one, _LEVELS)
        first = whole("seed", seed, below=SEEDS)
        self.seeds = range(first, first + whole("size", size, below=min(SEEDS - first + 1, 2**63)))
        self._options: dict[str, Any] = {
            "players": players,
            "extra": extra,
            "names": names,
            "memory": memory,
            "time_limit": time_limit,
        }
        # A bad argument should show now, and not in the middle of a run.
        table = {"game": renamed(self._game, names, first), "players": optional("players", players)}
        answer(
            "puzzle", limits_of(memory, time_limit), level=1, count=0, extra=whole("extra", extra), **table
        )

    def __len__(self) -> int:
        return len(self.seeds)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> "PuzzleSet": ...
    def __getitem__(self, index: int | slice) -> "Entry | PuzzleSet":
        if isinstance(index, slice):
            part = copy.copy(self)
            part.seeds = self.seeds[index]
            return part
        if not -len(self) <= index < len(self):
            raise IndexError(f"there is no puzzle {index} in a set of {len(self)}")
        seed = self.seeds[index]
        return _entry(puzzle(self._game, self._levels[seed % len(self._levels)], seed, **self._options))

    def __repr__(self) -> str:
        return f"<PuzzleSet of {self._game!r}, levels {self._levels}, seeds {self.seeds}>"


def grade(reply: str, puzzle: Puzzle | Mapping[str, Any] | Text) -> Grade:
    """Finds the answer in a reply in free English, and says whether it is right.

    Args:
        reply: Any text.
        puzzle: A `Puzzle`, an item of a `PuzzleSet` or its metadata, or any log that leaves one envelope.
    """
    if isinstance(puzzle, Puzzle):
        log = puzzle.log
    elif isinstance(puzzle, Mapping):
        log = puzzle.get("metadata", puzzle).get("log")
    else:
        log = log_of(puzzle)
    if log is None or len(log.splitlines()) < 2:
        raise InputError(
            "a puzzle is graded by its log, so give the whole puzzle or item, and not just its answer"
        )
    return answer_as(Grade, "grade", log=log, reply=readable(reply))


def score(reply: str, puzzle: Puzzle | Mapping[str, Any] | Text, *, strict: bool = False) -> float:
    """1 if `grade` finds the reply right, and otherwise 0. If `strict`, the answer has to be marked too."""
    graded = grade(reply, puzzle)
    return float(graded.right and (graded.marked or not strict))


def _entry(made: Puzzle) -> Entry:
    steps = [step.text for step in made.steps]
    metadata = Metadata(
        log=made.log,
        cards=made.answer,
        steps=steps,
        level=made.level,
        seed=made.seed,
        extra_turns=made.extra_turns,
    )
    return Entry(question=made.prompt, answer=", ".join(made.answer), metadata=metadata)
