"""Deals that were drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

Deal: TypeAlias = dict[str, tuple[str, ...]]
"""The cards of each holder: the players, any `table` or `pile`, and the `envelope`."""


@dataclass(frozen=True, eq=False, repr=False)
class Deals(Sequence[Deal]):
    """A sequence of deals, each a dict from holder to cards."""

    cards: tuple[str, ...]
    holders: tuple[str, ...]
    _places: NDArray[np.int8]

    def to_numpy(self) -> NDArray[np.int8]:
        """By deal and card, the holder's index in `holders`."""
        return self._places.copy()

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("deals cannot be changed, so there is no array to share")
        return np.asarray(self.to_numpy(), dtype)

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, index: int) -> Deal: ...
    @overload
    def __getitem__(self, index: slice) -> "Deals": ...
    def __getitem__(self, index: int | slice) -> "Deal | Deals":
        if isinstance(index, slice):
            return Deals(self.cards, self.holders, self._places[index])
        hands: list[list[str]] = [[] for _ in self.holders]
        for card, place in zip(self.cards, self._places[index].tolist(), strict=True):
            hands[place].append(card)
        return dict(zip(self.holders, map(tuple, hands), strict=True))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deals):
            return NotImplemented
        has_same_names = (self.cards, self.holders) == (other.cards, other.holders)
        return has_same_names and np.array_equal(self._places, other._places)

    def __repr__(self) -> str:
        return f"<{len(self)} deals of {len(self.cards)} cards>"
