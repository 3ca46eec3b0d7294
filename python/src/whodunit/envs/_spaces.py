"""The spaces of actions and observations."""

import string
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import create_shared_memory
from numpy.typing import NDArray

from .. import _core
from .._errors import InputError
from .._game import Game

_LONGEST_TEXT = 2**20

# Older versions of Gymnasium take no type arguments for these.
if TYPE_CHECKING:
    _Discrete = spaces.Discrete[np.int64]
    _MultiDiscrete = spaces.MultiDiscrete[np.int64]
else:
    _Discrete = spaces.Discrete
    _MultiDiscrete = spaces.MultiDiscrete


class Actions(_Discrete):
    """`Discrete`, with a quicker way to sample from a mask. The usual one takes longer than a whole step."""

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is None and _is_mask(mask, (self.n,)):
            action = _core.pick(mask, self.np_random.random())
            if action is not None:
                return np.int64(action)
        return super().sample(mask, probability)


class ActionsOfEach(_MultiDiscrete):
    """`MultiDiscrete`, which also takes its masks as the rows of one array."""

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[np.int64]:
        if probability is None and _is_mask(mask, (len(self.nvec), self.nvec[0])):
            actions = _core.pick_each(mask, self.np_random.random(len(mask)))
            if actions is not None:
                return actions
        return super().sample(tuple(mask) if isinstance(mask, np.ndarray) else mask, probability)


class Texts(spaces.Text):
    """`Text` that is never put in shared memory."""


@create_shared_memory.register(Texts)
def _refuse_shared_memory(space: Texts, *args: Any, **kwargs: Any) -> None:
    # `AsyncVectorEnv` would read it only once, before the first reset, and give that text for ever.
    raise InputError(
        "with text=True, an AsyncVectorEnv needs shared_memory=False, in `vector_kwargs` for `make_vec`"
    )


def _is_mask(mask: object, shape: tuple[Any, ...]) -> bool:
    return isinstance(mask, np.ndarray) and mask.dtype == np.int8 and mask.shape == shape


def arrays(game: Game) -> spaces.Box:
    return spaces.Box(0, 1, (game.observation_size,), np.float32)


def masks(game: Game) -> spaces.Box:
    return spaces.Box(0, 1, (game.num_actions,), np.int8)


def texts(game: Game) -> spaces.Text:
    # A text names every card and group before the first turn.
    opening = game.new_initial_state(0).view(0).text()
    characters = {*string.printable, *"“”", *opening, *"".join(game.offers)}
    return Texts(_LONGEST_TEXT, charset="".join(sorted(characters)))
