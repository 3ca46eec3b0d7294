"""Many games at once, for Gymnasium."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .. import _core
from .._errors import IllegalActionError, InputError
from .._game import Game
from .._messages import Text, one_of, optional, readable, whole
from .._seeds import SEEDS, seed_of
from .._state import State
from . import _spaces
from ._common import Driver, EnvOptions, OnIllegal


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, NDArray[Any]]):
    """What `vector` makes.

    Attributes:
        game: The game and the table, which can name actions and unpack observations.
    """

    def __init__(
        self,
        game: Text | Game = "clue",
        num_envs: int = 256,
        rivals: str | Sequence[str] | None = "notepad",
        *,
        seat: int | None = None,
        on_illegal: OnIllegal = "forfeit",
        threads: int | None = None,
        **options: Unpack[EnvOptions],
    ) -> None:
        one_of("on_illegal", on_illegal, ("forfeit", "raise"))
        self._driver = Driver(game, rivals, seat, **options)
        if any(map(callable, self._driver.rivals)):
            raise InputError(
                "a vector environment's rivals are built-in ones; with rivals=None you play every seat"
            )
        self.num_envs = whole("num_envs", num_envs, least=1)
        self._threads = optional("threads", threads, least=1)
        self._core = _core.Vector(self._driver.core, self.num_envs, self._threads)
        self._is_strict = on_illegal == "raise"
        self._is_playing = False
        self._masks = np.zeros((self.num_envs, self._driver.game.num_actions), np.int8)
        self.game = self._driver.game
        self.metadata = {**self._driver.metadata(), "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode = self._driver.render_mode
        self.single_action_space = _spaces.Actions(self.game.num_actions)
        self.action_space = _spaces.ActionsOfEach(np.full(self.num_envs, self.game.num_actions))
        self.single_observation_space = (_spaces.texts if self._driver.is_text else _spaces.arrays)(self.game)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Deals every game anew. They get `seed`, `seed + 1` and so on, or each its own from a list."""
        if options and "reset_mask" in options:
            raise InputError("games that have ended are reset by the next step, so there is no `reset_mask`")
        seeds = self._seeds(seed)
        super().reset(seed=seeds[0])
        self._is_playing = False
        return self._observed(self._core.reset(seeds))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Any, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Takes an action in each game, all as numbers or all in words.

        A game that ended on the last step is dealt anew, whatever its action.

        Raises:
            IllegalActionError: If the game has no such number, or with `on_illegal="raise"` if a mask does not
                have it. Nothing is changed then.
        """
        if not self._is_playing:
            raise ResetNeeded("no episodes are being played, so call reset()")
        step = self._step_by(actions)
        # If this is interrupted, some games have moved and others have not.
        self._is_playing = False
        try:
            batch = step(self._is_strict)
        except IllegalActionError:
            self._is_playing = True
            raise
        if batch.forfeited.any():
            self._driver.warn_of_forfeit(
                f"the action in environment {batch.forfeited.argmax()} was not legal"
            )
        observations, info = self._observed(batch)
        return observations, batch.rewards, batch.terminated, batch.truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """By game and action, 1 if it can be taken."""
        return self._masks

    def game_states(self) -> list[State]:
        """A copy of each whole game, with every hand."""
        return [State(self.game, one.episode()) for one in self._core.environments()]

    def render(self) -> Any:
        """Each whole game's log, with every hand."""
        logs = tuple(self._driver.rendered(state.log()) for state in self.game_states())
        return logs if self.render_mode == "ansi" else None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_core": [one.stored() for one in self._core.environments()]}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        self._core = _core.Vector(self._driver.core, self.num_envs, self._threads)
        self._core.restore(fields["_core"])

    def _step_by(self, actions: ArrayLike) -> Callable[[bool], _core.Batch]:
        given = np.asarray(actions)
        if given.shape == (self.num_envs,) and given.dtype.kind in "iu":
            return partial(self._core.step, given.astype(np.int64))
        if given.shape == (self.num_envs,) and given.dtype.kind in "UOT":
            return partial(self._core.step_in_words, list(map(readable, given.tolist())))
        raise InputError(
            f"expected {self.num_envs} whole numbers or replies, and not {given.dtype} in the shape {given.shape}"
        )

    def _seeds(self, seed: int | Sequence[int] | None) -> Sequence[int | None]:
        if not isinstance(seed, Sequence):
            first = self._driver.seed(seed)
            return [None if first is None else (first + place) % SEEDS for place in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise InputError(f"expected {self.num_envs} seeds, and not {len(seed)}")
        return [self._driver.seed(seed_of(one)) for one in seed]

    def _observed(self, batch: _core.Batch) -> tuple[Any, dict[str, Any]]:
        self._is_playing = True
        self._masks = batch.masks
        if self.render_mode == "human":
            self.render()
        info: dict[str, Any] = {
            "action_mask": batch.masks,
            "seat": batch.seats,
            "winner": batch.winners,
            "illegal_action": batch.forfeited,
        }
        # Gymnasium's wrappers look under these keys for the games that have each value.
        info |= {f"_{key}": np.ones(self.num_envs, bool) for key in info}
        return (tuple(self._core.tell()) if self._driver.is_text else batch.observations), info


def vector(
    game: Text | Game = "clue",
    num_envs: int = 256,
    rivals: str | Sequence[str] | None = "notepad",
    *,
    seat: int | None = None,
    on_illegal: OnIllegal = "forfeit",
    threads: int | None = None,
    **options: Unpack[EnvOptions],
) -> VectorEnv:
    """A Gymnasium vector environment, whose games are stepped in Rust on all cores.

    >>> env = vector("clue", num_envs=64, rivals=None)
    >>> observations, info = env.reset(seed=1)
    >>> actions = env.action_space.sample(info["action_mask"])
    >>> observations, rewards, terminated, truncated, info = env.step(actions)

    Args:
        num_envs: How many games.
        rivals: Built-in strategies, as for `single`. With None you play every seat: an observation is of the
            seat in `info["seat"]`, which is to act, and a reward is for the seat that has just acted.
        threads: By default there is one for each core. The games are the same on any number.

    The other arguments are those of `single`.
    """
    return VectorEnv(game, num_envs, rivals, seat=seat, on_illegal=on_illegal, threads=threads, **options)
