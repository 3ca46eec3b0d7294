"""Seeded games between strategies."""

import functools
import inspect
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

import msgspec

from . import _core
from ._errors import InputError
from ._game import Game, GameOptions, game_of
from ._messages import Text, listed, optional, whole
from ._seeds import SEEDS
from ._state import Policy, decide
from ._tables import Table


@dataclass(frozen=True, kw_only=True)
class Entrant:
    """One strategy's results over some `games`.

    Attributes:
        wrong: The games that it lost by a wrong accusation.
        winning_turns: The questions that it asked in all the games that it won.
    """

    strategy: str
    games: int
    wins: int
    wrong: int
    winning_turns: int

    @property
    def rate(self) -> float:
        """The share of the games that it won."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of that share."""
        return _core.interval(self.rate, self.games)

    @property
    def turns_to_solve(self) -> float | None:
        """Its mean number of questions in a game that it won."""
        return self.winning_turns / self.wins if self.wins else None


@dataclass(frozen=True, kw_only=True)
class GameResult:
    """How one game went. Entrants are counted from 0, in the order given.

    Attributes:
        seats: The entrant in each seat.
        turns: How many were played, accusations among them.
        winning_turns: How many questions the winner asked.
        wrong: The entrants that accused wrongly.
    """

    seed: int
    seats: list[int]
    winner: int | None
    turns: int
    winning_turns: int | None
    wrong: list[int]
    envelope: list[str]


@dataclass(frozen=True, repr=False)
class Tally:
    """The results of some games. Tallies of other seeds add up, with `+` or `sum`. It prints as a table.

    Attributes:
        entrants: In the order given.
        seeds: The seeds of its games.
        rows: With `each=True`, the games in the order of their seeds.
    """

    game: Game
    entrants: tuple[Entrant, ...]
    seeds: tuple[range, ...]
    rows: tuple[GameResult, ...]

    @property
    def games(self) -> int:
        """How many were played."""
        return sum(map(len, self.seeds))

    def __add__(self, other: "Tally") -> "Tally":
        if not isinstance(other, Tally):
            return NotImplemented
        if self.game != other.game:
            raise InputError("tallies add up only if their game and its options are the same")
        if self._strategies() != other._strategies():
            raise InputError(
                f"tallies add up only if their strategies are the same, and {self._strategies()} are not"
                f" {other._strategies()}"
            )
        for name in self._strategies():
            if name.startswith("<"):
                raise InputError(f"one {name} cannot be told from another, so give `simulate` their `names`")
        if bool(self.rows) != bool(other.rows):
            raise InputError("tallies add up only if both or neither have `each`")
        entrants = tuple(map(_added, self.entrants, other.entrants))
        rows = sorted(self.rows + other.rows, key=lambda row: row.seed)
        return Tally(self.game, entrants, _joined(self.seeds + other.seeds), tuple(rows))

    def __radd__(self, start: int) -> "Tally":
        # `sum` starts from 0.
        return self if start == 0 else NotImplemented

    def __repr__(self) -> str:
        return self._table().text()

    def _repr_html_(self) -> str:
        return self._table().html()

    def _strategies(self) -> list[str]:
        return [entrant.strategy for entrant in self.entrants]

    def _table(self) -> Table:
        rows = [["", "wins", "rate", "95% interval", "wrong", "turns to solve"]]
        for one in self.entrants:
            interval = "{:.1%} to {:.1%}".format(*one.interval)
            turns = "-" if one.turns_to_solve is None else f"{one.turns_to_solve:.1f}"
            rows.append([one.strategy, str(one.wins), f"{one.rate:.1%}", interval, str(one.wrong), turns])
        return Table("1 game" if self.games == 1 else f"{self.games:,} games", rows)


