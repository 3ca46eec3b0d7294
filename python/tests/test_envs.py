import hashlib
import json
import multiprocessing
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from helpers import SMALL, TABLES, label
from pettingzoo.test import api_test, render_test, seed_test

import whodunit
from whodunit import envs

WITH_TEXT = [
    ("clue", {"text": True, "odds": True, "board": True}),
    ("cluedo-fr", {"text": True}),
    ("black-vienna", {"text": True}),
]
EVERY_TABLE = pytest.mark.parametrize(("name", "options"), TABLES + WITH_TEXT, ids=label)


@EVERY_TABLE
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
def test_pettingzoos_checks(name, options):
    api_test(envs.aec(name, **options))
    api_test(envs.aec(name, accusations="certain", max_turns=12, **options))
    seed_test(lambda: envs.aec(name, **options))


def test_pettingzoos_check_of_rendering():
    render_test(envs.aec)


@EVERY_TABLE
def test_gymnasiums_checks(name, options):
    check_env(envs.single(name, **options))


def episode(env, seed):
    """Every step of random play."""
    env.action_space.seed(seed)
    observation, info = env.reset(seed=seed)
    steps = [(observation, 0.0, False, False, info)]
    while not (steps[-1][2] or steps[-1][3]):
        assert np.array_equal(env.unwrapped.action_masks(), steps[-1][4]["action_mask"])
        steps.append(env.step(env.action_space.sample(steps[-1][4]["action_mask"])))
    return steps


def test_the_winner_alone_is_rewarded():
    env = envs.aec("clue", players=3)
    env.reset(seed=3)
    rewards = {}
    for agent in env.agent_iter():
        observation, rewards[agent], terminated, _, _ = env.last()
        assert observation["action_mask"].dtype == np.int8
        env.step(
            None if terminated else env.view().action_of("notepad", seed=len(env.game_state().history()))
        )
    assert sorted(rewards.values()) == [0, 0, 1]
    assert rewards[f"player_{env.game_state().winner()}"] == 1


def test_an_illegal_action_raises_in_aec():
    env = envs.aec("clue", accusations="certain")
    env.reset(seed=1)
    before = env.last()
    for action in [0, None, "accuse Plum, Rope, Hall", 670]:
        with pytest.raises(whodunit.IllegalActionError):
            env.step(action)
    assert data_equivalence(env.last(), before)


def test_an_illegal_action_forfeits_or_raises_in_single(caplog):
    strict = envs.single(seat=0, on_illegal="raise")
    strict.reset(seed=1)
    with pytest.raises(whodunit.IllegalActionError, match="not legal now"):
        strict.step(0)
    assert strict.step("suggest Plum, Rope, Hall")[4]["illegal_action"] is False

    lenient = envs.single(seat=0)
    for action in [0, "dance"]:
        lenient.reset(seed=1)
        _, reward, terminated, _, info = lenient.step(action)
        assert (reward, terminated, info["illegal_action"]) == (0, True, True)
    assert len(caplog.records) == 1
    with pytest.raises(gymnasium.error.ResetNeeded):
        lenient.step(0)
    lenient.reset()
    with pytest.raises(whodunit.IllegalActionError, match="no action"):
        lenient.step(670)


def test_own_rivals_sit_in_order_and_get_their_own_views():
    seats = set()

    def second(view):
        seats.add(view.seat)
        assert f"me: {view.game.players[view.seat]}" in view.log() and view.log().count("hand") == 1
        return view.game.action_to_string(view.action_of("notepad", seed=len(view.log())), seat=view.seat)

    env = envs.single("clue", rivals=["random", second, "random"], seat=3, accusations="certain")
    *_, (_, reward, terminated, _, info) = episode(env, 1)
    assert seats == {1} and terminated
    assert reward == (info["winner"] == 3)


def test_an_episode_is_truncated():
    *_, (_, reward, terminated, truncated, _) = episode(
        envs.single(accusations="certain", max_turns=4, seat=0), 1
    )
    assert (reward, terminated, truncated) == (0, False, True)


@pytest.mark.parametrize(
    "options",
    [
        {"game": "clue", "board": True},
        {"game": SMALL, "players": 3, "text": True},
        {"game": "sleuth", "max_turns": 9},
    ],
    ids=label,
)
def test_a_vector_is_many_singles(options):
    options = {**options, "accusations": "certain"}
    ours = envs.vector(num_envs=5, **options)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: envs.single(**options)] * 5)
    ours.action_space.seed(0)
    assert data_equivalence(ours.reset(seed=10), theirs.reset(seed=10))
    endings = 0
    for _ in range(60):
        actions = ours.action_space.sample(ours.action_masks())
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        assert step[0] in ours.observation_space
        endings += (step[2] | step[3]).sum()
    assert endings >= 5


