"""The games as learning environments. They need `pip install "whodunit-cards[envs]"`.

- `aec` has a learner in every seat, for PettingZoo.
- `single` has one learner against rivals, for Gymnasium.
- `vector` steps many games of either kind at once, on all cores.

Importing this module also registers ids such as "whodunit/clue-v0" for `gymnasium.make`, `gymnasium.make_vec`
and `pettingzoo.make`.
"""

from typing import Any

try:
    import gymnasium
    import pettingzoo
except ModuleNotFoundError as error:
    error.add_note('The environments need an extra: pip install "whodunit-cards[envs]"')
    raise

from .._game import games
from ._aec import MultiAgentEnv, aec
from ._common import OWN_DECK, EnvOptions, id_of
from ._single import SingleAgentEnv, single
from ._vector import VectorEnv, vector

__all__ = ["EnvOptions", "MultiAgentEnv", "SingleAgentEnv", "VectorEnv", "aec", "single", "vector"]


def _register(name: str, options: dict[str, Any]) -> None:
    gymnasium.register(
        id_of(name), "whodunit.envs:SingleAgentEnv", vector_entry_point="whodunit.envs:vector", kwargs=options
    )
    # Its older versions have no registry.
    if hasattr(pettingzoo, "register"):
        pettingzoo.register("aec", id_of(name), "whodunit.envs:aec", kwargs=options)


for _name in games():
    _register(_name, {"game": _name})
_register(OWN_DECK, {"game": None})
