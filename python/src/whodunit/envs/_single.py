"""One learner against rivals, for Gymnasium."""

from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from .._errors import IllegalActionError, InputError
from .._game import Game
from .._messages import Text, one_of
from .._state import Action, State, View, decide
from . import _spaces
from ._common import RENDER_MODES, Driver, EnvOptions, OnIllegal, Rivals, id_of


class SingleAgentEnv(gymnasium.Env[Any, Action]):
    """What `single` makes.

    Attributes:
        game: The game and the table, which can name actions and unpack observations.
    """

    # `gymnasium.make` reads this from the class.
    metadata = {"render_modes": RENDER_MODES}  # noqa: RUF012
    action_space: _spaces.Actions

    def __init__(
        self,
        game: Text | Game = "clue",
        rivals: Rivals = "notepad",
        *,
        seat: int | None = None,
        on_illegal: OnIllegal = "forfeit",
        **options: Unpack[EnvOptions],
    ) -> None:
        one_of("on_illegal", on_illegal, ("forfeit", "raise"))
        if rivals is None:
            raise InputError("one learner needs rivals; `aec` and `vector` can have a learner in every seat")
        self._driver = Driver(game, rivals, seat, **options)
        self._on_illegal = on_illegal
        self._is_playing = False
        self.game = self._driver.game
        self.metadata = self._driver.metadata()
        self.render_mode = self._driver.render_mode
        self.action_space = _spaces.Actions(self.game.num_actions)
        self.observation_space = (_spaces.texts if self._driver.is_text else _spaces.arrays)(self.game)
        arguments = {"game": game, "rivals": rivals, "seat": seat, "on_illegal": on_illegal, **options}
        self.spec = EnvSpec(id_of(self._driver.name), "whodunit.envs:SingleAgentEnv", kwargs=arguments)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Deals the game of `seed`, or with none the next, and plays up to the learner's first choice."""
        game_seed = self._driver.seed(seed)
        super().reset(seed=None if seed is None else game_seed)
        self._is_playing = False
        self._driver.core.reset(game_seed)
        self._play_own_rivals()
        self._is_playing = True
        return self._observed(fault=None)

    def step(self, action: Action) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Takes the learner's action, as a number or in words, and plays up to its next choice.

        Raises:
            IllegalActionError: If the game has no such number, or with `on_illegal="raise"` if the mask does not
                have it. Nothing is changed then.
        """
        if not self._is_playing:
            raise ResetNeeded("no episode is being played, so call reset()")
        core = self._driver.core
        fault = self._take(action)
        self._play_own_rivals()
        terminated, truncated, winner = core.result()
        self._is_playing = not (terminated or truncated)
        observation, info = self._observed(fault)
        return observation, float(winner == core.seat()), terminated, truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """By action, 1 if the learner can take it. sb3-contrib calls this."""
        return self._driver.core.mask(self._driver.core.seat())

    def view(self) -> View:
        """What the learner knows, with its exact odds and deals that fit."""
        return self.game_state().view(self._driver.core.seat())

    def game_state(self) -> State:
        """A copy of the whole game, with every hand."""
        return self._driver.state()

    def render(self) -> Any:
        """The log that the learner could have kept."""
        return self._driver.rendered(self.view().log())

    def _take(self, action: Action) -> str | None:
        """For a forfeit, what was wrong."""
        core = self._driver.core
        try:
            number = self._driver.number_of(action)
            # If a rival is interrupted, the game is in the middle of a step.
            self._is_playing = False
            core.step(number)
        except IllegalActionError as error:
            self._is_playing = True
            if self._on_illegal == "raise" or error.code == "no_such_action":
                raise
            self._driver.warn_of_forfeit(error)
            core.forfeit()
            return str(error)
        return None

    def _play_own_rivals(self) -> None:
        core = self._driver.core
        while awaited := core.awaited_rival():
            rival, seat = awaited
            action = decide(self._driver.rivals[rival], self.game_state())
            try:
                core.step(self._driver.number_of(action))
            except IllegalActionError as error:
                error.add_note(f"This was the action of rival {rival}, in seat {seat}.")
                raise

    def _observed(self, fault: str | None) -> tuple[Any, dict[str, Any]]:
        core = self._driver.core
        seat = core.seat()
        if self.render_mode == "human":
            self.render()
        winner = core.result()[2]
        info: dict[str, Any] = {
            "action_mask": core.mask(seat),
            "seat": seat,
            "winner": -1 if winner is None else winner,
            "illegal_action": fault is not None,
        }
        if fault is not None:
            info["cause"] = fault
        return (core.tell(seat) if self._driver.is_text else core.observe(seat)), info


def single(
    game: Text | Game = "clue",
    rivals: Rivals = "notepad",
    *,
    seat: int | None = None,
    on_illegal: OnIllegal = "forfeit",
    **options: Unpack[EnvOptions],
) -> SingleAgentEnv:
    """A Gymnasium environment, with one learner. A move that leaves it no choice is made for it.

    >>> env = single("clue", rivals=["notepad"] * 3)
    >>> observation, info = env.reset(seed=1)
    >>> action = env.action_space.sample(info["action_mask"])
    >>> observation, reward, terminated, truncated, info = env.step(action)

    Args:
        game: The name of a built-in game, a log's header that defines a deck, or a `Game`.
        rivals: Those who sit after the learner, in order, or one for all those seats. Each is the name of a
            built-in strategy, or a function from a `View` to an action.
        seat: The learner's. By default it changes from one episode to the next.
        on_illegal: Whether an action that the mask lacks ends the episode with no reward, or raises. Gymnasium's
            own checks take no notice of masks, so by default it does not raise.
        options: Those of `EnvOptions` and of `Game`, such as `players`, `board`, `odds` and `text`.
    """
    return SingleAgentEnv(game, rivals, seat=seat, on_illegal=on_illegal, **options)
