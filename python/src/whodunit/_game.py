"""A game at a table."""

import math
from collections.abc import Mapping
from typing import Any, SupportsIndex, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import InputError
from ._messages import Text, answer, limits_of, log_of, one_of, optional, readable, whole
from ._reports import read_notes
from ._seeds import seed_of
from ._state import State


class GameOptions(TypedDict, total=False):
    """The keyword arguments of `Game`, which the environments and `simulate` pass on to it."""

    players: int | None
    board: bool
    rooms: int | None
    odds: bool
    history: int
    memory: int | None
    time_limit: float | None


def games() -> dict[str, str]:
    """The built-in games: each one's name, and a line about it."""
    return {game["name"]: game["about"] for game in answer("games")["games"]}


class Game:
    """A game and a number of players, at which any number of games can be dealt.

    >>> game = Game("clue", players=4)
    >>> state = game.new_initial_state(seed=1)
    >>> state.apply_action("suggest Plum, Rope, Hall")
    >>> game.action_to_string(state.history()[0], seat=0)
    'suggest Plum, Rope, Hall'

    Args:
        game: The name of a built-in game, or a log's header that defines a deck.
        players: How many play. By default as many as the header lists, or else four, or as near as the game
            allows. They are always called Ann, Bob and so on.
        board: Whether pawns walk the game's board.
        rooms: Without a board, how many random rooms are in reach on a turn. By default all are.
        odds: Whether observations and texts have the exact odds.
        history: How many of the latest answers observations have.
        memory: The most working memory for one call, in bytes.
        time_limit: The most seconds for one call.

    Attributes:
        players: Their names, by seat.
        cards: Every card, in the order of an observation's columns.
        places: The holders that follow the players in an observation's rows.
        offers: Where questions are drawn, what the columns of `offers` and `spent` stand for.
        num_actions: How many actions a seat has, legal or not.
        observation_size: How many numbers an observation has.
        observation_shapes: The parts of an observation in order, with the shape of each.
        notes: What the reader of an own deck passed over.
    """

    def __init__(
        self,
        game: Text = "clue",
        players: int | None = None,
        *,
        board: bool = False,
        rooms: int | None = None,
        odds: bool = False,
        history: int = 0,
        memory: int | None = None,
        time_limit: float | None = None,
    ) -> None:
        self._definition = log_of(game)
        self._limits = limits_of(memory, time_limit)
        if board and rooms is not None:
            raise InputError("`rooms` stands in for a board, so give one or the other")
        self._arena = _core.Arena(
            self._definition,
            optional("players", players),
            board,
            optional("rooms", rooms, least=1, below=2**32),
            odds,
            whole("history", history),
            self._limits,
        )
        self.players = tuple(self._arena.players())
        self.cards = tuple(self._arena.cards())
        self.places = tuple(self._arena.places())
        self.offers = tuple(self._arena.offers())
        self.num_actions = self._arena.action_count()
        self.observation_shapes = {name: tuple(shape) for name, shape in self._arena.observation_parts()}
        self.observation_size = sum(map(math.prod, self.observation_shapes.values()))
        self.notes = read_notes(self._arena.notes)
        self._options = GameOptions(
            players=len(self.players),
            board=board,
            rooms=rooms,
            odds=odds,
            history=history,
            memory=memory,
            time_limit=time_limit,
        )

    def new_initial_state(self, seed: int | None = None, *, chance_nodes: bool = False) -> State:
        """Shuffles and deals.

        Args:
            seed: It sets the deal, which is that of `simulate`, and every throw and draw to come.
            chance_nodes: Whether the game stops for each throw and draw, so that you pick its outcome.
        """
        return State(self, self._arena.deal(seed_of(seed), chance_nodes))

    def action_to_string(self, action: SupportsIndex, *, seat: int) -> str:
        """What a seat does by an action. Only the name of the player asked depends on the seat."""
        return self._arena.describe(action, seat)

    def string_to_action(self, text: str, *, seat: int) -> int:
        """The action that a seat means. Of a longer reply, it reads what follows "Action:", or the last line.

        Raises:
            IllegalActionError: If that is no action of this game.
        """
        return self._arena.read_action(readable(text), seat)

    def unpack(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The parts of an observation, or of a batch of them, by name and in shape."""
        *batch, size = observation.shape
        if size != self.observation_size:
            raise InputError(
                f"an observation of this game has {self.observation_size} numbers, and not {size}"
            )
        parts = {}
        start = 0
        for name, shape in self.observation_shapes.items():
            end = start + math.prod(shape)
            parts[name] = observation[..., start:end].reshape(*batch, *shape)
            start = end
        return parts

    def __getstate__(self) -> dict[str, Any]:
        return {"game": self._definition, **self._options}

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Game.__init__(self, **arguments)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash(tuple(self.__getstate__().values()))

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self._options.items() if value)
        return f"Game({self._definition!r}{options})"


def game_of(game: Text | Game, options: Mapping[str, Any]) -> Game:
    """A `Game` keeps those of its options that are not given here."""
    for option in options:
        one_of("an option", option, sorted(GameOptions.__optional_keys__))
    if isinstance(game, Game):
        seats = len(game.players)
        if options.get("players") not in (None, seats):
            raise InputError(f"this Game has {seats} players, and not {options['players']}")
        return Game(**{**game.__getstate__(), **options, "players": seats})
    return Game(game, **options)
