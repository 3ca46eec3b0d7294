"""Speed, as ratios within one run. It needs a release build of the package and of the program, and pygame.

    python python/benchmark.py [PATH OF THE PROGRAM]

The contestants take turns in short rounds, and each figure is the median of those.
"""

import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pettingzoo import AECEnv, make

import whodunit
from whodunit import envs

ROUNDS = 9
SECONDS_A_ROUND = 0.25
PROGRAM = Path(__file__).parent.parent / "target/release/whodunit"

# Does a little work, and says how many steps or requests that was.
Work = Callable[[], int]
Picker = Callable[[Any, NDArray[np.int8]], Any]


def by_space(space: Any, mask: NDArray[np.int8]) -> Any:
    return space.sample(mask)


def by_numpy(space: Any, mask: NDArray[np.int8]) -> Any:
    """The same for both games, so that our quicker `sample` plays no part."""
    legal = mask.view(np.bool_).nonzero()[0]
    return legal[int(random.random() * len(legal))]


def aec_game(env: AECEnv[Any, Any, Any], pick: Picker) -> Work:
    """The reset and the steps of agents that have ended take time, and are not counted."""

    def play() -> int:
        steps = 0
        env.reset()
        for agent in env.agent_iter():
            observation: Any
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(pick(env.action_space(agent), observation["action_mask"]))
                steps += 1
        return steps

    return play


def vector_step(env: envs.VectorEnv) -> Work:
    """Likewise for a step that only deals anew."""
    env.reset(seed=0)
    playing = env.num_envs

    def step() -> int:
        nonlocal playing
        steps = playing
        _, _, terminated, truncated, _ = env.step(env.action_space.sample(env.action_masks()))
        playing = env.num_envs - int(np.count_nonzero(terminated | truncated))
        return steps

    return step


def rates(contestants: dict[str, Work]) -> dict[str, float]:
    found: dict[str, list[float]] = {name: [] for name in contestants}
    for _ in range(ROUNDS):
        for name, work in contestants.items():
            done = 0
            start = time.perf_counter()
            while (seconds := time.perf_counter() - start) < SECONDS_A_ROUND:
                done += work()
            found[name].append(done / seconds)
    return {name: statistics.median(each) for name, each in found.items()}


def compare(title: str, contestants: dict[str, Work]) -> None:
    """The first is the yardstick."""
    found = rates(contestants)
    yardstick = next(iter(found.values()))
    print(title)
    for name, rate in found.items():
        print(f"  {name:<52}{rate:>10,.0f} a second {rate / yardstick:>7.1f} times")


def random_play() -> None:
    def vector(**options: Any) -> Work:
        return vector_step(envs.vector("clue", players=4, **options))

    compare(
        "Random play, with action_space.sample(mask)",
        {
            "tictactoe_v3": aec_game(make("aec", "classic/tictactoe-v3"), by_space),
            "aec": aec_game(envs.aec("clue", players=4), by_space),
            "aec, with odds": aec_game(envs.aec("clue", players=4, odds=True), by_space),
            "aec, whole games (accusations certain)": aec_game(
                envs.aec("clue", accusations="certain"), by_space
            ),
            "vector": vector(rivals=None),
            "vector, of 1,024 games and not 256": vector(rivals=None, num_envs=1024),
            "vector, on one thread": vector(rivals=None, threads=1),
            "vector, whole games": vector(rivals=None, accusations="certain"),
            "vector, whole games against notepad": vector(rivals="notepad", accusations="certain"),
        },
    )
    compare(
        "Random play, picked with NumPy",
        {
            "tictactoe_v3": aec_game(make("aec", "classic/tictactoe-v3"), by_numpy),
            "aec": aec_game(envs.aec("clue", players=4), by_numpy),
        },
    )


def positions() -> list[str]:
    """What the seat to act knows, at every third step of some games of four-player Clue."""
    logs = []
    for seed in range(5):
        state = whodunit.Game("clue", 4).new_initial_state(seed)
        while not state.is_terminal():
            view = state.view()
            logs.append(view.log())
            state.apply_action(view.action_of("notepad", seed=len(logs)))
    return logs[::3]


def solving(program: str | Path) -> None:
    logs = positions()
    with subprocess.Popen(
        [program, "api"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as api:

        def request(log: str, **fields: object) -> int:
            assert api.stdin and api.stdout
            print(json.dumps({"command": "solve", "log": log, **fields}), file=api.stdin, flush=True)
            return int(json.loads(api.stdout.readline())["deals"])

        if any(request(log) != whodunit.solve(log).deals for log in logs):
            sys.exit("the package and the program disagree")
        compare(
            f"Solving {len(logs)} positions",
            {
                "whodunit api, with top at 0, which is the same work": lambda: len(
                    [request(log, top=0) for log in logs]
                ),
                "whodunit api, as it is by default": lambda: len([request(log) for log in logs]),
                "solve": lambda: len([whodunit.solve(log) for log in logs]),
            },
        )


if __name__ == "__main__":
    random_play()
    solving(sys.argv[1] if len(sys.argv) > 1 else PROGRAM)
