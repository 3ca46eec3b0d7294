"""What the three kinds of environment share: their options, names, seeds and pickling."""

import functools
import json
import logging
import operator
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, Unpack

from .. import _core
from .._errors import InputError
from .._game import Game, GameOptions, game_of, games
from .._messages import Text, one_of, optional, readable
from .._seeds import seed_of
from .._simulation import check_strategy
from .._state import Action, Policy, State

# It goes up whenever an action's number, an observation's layout or a reward changes.
VERSION = 0
OWN_DECK = "custom"
RENDER_MODES = ["ansi", "human"]

Rivals: TypeAlias = str | Policy | Sequence[str | Policy]
OnIllegal: TypeAlias = Literal["forfeit", "raise"]

_built_in_games = functools.cache(games)


class EnvOptions(GameOptions, total=False):
    """What every environment takes, besides the options of `Game`.

    Attributes:
        text: Whether observations are in words, for a language model.
        accusations: Which ones a learner is offered: "any" that the rules allow, those that its notepad leaves
            "possible", or only one that is "certain" until the rules force a guess. That also withholds a last
            question, which has to be followed by one.
        max_turns: After so many turns in all, an episode is truncated.
        render_mode: With "ansi", `render` gives the game's log. With "human", each step prints it.
    """

    text: bool
    accusations: Literal["any", "possible", "certain"]
    max_turns: int | None
    render_mode: Literal["ansi", "human"] | None


def id_of(name: str) -> str:
    return f"whodunit/{name}-v{VERSION}"


class Driver:
    """A game, and the compiled environment that plays it."""

    def __init__(
        self, game: Text | Game, rivals: Rivals | None, seat: int | None, **options: Unpack[EnvOptions]
    ) -> None:
        if game is None:
            raise InputError(f"{id_of(OWN_DECK)} needs `game`, which is a header that defines the deck")
        if rivals is None and seat is not None:
            raise InputError("with no rivals every seat learns, so there is no `seat` to choose")
        table: dict[str, Any] = dict(options)
        self.is_text = bool(table.pop("text", False))
        self.render_mode: str | None = table.pop("render_mode", None)
        accusations = table.pop("accusations", "any")
        max_turns = optional("max_turns", table.pop("max_turns", None), least=1, below=2**32)
        one_of("render_mode", self.render_mode, [*RENDER_MODES, None])
        one_of("accusations", accusations, ("any", "possible", "certain"))
        for option in table:
            one_of("an option", option, sorted(EnvOptions.__optional_keys__))

        if isinstance(rivals, Sequence) and not isinstance(rivals, str) and table.get("players") is None:
            table["players"] = len(rivals) + 1
        self.game = game_of(game, table)
        self.name = self.game._definition if self.game._definition in _built_in_games() else OWN_DECK
        self.rivals = [] if rivals is None else _seated(rivals, len(self.game.players) - 1)
        names = (
            None if rivals is None else [rival if isinstance(rival, str) else None for rival in self.rivals]
        )
        terms = {
            "rivals": names,
            "seat": optional("seat", seat),
            "accusations": accusations,
            "max_turns": max_turns,
        }
        self.core = _core.Environment(self.game._arena, json.dumps(terms))
        self.is_seeded = False
        self._has_warned = False

    def metadata(self) -> dict[str, Any]:
        name = f"whodunit_{self.name.replace('-', '_')}_v{VERSION}"
        return {"name": name, "render_modes": RENDER_MODES, "render_fps": 1}

    def seed(self, seed: int | None) -> int | None:
        """None once each episode's seed can follow from the last one's."""
        if seed is None and self.is_seeded:
            return None
        seed = seed_of(seed)
        self.is_seeded = True
        return seed

    def number_of(self, action: Action) -> int:
        """Of an action of whoever is to act."""
        return self.core.read_action(readable(action)) if isinstance(action, str) else operator.index(action)

    def state(self) -> State:
        return State(self.game, self.core.episode())

    def rendered(self, log: str) -> str | None:
        if self.render_mode is None:
            raise InputError('to render, make the environment with render_mode="ansi" or "human"')
        if self.render_mode == "ansi":
            return log
        print(log)
        return None

    def warn_of_forfeit(self, cause: object) -> None:
        """Only of the first, since a policy that ignores its masks makes thousands."""
        if not self._has_warned:
            advice = (
                'Choose by the action mask, or pass on_illegal="raise". Later forfeits are only in `info`.'
            )
            logging.getLogger("whodunit").warning("An episode was forfeited: %s. %s", cause, advice)
        self._has_warned = True

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "core": self.core.stored()}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        self.core = _core.Environment.restored(self.game._arena, fields["core"])


def _seated(rivals: Rivals, seats: int) -> list[str | Policy]:
    if isinstance(rivals, int):
        raise TypeError(
            f"rivals are strategies, and not a number; for a table of {rivals}, give players={rivals}"
        )
    seated = [rivals] * seats if isinstance(rivals, str) or callable(rivals) else list(rivals)
    for rival in seated:
        check_strategy(rival)
    return seated
