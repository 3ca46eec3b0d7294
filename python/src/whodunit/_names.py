"""Other names for a game's cards, so that a model cannot answer from what it remembers."""

import random
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from ._errors import InputError
from ._messages import answer

Names: TypeAlias = Mapping[str, str] | Literal["invented"] | None

# These make few words of English, and no letters that are easily taken for each other.
_CONSONANTS = "bdfgkmnprstvz"
_VOWELS = "aeiou"
_ENDINGS = "kxz"


def renamed(game: str, names: Names, seed: int) -> str:
    """The header of the same game with other names."""
    if names is None:
        return game
    rules = answer("rules", game=game)
    cards = [card for kind in rules["kinds"] for card in kind["cards"]]
    new = _invented(cards, seed) if names == "invented" else _checked(names, cards)
    deck = {
        "title": "Puzzle",
        "renamed": new,
        "hidden": rules["hidden"],
        "everyone_shows": rules["everyone_shows"],
    }
    for sets in ("kinds", "groups"):
        deck[sets] = [
            {"name": one["name"], "cards": [new.get(card, card) for card in one["cards"]]}
            for one in rules[sets]
        ]
    header: str = answer("design", game=game, deck=deck)["text"]
    return header


def _checked(names: object, cards: Sequence[str]) -> dict[str, str]:
    if not isinstance(names, Mapping):
        raise InputError(f'names has to be "invented", or new names by the old ones, and not {names!r}')
    for old in names:
        if old not in cards:
            raise InputError(f"there is no card `{old}` to rename; the cards are {', '.join(cards)}")
    return dict(names)


def _invented(cards: Sequence[str], seed: int) -> dict[str, str]:
    """No two begin with the same three letters."""
    # Of a generator's methods, only this one gives the same numbers in every version of Python.
    share = random.Random(seed).random
    by_start: dict[str, str] = {}
    while len(by_start) < len(cards):
        pattern = (_CONSONANTS, _VOWELS, _CONSONANTS, _VOWELS, _CONSONANTS, _VOWELS, _ENDINGS)
        name = "".join(letters[int(share() * len(letters))] for letters in pattern)
        by_start.setdefault(name[:3], name.capitalize())
    return dict(zip(cards, by_start.values(), strict=True))
