"""A game in progress, whole and from one seat."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._deals import Deal, Deals
from ._errors import InputError
from ._messages import one_of, whole
from ._odds import Odds, solve
from ._seeds import seed_of, seeded

if TYPE_CHECKING:
    from ._game import Game

CHANCE: Final = -1
"""`State.current_player()` while the dice or the shuffle are to act."""
TERMINAL: Final = -4
"""`State.current_player()` once the game is over."""

Action: TypeAlias = SupportsIndex | str

Policy: TypeAlias = Callable[["View"], Action]
"""A player of your own. It is given its seat's view, and gives an action as a number or in words.

While it is called, whatever it asks of this package without a seed goes by the game's.
"""


class State:
    """A game in progress, with every hand. It is stepped as one of OpenSpiel's is.

    `Game.new_initial_state` makes one. Seats count from 0. It prints as the whole game's log.
    """

    __slots__ = ("_episode", "game")

    def __init__(self, game: "Game", episode: _core.Episode) -> None:
        self.game = game
        self._episode = episode

    def current_player(self) -> int:
        """The seat that is to act, or else `CHANCE` or `TERMINAL`."""
        return self._episode.actor()

    def is_terminal(self) -> bool:
        """Whether somebody has won, or nobody can."""
        return self._episode.actor() == TERMINAL

    def is_chance_node(self) -> bool:
        """Whether the dice or the shuffle are to act. That takes `chance_nodes=True`."""
        return self._episode.actor() == CHANCE

    def legal_actions(self, seat: int | None = None) -> list[int]:
        """What whoever is to act can do, in ascending order. Any other `seat` has nothing."""
        actor = self._episode.actor()
        if seat is not None and seat != actor:
            return self._episode.actions_of(seat)
        if actor < 0:
            return [outcome for outcome, _ in self._episode.chances()]
        return self._episode.actions_of(actor)

    def legal_actions_mask(self) -> NDArray[np.int8]:
        """By action, 1 if the seat that is to act can take it. With no such seat, all are 0."""
        return self._episode.mask(max(self._episode.actor(), 0))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """At a chance node, each outcome with its probability. Outcomes are numbered apart from actions."""
        return self._episode.chances()

    def apply_action(self, action: Action) -> None:
        """Takes one step, which is given as a number or in words.

        Raises:
            IllegalActionError: If it is not legal now.
        """
        self._episode.apply(self.string_to_action(action) if isinstance(action, str) else action)

    def child(self, action: Action) -> "State":
        """A clone in which `action` has been applied."""
        child = self.clone()
        child.apply_action(action)
        return child

    def clone(self) -> "State":
        """A game that goes on alike, with the same dice. For other dice and deals, see `View.sample_states`."""
        return State(self.game, self._episode.copy())

    def action_to_string(self, action: SupportsIndex) -> str:
        """What whoever is to act does by `action`."""
        return self._episode.describe(action)

    def string_to_action(self, text: str) -> int:
        """The action that the seat to act means by `text`, legal or not."""
        return self.game.string_to_action(text, seat=max(self._episode.actor(), 0))

    def winner(self) -> int | None:
        """The seat that has named the envelope."""
        return self._episode.winner()

    def returns(self) -> list[float]:
        """By seat, 1 for the winner and 0 for everyone else."""
        winner = self._episode.winner()
        return [float(seat == winner) for seat in range(len(self.game.players))]

    def history(self) -> list[int]:
        """Every action so far, hidden ones too."""
        return self._episode.history()

    def turns(self) -> int:
        """How many turns have been played."""
        return self._episode.turns()

    def deal(self) -> Deal:
        """Where the cards are."""
        return {holder: tuple(cards) for holder, cards in self._episode.hands()}

    def log(self) -> str:
        """The whole game as a log, with every hand and every card that was shown."""
        return self._episode.record()

    def view(self, seat: int | str | None = None) -> "View":
        """What a seat or a named player knows now, by default the one to act. Later steps do not change it."""
        if isinstance(seat, str):
            one_of("a player", seat, self.game.players)
            seat = self.game.players.index(seat)
        elif seat is None:
            seat = self._episode.actor()
            if seat < 0:
                raise InputError("no seat is to act, so say whose view it is")
        self.game._arena.check_seat(seat)
        return View(self.clone(), int(seat))

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> "State":
        return self.clone()

    def __getstate__(self) -> tuple["Game", str]:
        return self.game, self._episode.stored()

    def __setstate__(self, stored: tuple["Game", str]) -> None:
        self.game, episode = stored
        self._episode = self.game._arena.restore(episode)

    def __str__(self) -> str:
        return self.log()

    def __repr__(self) -> str:
        actor = self._episode.actor()
        standing = (
            "over" if actor == TERMINAL else f"{'chance' if actor == CHANCE else f'seat {actor}'} to act"
        )
        return f"<State of {self.game!r} at turn {self.turns()}, {standing}>"


class View:
    """All that one seat knows at one moment. Nothing that it gives depends on what that seat has not seen.

    `State.view` makes one. It prints as its log. Views that their seat cannot tell apart are equal, so they can be
    the keys of a table of information sets.

    Attributes:
        game: The game and the table.
        seat: Whose view it is.
    """

    __slots__ = ("_state", "game", "seat")

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self.game = state.game
        self.seat = seat

    def log(self) -> str:
        """The game as this seat could have written it down, for `solve`, `why` and `advise`."""
        return self._state._episode.log(self.seat)

    def observation(self) -> NDArray[np.float32]:
        """The same as an array, which is what the environments give. `Game.unpack` names its parts."""
        return self._state._episode.observe(self.seat)

    def text(self) -> str:
        """The rules, the game so far and the choices, in words for a language model."""
        return self._state._episode.tell(self.seat)

    def legal_actions(self) -> list[int]:
        """What this seat can do, in ascending order. It is empty unless they are to act."""
        return self._state._episode.actions_of(self.seat)

    def action_mask(self) -> NDArray[np.int8]:
        """By action, 1 if it is one of those."""
        return self._state._episode.mask(self.seat)

    def odds(self) -> Odds:
        """This seat's exact beliefs."""
        memory, time_limit = self.game._limits
        return solve(self.log(), memory=memory, time_limit=time_limit)

    def action_of(self, strategy: str, *, seed: int | None = None) -> int:
        """What a built-in strategy, such as "notepad" or "best", would do here. This seat has to be the one to act.

        With no `seed` it may choose differently each time.
        """
        return self._state._episode.action_of(strategy, self.seat, seed_of(seed))

    def sample_deals(self, count: int, *, likely: bool = False, seed: int | None = None) -> Deals:
        """Deals that fit what this seat has seen, as `Odds.sample` draws them."""
        return self.odds().sample(count, likely=likely, seed=seed)

    def sample_states(self, count: int, *, likely: bool = False, seed: int | None = None) -> list[State]:
        """Whole games that this seat cannot tell from the true one, to search in.

        Each has a deal as from `sample_deals`, its own cards in the place of those that were shown out of sight,
        and its own dice to come.
        """
        episodes = self._state._episode.alike(self.seat, whole("count", count), likely, seed_of(seed))
        return [State(self.game, episode) for episode in episodes]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        # The text has what a log lacks: whose move it is, the roll, and the rooms in reach.
        return (self.game, self.log()) == (other.game, other.log()) and self.text() == other.text()

    def __hash__(self) -> int:
        return hash(self.log())

    def __str__(self) -> str:
        return self.log()

    def __repr__(self) -> str:
        return f"<View of seat {self.seat} in {self.game!r} at turn {self._state.turns()}>"


def decide(strategy: str | Policy, state: State) -> Action:
    """The move of the seat that is to act, which is the same whenever this game is played."""
    with seeded(state._episode.seed_of_move()):
        return state.view().action_of(strategy) if isinstance(strategy, str) else strategy(state.view())
