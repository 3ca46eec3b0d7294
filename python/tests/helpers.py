import random
from pathlib import Path

import whodunit

ROOT = Path(__file__).parent.parent.parent
CLUE = """game: clue
players: Ann, Bob, Cy
me: Ann
hand: Plum, Green, Rope, Knife, Hall, Study
Ann suggests White, Wrench, Lounge: Cy shows Wrench
Bob suggests Scarlet, Revolver, Kitchen: Cy shows
"""
SMALL = "cards Who: Al, Bo, Di\ncards Room: Den, Gym, Lab, Spa\n"

# Every built-in game, and then the other ways to play.
TABLES = [(name, {}) for name in whodunit.games()] + [
    ("clue", {"board": True, "players": 3}),
    ("clue", {"rooms": 2, "players": 6}),
    ("sherlock-13", {"players": 2, "odds": True, "history": 4}),
    (SMALL, {"players": 3}),
]


def label(value):
    return "-".join(value) if isinstance(value, dict) else str(value).split()[0]


def moments(game, seed, steps=30):
    """The states of a game between notepad players."""
    state = game.new_initial_state(seed)
    dice = random.Random(seed)
    for _ in range(steps):
        yield state.clone()
        if state.is_terminal():
            return
        state.apply_action(state.view().action_of("notepad", seed=dice.getrandbits(64)))


def finished(game, seed):
    *_, last = moments(game, seed, steps=10_000)
    return last


def hard_log():
    """Counted questions about a large deck, which take far longer to count than any test waits."""
    dice = random.Random(1)
    cards = [f"c{number}" for number in range(41)]
    hands = {name: set(cards[seat * 5 :][:5]) for seat, name in enumerate("PQRSTUVW")}
    lines = [f"cards Card: {', '.join(cards)}", "hidden: 1", f"players: {', '.join(hands)}"]
    for name in [*hands] * 4:
        asked = dice.sample(cards, 14)
        lines.append(f"{name} has {len(hands[name] & set(asked))} of {', '.join(asked)}")
    return "\n".join(lines)