def test_a_vector_without_rivals_is_many_aecs():
    many = envs.vector("clue", 3, rivals=None, accusations="possible", threads=2)
    one = envs.aec("clue", accusations="possible")
    many.action_space.seed(1)
    observations, info = many.reset(seed=[5, 6, 7])
    one.reset(seed=6)
    while not one.terminations["player_0"]:
        agent = one.agent_selection
        assert agent == f"player_{info['seat'][1]}"
        assert np.array_equal(observations[1], one.observe(agent)["observation"])
        actions = many.action_space.sample(info["action_mask"])
        observations, rewards, terminated, _, info = many.step(actions)
        one.step(actions[1])
        assert (rewards[1], terminated[1]) == (one.rewards[agent], one.terminations[agent])


def test_an_illegal_action_in_a_vector():
    strict = envs.vector("clue", 2, rivals=None, on_illegal="raise")
    strict.reset(seed=1)
    with pytest.raises(whodunit.IllegalActionError, match="environment 1: action 0"):
        strict.step([30, 0])
    assert strict.game_states()[0].history() == []
    strict.step([30, 30])

    lenient = envs.vector("clue", 2, rivals=None)
    lenient.reset(seed=1)
    _, _, terminated, _, info = lenient.step([30, 0])
    assert terminated.tolist() == info["illegal_action"].tolist() == [False, True]


