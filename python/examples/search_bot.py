"""A bot that searches: it tries each question in games that it cannot tell from the true one.

python search_bot.py [GAMES]
"""

import math
import random
import sys
from collections import Counter, defaultdict

import whodunit
from whodunit import State, View

WORLDS = 60
QUESTIONS_TRIED = 30


def answer_to(question: int, world: State, seat: int) -> str:
    """What `seat` would have seen once the question is answered."""
    world = world.child(question)
    while world.legal_actions() and world.action_to_string(world.legal_actions()[0]).startswith("show"):
        world.apply_action(world.legal_actions()[0])
    return world.view(seat).log()


def doubt_after(question: int, worlds: list[State], seat: int) -> float:
    """The entropy of the envelope that is left after the answer, summed over the worlds."""
    envelopes: defaultdict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for world in worlds:
        envelopes[answer_to(question, world, seat)][world.deal()["envelope"]] += 1
    return sum(n * math.log2(alike.total() / n) for alike in envelopes.values() for n in alike.values())


def searcher(view: View) -> int:
    """Leaves showing and accusing to the built-in `exact`."""
    usual = view.action_of("exact")
    questions = [
        one
        for one in view.legal_actions()
        if view.game.action_to_string(one, seat=view.seat).startswith("suggest")
    ]
    if usual not in questions:
        return usual
    worlds = view.sample_states(WORLDS, likely=True)
    dice = random.Random(view.log())
    tried = [usual, *dice.sample(questions, min(QUESTIONS_TRIED, len(questions)))]
    return min(tried, key=lambda question: doubt_after(question, worlds, view.seat))


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 50
    print(whodunit.simulate("clue", [searcher, "exact", "exact", "exact"], games))