def simulate(
    game: Text | Game,
    strategies: Sequence[str | Policy],
    games: int = 100,
    *,
    seed: int = 0,
    names: Sequence[str] | None = None,
    each: bool = False,
    threads: int | None = None,
    **options: Unpack[GameOptions],
) -> Tally:
    """Plays games between strategies, which move one seat on with each seed.

    >>> tally = simulate("clue", ["exact", "random", "random"], games=20)
    >>> tally.entrants[0].wins > tally.entrants[1].wins
    True

    Args:
        game: The name of a built-in game, a log's header that defines a deck, or a `Game`.
        strategies: One for each seat: the name of a built-in strategy, or a function from a `View` to an action.
        games: How many, with the seeds from `seed` on.
        names: What the tally calls the strategies, by which it also tells them apart. By default a function has its
            own name, and a `partial` its arguments too.
        each: Whether to keep a row for each game.
        threads: By default there is one for each core. With a function among the strategies there is just one.
        options: Those of `Game`.
    """
    if isinstance(strategies, str):
        raise InputError("give a list of strategies, with one for each seat")
    if options.get("players") not in (None, len(strategies)):
        raise InputError(
            f"give a strategy for each of the {options['players']} players, and not {len(strategies)}"
        )
    options["players"] = len(strategies)
    table = game_of(game, options)
    for strategy in strategies:
        check_strategy(strategy)
    own_names = list(map(_name_of, strategies))
    names = own_names if names is None else listed(names)
    if len(names) != len(strategies):
        raise InputError(f"give a name for each of the {len(strategies)} strategies, and not {len(names)}")
    first = whole("seed", seed, below=SEEDS)
    seeds = range(first, first + whole("games", games, least=1, below=min(SEEDS - first + 1, 2**63)))
    scores = _core.Scores(own_names, each)
    if all(isinstance(strategy, str) for strategy in strategies):
        scores.play(table._arena, first, len(seeds), optional("threads", threads, least=1))
    else:
        for one in seeds:
            seated = [strategies[entrant] for entrant in scores.seats(table._arena, one)]
            scores.add(one, _played(table, seated, one))
    entrants, rows = scores.report()
    counted = [
        {**entrant, "strategy": name, "games": len(seeds)}
        for entrant, name in zip(json.loads(entrants), names, strict=True)
    ]
    return Tally(
        table,
        msgspec.convert(counted, tuple[Entrant, ...]),
        (seeds,),
        msgspec.json.decode(rows, type=tuple[GameResult, ...]),
    )


def check_strategy(strategy: object) -> None:
    if not isinstance(strategy, str) and not callable(strategy):
        raise TypeError(f"a strategy is a name or a function, and not {type(strategy).__name__}")


def _name_of(strategy: str | Policy) -> str:
    """In angle brackets if another strategy could be called so too: a lambda, a closure or an object."""
    if isinstance(strategy, str):
        return strategy
    if isinstance(strategy, functools.partial):
        keywords = [f"{key}={value!r}" for key, value in sorted(strategy.keywords.items())]
        return f"{_name_of(strategy.func)}({', '.join([*map(repr, strategy.args), *keywords])})"
    name: str = getattr(strategy, "__name__", type(strategy).__name__).strip("<>")
    is_all_in_its_name = inspect.isfunction(strategy) and not strategy.__closure__ and name != "lambda"
    return name if is_all_in_its_name else f"<{name}>"


def _played(game: Game, seated: Sequence[str | Policy], seed: int) -> _core.Episode:
    state = game.new_initial_state(seed)
    while not state.is_terminal():
        seat = state.current_player()
        try:
            state.apply_action(decide(seated[seat], state))
        except Exception as error:
            error.add_note(f"This was {_name_of(seated[seat])}, in seat {seat} of the game of seed {seed}.")
            raise
    return state._episode


def _added(one: Entrant, other: Entrant) -> Entrant:
    return Entrant(
        strategy=one.strategy,
        games=one.games + other.games,
        wins=one.wins + other.wins,
        wrong=one.wrong + other.wrong,
        winning_turns=one.winning_turns + other.winning_turns,
    )


def _joined(ranges: Sequence[range]) -> tuple[range, ...]:
    """In order, with neighbours as one."""
    first, *others = sorted(ranges, key=lambda seeds: seeds.start)
    joined = [first]
    for seeds in others:
        if seeds.start < joined[-1].stop:
            raise InputError(f"both tallies have the game of seed {seeds.start}, which would count twice")
        if seeds.start == joined[-1].stop:
            joined[-1] = range(joined[-1].start, seeds.stop)
        else:
            joined.append(seeds)
    return tuple(joined)
