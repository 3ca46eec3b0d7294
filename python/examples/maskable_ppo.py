"""Trains MaskablePPO on a small deck against two `random` players, and then plays it at that table.

    pip install "whodunit-cards[envs]" sb3-contrib
    python maskable_ppo.py [--steps N]

`random` asks anything, but keeps a notepad and accuses once that is certain.
"""

import argparse

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import whodunit
from whodunit import envs

DECK = """
cards Suspect: Green, Plum, Scarlet, White
cards Weapon: Knife, Pipe, Rope, Wrench
cards Room: Hall, Kitchen, Lounge, Study
"""
RIVALS = ["random", "random"]
# Far from the few seeds that training starts from.
TEST_SEED = 1_000_000


def table() -> envs.SingleAgentEnv:
    # The learner is not offered accusations that its own notepad rules out. When to risk one is up to it.
    return envs.single(DECK, rivals=RIVALS, accusations="possible")


def win_rate(model: MaskablePPO, games: int) -> float:
    env = table()
    wins = 0.0
    for seed in range(TEST_SEED, TEST_SEED + games):
        observation, info = env.reset(seed=seed)
        terminated = False
        while not terminated:
            action, _ = model.predict(observation, action_masks=info["action_mask"], deterministic=True)
            observation, reward, terminated, _, info = env.step(action)
        wins += reward
    return wins / games


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains MaskablePPO on a small deck.")
    parser.add_argument("--steps", type=int, default=600_000)
    parser.add_argument("--games", type=int, default=2000, help="how many to test on")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    # So small a network is no quicker on several threads.
    torch.set_num_threads(1)
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(table, n_envs=64),
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        learning_rate=2e-3,
        gamma=1.0,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128], "activation_fn": torch.nn.ReLU},
        seed=options.seed,
    )
    for strategy in ("random", "notepad"):
        tally = whodunit.simulate(DECK, [strategy, *RIVALS], options.games, seed=TEST_SEED)
        print(f"`{strategy}` wins {tally.entrants[0].rate:.1%}")
    print(f"Before training, the network wins {win_rate(model, options.games):.1%}")
    model.learn(options.steps)
    print(f"After {options.steps:,} steps, it wins {win_rate(model, options.games):.1%}")


if __name__ == "__main__":
    main()
