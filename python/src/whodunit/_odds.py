"""Where each card may be."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec
import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _core
from ._deals import Deals
from ._errors import InputError
from ._messages import Limits, Text, answer, limits_of, log_of, one_of, whole
from ._reports import Problem, Reading, read_notes
from ._seeds import seed_of
from ._tables import Table

_EVERY_ONE = 2**63 - 1


@dataclass(frozen=True)
class Envelope:
    """A possible envelope. Its number of `deals` is None where `chance` is an estimate."""

    cards: tuple[str, ...]
    chance: float
    deals: int | None = None


@dataclass(frozen=True, kw_only=True)
class OpenFact:
    """What is left of a line once the certain cards are taken out, as in "Cy has one of these two"."""

    text: str
    holder: str
    cards: list[str]
    at_least: int
    at_most: int
    line: int
    turn: int


@dataclass(frozen=True, repr=False)
class _Grid(ABC):
    cards: tuple[str, ...]
    holders: tuple[str, ...]
    _log: str = field(compare=False)

    @abstractmethod
    def _chance_at(self, cell: int) -> float: ...

    @abstractmethod
    def _table(self) -> Table: ...

    def chance(self, card: str, holder: str = "envelope") -> float:
        """The chance that `holder` has `card`. Names may be written in any way that a log allows."""
        return self._chance_at(self._cell(card, holder))

    def to_numpy(self) -> NDArray[np.float64]:
        """The chances, with a row for each of `cards` and a column for each of `holders`."""
        cells = range(len(self.cards) * len(self.holders))
        return np.array([self._chance_at(cell) for cell in cells]).reshape(len(self.cards), -1)

    def to_dict(self) -> dict[str, dict[str, float]]:
        """The chances by holder and card, which is how `pandas.DataFrame` takes them."""
        columns = zip(self.holders, self.to_numpy().T.tolist(), strict=True)
        return {holder: dict(zip(self.cards, column, strict=True)) for holder, column in columns}

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("the chances are worked out, so there is no array to share")
        return np.asarray(self.to_numpy(), dtype)

    def __repr__(self) -> str:
        return self._table().text()

    def _repr_html_(self) -> str:
        return self._table().html()

    def _cell(self, card: str, holder: str) -> int:
        if card not in self.cards or holder not in self.holders:
            card, holder = _core.locate(self._log, card, holder)
        if holder not in self.holders:
            raise InputError(f"`{holder}` has no cards in this game")
        return self.cards.index(card) * len(self.holders) + self.holders.index(holder)

    def _rows(self, cells: list[str]) -> list[list[str]]:
        width = len(self.holders)
        rows = [[card, *cells[row * width :][:width]] for row, card in enumerate(self.cards)]
        return [["", *self.holders], *rows]


@dataclass(frozen=True, repr=False)
class LikelyOdds(_Grid):
    """Estimates that also weigh how the players asked and showed. A chance is 0 or 1 only if it is certain.

    Attributes:
        cards: Every card, in deck order.
        holders: The players, any `table` or `pile`, and the `envelope`.
        error: Two standard errors of the sampling, for the chance in which they are largest.
        reading: What was read. With None there was nothing to read, and these are the exact odds.
    """

    _chances: tuple[float, ...]
    _envelopes: tuple[Envelope, ...]
    error: float
    reading: Reading | None = field(hash=False)

    def envelopes(self, top: int | None = 10) -> list[Envelope]:
        """The `top` likeliest envelopes, or with None all that are possible."""
        return list(self._envelopes[: _top(top)])

    def _chance_at(self, cell: int) -> float:
        return self._chances[cell]

    def _table(self) -> Table:
        cells = [_written(chance, chance in (0, 1)) for chance in self._chances]
        notes = [str(self.reading.tell)] if self.reading else []
        return Table("Estimates, by how people play", self._rows(cells), notes)


@dataclass(frozen=True, repr=False)
class Odds(_Grid):
    """The deals that fit a log, counted exactly. It prints as a table, and `numpy.asarray` takes it.

    Attributes:
        cards: Every card, in deck order.
        holders: The players, any `table` or `pile`, and the `envelope`.
        deals: How many deals fit, which is at least one.
        notes: What the reader of the log assumed.
    """

    deals: int
    _counts: tuple[int, ...]
    notes: list[Problem] = field(compare=False)
    _seen_by: str | None = field(compare=False)
    _limits: Limits = field(compare=False)

    def count(self, card: str, holder: str = "envelope") -> int:
        """In how many deals `holder` has `card`."""
        return self._counts[self._cell(card, holder)]

    def certain(self, holder: str = "envelope") -> tuple[str, ...]:
        """The cards that `holder` has in every deal."""
        column = self._counts[self._cell(self.cards[0], holder) :: len(self.holders)]
        return tuple(card for card, count in zip(self.cards, column, strict=True) if count == self.deals)

    def envelopes(self, top: int | None = 10) -> list[Envelope]:
        """The `top` likeliest envelopes, or with None all that are possible. Ties are in deck order."""
        envelopes = []
        for found in self._solved(top=_top(top)).get("solutions", []):
            deals = int(found["deals"])
            envelopes.append(Envelope(tuple(found["cards"]), deals / self.deals, deals))
        return envelopes

    def open_facts(self) -> list[OpenFact]:
        """What is known beyond the certain cards."""
        return msgspec.convert(self._solved(top=0)["open"], list[OpenFact])

    def likely(self, rivals: Literal["casual", "sharp"] | None = None) -> LikelyOdds:
        """The odds by how people play. `rivals` is what is known of how well they keep notes."""
        one_of("rivals", rivals, ("casual", "sharp", None))
        likely = self._solved(top=_EVERY_ONE, likely=True, rivals=rivals)["likely"]
        chances = tuple(chance for row in likely["cards"].values() for chance in row.values())
        envelopes = tuple(Envelope(tuple(found["cards"]), found["chance"]) for found in likely["solutions"])
        reading = msgspec.convert(likely["reading"], Reading | None)
        return LikelyOdds(self.cards, self.holders, self._log, chances, envelopes, likely["error"], reading)

    def sample(self, count: int, *, likely: bool = False, seed: int | None = None) -> Deals:
        """Deals that fit, each drawn on its own.

        Args:
            count: How many, up to a million.
            likely: Whether to draw them as often as `likely()` has them. Otherwise all are equally likely.
            seed: The same seed gives the same deals.
        """
        places = _core.draw(
            self._log, self._seen_by, whole("count", count), likely, seed_of(seed), self._limits
        )
        return Deals(self.cards, self.holders, places)

    def _solved(self, **fields: object) -> dict[str, Any]:
        return answer("solve", self._limits, log=self._log, **{"as": self._seen_by}, **fields)

    def _chance_at(self, cell: int) -> float:
        return self._counts[cell] / self.deals

    def _table(self) -> Table:
        cells = [_written(count / self.deals, count in (0, self.deals)) for count in self._counts]
        caption = "1 deal fits" if self.deals == 1 else f"{self.deals:,} deals fit"
        return Table(caption, self._rows(cells), [f"note: {note}" for note in self.notes])


def solve(
    log: Text, *, seen_by: str | None = None, memory: int | None = None, time_limit: float | None = None
) -> Odds:
    """Counts the deals that fit a log, and in how many of them each card is in each place.

    Args:
        log: The game so far.
        seen_by: A player, or "public", to go by only what they saw. Otherwise all of the log counts.
        memory: The most working memory, in bytes. It is 1 GiB by default.
        time_limit: The most seconds.

    Raises:
        LogError: If the log cannot be read.
        NoDealError: If it cannot all be true.
        LimitError: If the work is past a limit.
    """
    text = log_of(log)
    limits = limits_of(memory, time_limit)
    deals, cards, holders, counts, notes = _core.solve(text, seen_by, limits)
    return Odds(tuple(cards), tuple(holders), text, deals, tuple(counts), read_notes(notes), seen_by, limits)


def _top(top: int | None) -> int:
    return _EVERY_ONE if top is None else whole("top", top)


def _written(chance: float, is_certain: bool) -> str:
    if is_certain:
        return "yes" if chance else "-"
    if chance < 0.01:
        return "<1%"
    return ">99%" if chance > 0.99 else f"{_core.whole_percent(chance)}%"