def test_environments_pickle_in_the_middle_of_an_episode():
    def run_aec(env):
        agent = env.agent_selection
        env.step(env.action_space(agent).sample(env.observe(agent)["action_mask"]))
        return env.last()

    def run(env):
        return env.step(env.action_space.sample(env.action_masks()))

    options = {"board": True, "accusations": "certain"}
    for env, step in [
        (envs.aec(**options), run_aec),
        (envs.single(**options), run),
        (envs.vector(num_envs=3, **options), run),
    ]:
        env.reset(seed=1)
        for agent in getattr(env, "agents", []):
            env.action_space(agent).seed(1)
        step(env)
        twin = pickle.loads(pickle.dumps(env))
        assert data_equivalence(
            [step(env), step(env), env.reset(), step(env)],
            [step(twin), step(twin), twin.reset(), step(twin)],
            exact=True,
        )


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="it needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_vector_works_after_a_fork():
    env = envs.vector(num_envs=8)
    env.reset(seed=1)
    child = multiprocessing.get_context("fork").Process(target=env.reset, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_names_have_a_version():
    assert str(envs.aec("black-vienna")) == "whodunit_black_vienna_v0"
    assert envs.single(SMALL).spec.id == "whodunit/custom-v0"
    assert len(episode(gymnasium.make("whodunit/sherlock-13-v0", rivals=["exact"] * 2), 1)) > 1
    many = gymnasium.wrappers.vector.RecordEpisodeStatistics(
        gymnasium.make_vec("whodunit/clue-v0", num_envs=4)
    )
    _, info = many.reset(seed=1)
    assert many.step(many.action_space.sample(info["action_mask"]))[0].shape == (4, 526)


@pytest.mark.skipif(not hasattr(pettingzoo, "make"), reason="this version has no registry")
def test_pettingzoos_registry():
    assert pettingzoo.make("aec", "whodunit/sherlock-13-v0", players=3).num_agents == 3


def fingerprint(name, options):
    game = whodunit.Game(name, **options)
    actions = [game.action_to_string(action, seat=1) for action in range(game.num_actions)]
    return hashlib.sha256(json.dumps([actions, game.observation_shapes, game.offers]).encode()).hexdigest()[
        :16
    ]


def test_version_0_keeps_its_meaning():
    """If this has to change, so does the version in the names."""
    stored = Path(__file__).parent / "stored"
    found = {
        f"{label(name)} {label(options)}".strip(): fingerprint(name, options) for name, options in TABLES
    }
    state = pickle.loads((stored / "state-1.pickle").read_bytes())
    found["observation"] = hashlib.sha256(state.view(1).observation().astype("<f4").tobytes()).hexdigest()[
        :16
    ]
    assert found == json.loads((stored / "version-0.json").read_text())


def test_a_masked_sample_is_even():
    space = envs.single().action_space
    space.seed(1)
    mask = np.zeros(space.n, np.int8)
    legal = [0, 31, 32, 640, 669]
    mask[legal] = 1
    counts = np.bincount([space.sample(mask) for _ in range(5000)])
    assert counts.nonzero()[0].tolist() == legal and counts[legal].min() > 900
    with pytest.raises(AssertionError, match="0 or 1"):
        space.sample(mask * 3)


def test_the_last_text_says_why_an_episode_ended():
    def ending(reply, **options):
        env = envs.single("clue", text=True, seat=0, **options)
        env.reset(seed=1)
        text, *_, info = env.step(reply)
        return text.splitlines()[-1], info.get("cause")

    said, cause = ending("suggest Plumm, Roap")
    assert "none of your choices" in said and "Plumm" in cause
    assert ending("accuse Plum, Rope, Hall") == ("You accused wrongly, so the game is over for you.", None)
    assert "most turns" in ending("suggest Plum, Rope, Hall", max_turns=1, accusations="certain")[0]


def test_a_vector_takes_replies_in_words():
    env = envs.vector("clue", 2, rivals=None, text=True)
    env.reset(seed=1)
    texts, _, terminated, _, info = env.step(["I suggest Plum, Rope, Hall", "no idea"])
    assert terminated.tolist() == info["illegal_action"].tolist() == [False, True]
    assert "being answered now" in texts[0] and "not known" not in texts[0]

    strict = envs.vector("clue", 2, rivals=None, on_illegal="raise")
    strict.reset(seed=1)
    with pytest.raises(whodunit.IllegalActionError, match="environment 1: `no idea`"):
        strict.step(["suggest Plum, Rope, Hall", "no idea"])
    assert [state.history() for state in strict.game_states()] == [[], []]


def test_texts_are_kept_out_of_shared_memory():
    with pytest.raises(whodunit.InputError, match="shared_memory=False"):
        gymnasium.make_vec("whodunit/clue-v0", 2, "async", text=True)
    env = gymnasium.make_vec("whodunit/clue-v0", 2, "async", {"shared_memory": False}, text=True)
    assert env.reset(seed=1)[0][0] == envs.single(text=True).reset(seed=1)[0]
    env.close()


def test_waiting_for_certainty_withholds_a_last_question():
    def questions(accusations):
        env = envs.aec("sleuth", accusations=accusations)
        env.reset(seed=1)
        legal = env.last()[0]["action_mask"].nonzero()[0]
        return env, {one for one in legal if env.game.action_to_string(one, seat=0).startswith("ask")}

    env, offered = questions("certain")
    withheld = questions("possible")[1] - offered
    assert offered and withheld
    with pytest.raises(whodunit.IllegalActionError):
        env.step(min(withheld))
    choices_after = {one: env.game_state().child(one).legal_actions(0) for one in offered | withheld}
    assert {one for one, choices in choices_after.items() if choices and 0 not in choices} == withheld


def test_own_rivals_that_give_no_seed_repeat_with_the_episode():
    def log():
        env = envs.single("clue", lambda view: view.action_of("random"), seat=3)
        env.reset(seed=1)
        return env.game_state().log()

    assert log() == log()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: gymnasium.make("whodunit/custom-v0"), "needs `game`"),
        (lambda: envs.vector(rivals=None, seat=1), "no `seat`"),
        (lambda: envs.single("clue", 4), "players=4"),
        (lambda: envs.aec(rooms=True), "rooms has to be a number"),
        (lambda: envs.aec().view(1), "player_1"),
        (lambda: envs.single(whodunit.Game("clue", 4), ["random"] * 2), "has 4 players"),
        (lambda: whodunit.simulate("clue", ["random"] * 3, n_games=4), "n_games"),
        (lambda: whodunit.PuzzleSet(level="easy"), "'easy'"),
        (lambda: whodunit.score("Plum", "Plum, Rope, Hall"), "whole puzzle"),
    ],
)
def test_a_slip_in_the_arguments_is_named(make, words):
    with pytest.raises((whodunit.InputError, TypeError), match=words):
        make()


def test_any_reply_ends_a_game_that_was_over_before_the_learners_turn():
    env = envs.single("clue", seat=3, max_turns=1, text=True, accusations="certain", on_illegal="raise")
    stopped = next(seed for seed in range(20) if "most turns" in env.reset(seed=seed)[0])
    _, _, _, truncated, info = env.step("Good game!")
    assert truncated and not info["illegal_action"], stopped


def test_an_unreadable_reply_is_told_its_choices():
    env = envs.single("clue", seat=0, board=True, on_illegal="raise")
    env.reset(seed=1)
    with pytest.raises(whodunit.IllegalActionError, match="the choices are: roll"):
        env.step("dance")
