import pickle
from functools import partial

import pytest
from helpers import SMALL

import whodunit

RIVALS = ["exact", "notepad", "random"]


def cautious(view):
    return view.action_of("exact", seed=len(view.log()))


@pytest.mark.parametrize("strategies", [RIVALS, [cautious, "notepad", "random"]])
def test_ranges_of_seeds_add_up(strategies):
    def run(games, seed, **options):
        return pickle.loads(
            pickle.dumps(whodunit.simulate("clue", strategies, games, seed=seed, each=True, **options))
        )

    whole = run(30, 5)
    assert sum([run(10, 25, threads=1), run(13, 5), run(7, 18)]) == whole
    assert whole.games == 30 == sum(entrant.wins for entrant in whole.entrants)
    assert [entrant.wins for entrant in whole.entrants] == [
        sum(row.winner == one for row in whole.rows) for one in range(3)
    ]
    assert whole.entrants[0].wins > whole.entrants[2].wins


def test_other_tallies_do_not_add_up():
    tally = whodunit.simulate("clue", RIVALS, 4)
    for other, words in [
        (whodunit.simulate("clue", RIVALS, 4, seed=3), "seed 3"),
        (whodunit.simulate("clue", RIVALS[::-1], 4, seed=4), "strategies"),
        (whodunit.simulate("clue", RIVALS, 4, seed=4, board=True), "options"),
    ]:
        with pytest.raises(whodunit.InputError, match=words):
            tally + other


def test_the_games_are_those_of_the_json_message():
    message = whodunit._messages.answer("simulate", game=SMALL, strategies=RIVALS, games=2100, seed=7)
    tally = whodunit.simulate(SMALL, RIVALS, 2100, seed=7)
    for ours, theirs in zip(tally.entrants, message["entrants"], strict=True):
        assert (ours.wins, ours.rate, ours.turns_to_solve) == (
            theirs["wins"],
            theirs["rate"],
            theirs["turns_to_solve"],
        )
        assert list(ours.interval) == theirs["interval"]


def test_a_seed_is_one_deal_everywhere():
    [row] = whodunit.simulate("clue", RIVALS, 1, seed=9, each=True).rows
    assert tuple(row.envelope) == whodunit.Game("clue", 3).new_initial_state(9).deal()["envelope"]


def copier(view, of="notepad"):
    return view.sample_states(1)[0].view(view.seat).action_of(of)


class Copier:
    def __call__(self, view):
        return copier(view)


def test_a_policy_that_gives_no_seed_repeats_with_its_game():
    tallies = [whodunit.simulate("clue", [copier, "notepad", "random"], 6, each=True) for _ in range(2)]
    assert tallies[0] == tallies[1]
    view = whodunit.Game().new_initial_state(0).view()
    assert len({view.action_of("random") for _ in range(20)}) > 1


def test_different_functions_do_not_add_up():
    def tally(policy, seed, **options):
        return whodunit.simulate(
            whodunit.Game("clue", 3), [policy, "random", "random"], 1, seed=seed, **options
        )

    both = tally(partial(copier, of="exact"), 0) + tally(partial(copier, of="exact"), 1)
    assert both.entrants[0].strategy == "copier(of='exact')"
    with pytest.raises(whodunit.InputError, match="strategies are the same"):
        both + tally(partial(copier, of="random"), 2)
    for nameless in (lambda view: copier(view), Copier(), Copier().__call__):
        with pytest.raises(whodunit.InputError, match="names"):
            tally(nameless, 0) + tally(nameless, 1)
    assert (
        sum(tally(lambda view: copier(view), seed, names=["mine", "a", "b"]) for seed in range(2)).games == 2
    )
