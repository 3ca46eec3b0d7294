"""A learner in every seat, for PettingZoo."""

from typing import Any, Unpack, cast

from gymnasium import spaces
from pettingzoo import AECEnv

from .._errors import IllegalActionError
from .._game import Game
from .._messages import Text, one_of
from .._state import Action, State, View
from . import _spaces
from ._common import Driver, EnvOptions


class MultiAgentEnv(AECEnv[str, dict[str, Any], Action | None]):
    """What `aec` makes. Its agents are `player_0` and so on, by seat.

    Attributes:
        game: The game and the table, which can name actions and unpack observations.
    """

    def __init__(self, game: Text | Game = "clue", **options: Unpack[EnvOptions]) -> None:
        self._driver = Driver(game, None, None, **options)
        self.game = self._driver.game
        self.metadata = {**self._driver.metadata(), "is_parallelizable": False}
        self.render_mode = self._driver.render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(len(self.game.players))]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: _spaces.Actions(self.game.num_actions) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self._deal(None)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A dict of `observation` and `action_mask`, and with `text=True` also `text`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> _spaces.Actions:
        """`Discrete`, and alike for every agent."""
        return cast(_spaces.Actions, self.action_spaces[agent])

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the game of `seed`, or with none the next game after the last. There are no `options`."""
        self._deal(seed)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        """What `agent` knows now."""
        core = self._driver.core
        seat = self._seats[agent]
        observation: dict[str, Any] = {"observation": core.observe(seat), "action_mask": core.mask(seat)}
        if self._driver.is_text:
            observation["text"] = core.tell(seat)
        return observation

    def step(self, action: Action | None) -> None:
        """Takes the selected agent's action, as a number or in words. Once the game has ended, that is None.

        Raises:
            IllegalActionError: If the mask does not have it. Nothing is changed then.
        """
        agent = self.agent_selection
        if self._has_ended:
            if not self.agents:
                raise IllegalActionError("the game is over, so call reset()", "game_is_over")
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalActionError(f"{agent} has to act, so None will not do", "illegal_action")
        seat = self._driver.core.step(self._driver.number_of(action))
        if seat is None:
            self._end()
        else:
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str | None = None) -> View:
        """What an agent knows, with its exact odds and deals that fit. By default it is the selected one."""
        agent = self.agent_selection if agent is None else agent
        one_of("an agent", agent, self.possible_agents)
        return self.game_state().view(self._seats[agent])

    def game_state(self) -> State:
        """A copy of the whole game, with every hand."""
        return self._driver.state()

    def render(self) -> str | None:
        """The whole game's log, with every hand."""
        return self._driver.rendered(self.game_state().log())

    def close(self) -> None:
        """There is nothing to release."""

    def _observation_space(self) -> spaces.Dict:
        space = spaces.Dict(observation=_spaces.arrays(self.game), action_mask=_spaces.masks(self.game))
        if self._driver.is_text:
            space["text"] = _spaces.texts(self.game)
        return space

    def _deal(self, seed: int | None) -> None:
        seat = self._driver.core.reset(self._driver.seed(seed))
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[seat]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self._has_ended = False

    def _end(self) -> None:
        """All end together, since even a player who is out has cards to show. No reward comes before."""
        terminated, truncated, winner = self._driver.core.result()
        self.terminations = dict.fromkeys(self.agents, terminated)
        self.truncations = dict.fromkeys(self.agents, truncated)
        if winner is not None:
            self.rewards[self.possible_agents[winner]] = 1.0
            self._accumulate_rewards()
        self._has_ended = True


def aec(game: Text | Game = "clue", **options: Unpack[EnvOptions]) -> MultiAgentEnv:
    """A PettingZoo environment, with a learner in every seat.

    >>> env = aec("clue", players=4)
    >>> env.reset(seed=1)
    >>> for agent in env.agent_iter():
    ...     observation, reward, terminated, truncated, info = env.last()
    ...     done = terminated or truncated
    ...     env.step(None if done else env.action_space(agent).sample(observation["action_mask"]))

    Args:
        game: The name of a built-in game, a log's header that defines a deck, or a `Game`.
        options: Those of `EnvOptions` and of `Game`, such as `players`, `board`, `odds` and `text`.
    """
    return MultiAgentEnv(game, **options)
