"""A tournament on Ray: each task plays a range of seeds, and the tallies add up.

    pip install whodunit-cards ray
    python ray_tournament.py [--games N] [--address ADDRESS]

With no address, it starts a cluster on this machine. On any other, each node needs the package.
"""

import argparse

import ray

import whodunit

STRATEGIES = ["greedy", "exact", "notepad", "forgetful"]
GAMES_A_TASK = 100


def play(seeds: range) -> whodunit.Tally:
    # Ray gives each task one core.
    return whodunit.simulate("clue", STRATEGIES, len(seeds), seed=seeds.start, threads=1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays a tournament on Ray.")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--address", default="local", help="a running cluster's")
    options = parser.parse_args()

    ray.init(options.address)
    seeds = range(options.games)
    task = ray.remote(play)
    tallies = ray.get([task.remote(seeds[start : start + GAMES_A_TASK]) for start in seeds[::GAMES_A_TASK]])
    print(sum(tallies))


if __name__ == "__main__":
    main()
