import contextlib
import copy
import pickle
import random
from pathlib import Path

import numpy as np
import pytest
from helpers import SMALL, TABLES, finished, label, moments

import whodunit


def given_to(view):
    return view.log(), view.text(), view.observation().tolist(), view.action_mask().tolist()


@pytest.mark.parametrize(("name", "options"), TABLES, ids=label)
def test_two_deals_that_look_alike_give_a_seat_the_same(name, options):
    """Each twin is replayed from its own deal, so this compares the whole order of play."""
    game = whodunit.Game(name, **options)
    other_deals = 0
    for step, state in enumerate(moments(game, 5)):
        seat = step % len(game.players)
        [twin] = state.view(seat).sample_states(1, likely=step == 12, seed=step)
        assert twin.current_player() == state.current_player()
        assert len(twin.history()) == len(state.history())
        assert given_to(twin.view(seat)) == given_to(state.view(seat))
        assert whodunit.solve(twin.log()).deals >= 1
        other_deals += twin.deal() != state.deal()
    assert other_deals > 0


def test_two_seeds_with_one_hand_look_alike_while_the_answers_do():
    """No sampling is trusted here: the deals are found by their seeds, and played side by side."""
    game = whodunit.Game("cards Who: Al, Bo, Di, Ed\ncards Room: Den, Gym, Lab, Spa", 3, odds=True, history=2)
    first_seen = {}
    compared_across_choices = 0
    for seed in range(1500):
        state = game.new_initial_state(seed)
        order = []
        choices = []
        for question in ["suggest Al, Den", "suggest Bo, Gym", "suggest Di, Den"]:
            state.apply_action(question)
            while state.legal_actions()[0] != 0:
                order.append(state.current_player())
                choices.append(len(state.legal_actions()))
                state.apply_action(state.legal_actions()[0])
            order.append(state.current_player())
            state.apply_action("wait")
        view = state.view(0)
        looks, earlier_choices = first_seen.setdefault(view.log(), ((order, given_to(view)), choices))
        assert (order, given_to(view)) == looks
        compared_across_choices += choices != earlier_choices
    assert compared_across_choices > 10


@pytest.mark.parametrize(("name", "options"), TABLES, ids=label)
def test_a_copy_goes_on_alike_and_apart(name, options):
    *_, state = moments(whodunit.Game(name, **options), 2, steps=3)
    before = state.log()
    ends = set()
    for twin in [state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))]:
        while not twin.is_terminal() and twin.turns() < 8:
            twin.apply_action(twin.view().action_of("random", seed=twin.turns()))
        ends.add(twin.log())
    assert len(ends) == 1 and state.log() == before not in ends
    assert given_to(pickle.loads(pickle.dumps(state.view(1)))) == given_to(state.view(1))


def test_a_stored_state_still_opens():
    state = pickle.loads((Path(__file__).parent / "stored/state-1.pickle").read_bytes())
    assert state.log() == (Path(__file__).parent / "stored/state-1.txt").read_text(encoding="utf-8")
    assert state.child(state.legal_actions()[0]).history()[:-1] == state.history()


def test_the_end_of_a_game():
    state = finished(whodunit.Game("clue", 3), 1)
    assert state.current_player() == whodunit.TERMINAL
    assert state.returns() == [float(seat == state.winner()) for seat in range(3)]
    assert state.legal_actions() == [] and not state.legal_actions_mask().any()
    assert whodunit.solve(state.log()).certain() == state.deal()["envelope"]
    with pytest.raises(whodunit.IllegalActionError, match="over"):
        state.apply_action(0)


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("show Rope", "show Rope.* not legal now.*suggest CARDS"),
        (-1, "no action -1"),
        (10**6, "0 to 669"),
        ("dance", "`dance` is no action"),
        ("suggest Plum, Roap, Hall", "Roap"),
        ("accuse Plum", "weapon"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(action, words):
    state = whodunit.Game().new_initial_state(1)
    with pytest.raises(whodunit.IllegalActionError, match=words):
        state.apply_action(action)
    assert state.history() == []


@pytest.mark.parametrize(
    "reply",
    [
        "Suggest Professor Plum with the rope in the hall.",
        "I could accuse.\n\n**Action:** `suggest Hall, Rope, Plum`\nGood luck!",
        "Action: I suggest Professor Plum with the Rope in the Hall.",
        "Action: I\u2019ll suggest Plum, Rope, Hall (to test them)",
        "Action: Ann suggests Plum, Rope, Hall - all new",
        "Action: suggest Prof. Plum, Rope, Hall. That tests the most.",
        "Action: suggest Plum, Rope, Hall, because I hold the Hall",
        "**Action**: suggest [Plum, Rope, Hall]",
        "Action: suggest CARDS: Plum, Rope, Hall",
        "<think>No transaction: yet</think>\n<action>\nsuggest Plum, Rope, Hall</action>",
        '{"action": "suggest Plum, Rope, Hall", "why": "a reaction: none"}',
        "<think>\nAction: accuse Plum, Rope, Hall\nNo.\n</think>\nLet's suggest Plum, Rope, Hall",
        "Action: suggest Plum, Rope, Hall\n\nNext action: accuse Plum, Rope, Hall (if nobody shows)",
        "Action: wait\n## Final action: suggest Plum, Rope, Hall\nReason for this action: it tests three.",
        "Action: suggest Plum, Rope, Hall. If nobody shows, I will accuse Plum, Rope, Hall.",
        "So here is my action: **suggest** **Plum**, `Rope`, the Hall card",
        "Hmm \ud800\n- suggest: plum, rope and hall\n",
    ],
)
def test_an_action_is_read_as_models_write_it(reply):
    game = whodunit.Game()
    assert game.action_to_string(game.string_to_action(reply, seat=0), seat=0) == "suggest Plum, Rope, Hall"


def test_a_number_means_the_same_from_every_seat():
    game = whodunit.Game("sherlock-13")
    action = game.string_to_action("ask Bob about pipe", seat=0)
    assert [game.action_to_string(action, seat=seat).split()[1] for seat in range(4)] == [
        "Bob",
        "Cy",
        "Dee",
        "Ann",
    ]


def test_chance_nodes():
    state = whodunit.Game(board=True).new_initial_state(1, chance_nodes=True).child("roll")
    assert state.is_chance_node()
    outcomes = state.chance_outcomes()
    assert [chance for _, chance in outcomes] == [1 / 6] * 6
    six = outcomes[-1][0]
    assert state.action_to_string(six) == "a die shows 6"
    assert "You rolled 12." in state.child(six).child(six).view().text()


def test_the_parts_of_an_observation():
    game = whodunit.Game("clue", 3, history=2)
    state = game.new_initial_state(2)
    hands = state.deal()
    theirs = next(card for card in hands["Cy"] if card in game.cards[:6])
    named = [theirs, *hands["envelope"][1:]]
    state.apply_action(f"suggest {', '.join(named)}")

    def cards(row):
        return [card for card, number in zip(game.cards, row, strict=False) if number]

    showing = game.unpack(state.view(2).observation())
    assert cards(showing["suggestion"]) == named
    assert (showing["suggester"].tolist(), showing["decision"].tolist()) == ([0, 1, 0], [0, 0, 1, 0, 0])
    assert set(named) <= set(cards(showing["lacks"][2]))

    state.apply_action(f"show {theirs}")
    ann, bob, cy = (game.unpack(state.view(seat).observation()) for seat in range(3))
    assert cards(ann["has"][0]) == list(hands["Ann"]) and cards(ann["has"][2]) == [theirs]
    assert cards(cy["shown"][1]) == [theirs] and not bob["shown"].any()
    assert cards(bob["asked"][2] == 0.25) == named
    assert all(bob["clues"][1, game.cards.index(card)] >= np.float32(1 / 3) for card in named)
    assert bob["history"][0, 21:].tolist() == pytest.approx([0, 0, 1, 0, 1 / 3, 0, 1, 0, 0])
    assert not bob["history"][1].any()


@pytest.mark.parametrize(
    ("reply", "example"),
    [
        ("I will not accuse Plum, Rope, Hall", "suggest"),
        ("Wait, I should think", "suggest"),
        ("Wait! I accuse Plum, Rope, Hall.", "suggest"),
        ("Options:\n- wait\n- accuse Plum, Rope, Hall (too risky)", "accuse"),
        ("<think>Perhaps\nAction: accuse Plum, Rope, Hall", "suggest"),
        ("show Rope or Knife", "show"),
        ("accuse Plum, Rope (and a room)", "accuse"),
        ("suggest Plum, Rope, Hall or Study", "suggest"),
    ],
)
def test_a_reply_with_no_one_action_is_refused(reply, example):
    with pytest.raises(whodunit.IllegalActionError, match=f"such as `{example}"):
        whodunit.Game().string_to_action(reply, seat=0)


def test_views_are_equal_where_their_seat_cannot_tell_them_apart():
    game = whodunit.Game("clue", 3, board=True)
    views = [state.view("Ann") for state in moments(game, 1, steps=12)]
    assert all(view == view.sample_states(1, seed=1)[0].view(0) for view in views)
    start = game.new_initial_state(1)
    assert start.view(0).log() == start.child("roll").view(0).log()
    assert len({start.view(0), start.view(0), start.view(1), start.child("roll").view(0)}) == 3
    assert start.legal_actions(0) == start.legal_actions() and start.legal_actions(1) == []


def test_a_header_says_how_many_play():
    header = SMALL + "players: P, Q, R\n"
    assert [len(whodunit.Game(header, players).players) for players in (None, 2)] == [3, 2]


@pytest.mark.parametrize(
    "line",
    [
        "suggest Plum, Rope, Hall. Wait, no: suggest Green, Rope, Hall",
        "Wait — actually, accuse Plum, Rope, Hall",
        "accuse Plum, Rope, Hall — no, too risky. wait",
    ],
)
def test_a_change_of_mind_is_refused(line):
    with pytest.raises(whodunit.IllegalActionError, match="has both"):
        whodunit.Game().string_to_action(f"Action: {line}", seat=0)


@pytest.mark.parametrize(
    ("name", "reply", "meant"),
    [
        ("clue", "walk 5 steps toward the Kitchen", "walk toward Kitchen"),
        ("clue", "I reveal the Scarlet card", "show Scarlet"),
        ("clue", "show Bob Scarlet", "show Scarlet"),
        ("clue", "Action: roll (go to the Hall)", "roll"),
        ("clue", "Action: walk toward Hall (rolled a 5)", "walk toward Hall"),
        ("clue", "Action: move to the Hall and suggest Plum, Rope, Hall", "suggest Plum, Rope, Hall"),
        (
            "clue",
            "Action: take the passage to the Study and suggest Plum, Rope, Study",
            "suggest Plum, Rope, Study",
        ),
        ("clue", "I end my turn", "wait"),
        ("sherlock-13", "ask all players about “the pipe cards”", "ask everyone about pipe"),
        ("sherlock-13", 'Action: ask **Bob** about "pipe"', "ask Bob about pipe"),
        ("sleuth", "Action: ask Bob about red - diamond", "ask Bob about red diamond"),
        ("black-vienna", "accuse NOW", "accuse N, O, W"),
    ],
)
def test_other_actions_in_ordinary_words(name, reply, meant):
    game = whodunit.Game(name, board=name == "clue")
    assert game.action_to_string(game.string_to_action(reply, seat=0), seat=0) == meant


def test_a_word_is_not_taken_for_letters():
    with pytest.raises(whodunit.IllegalActionError):
        whodunit.Game("black-vienna").string_to_action("accuse now", seat=0)


def test_any_reply_is_read_or_refused():
    dice = random.Random(1)
    pieces = [
        *"İ“—(<>:.,*\n ",
        " - ",
        " if ",
        " to ",
        "Action:",
        "</think>",
        "I ",
        "wait",
        "ask ",
        "show ",
        "Bob ",
        "Rope",
    ]
    game = whodunit.Game(board=True)
    read = 0
    for _ in range(3000):
        with contextlib.suppress(whodunit.IllegalActionError):
            read += game.string_to_action("".join(dice.choices(pieces, k=dice.randrange(12))), seat=0) >= 0
    assert 0 < read < 3000


def test_a_text_does_not_say_where_pawns_were_before_the_suggestion_being_answered():
    texts = [state.view(0).text() for state in moments(whodunit.Game("clue", 3, board=True), 1, steps=60)]
    assert {("being answered" in text, "Your steps" in text) for text in texts} == {
        (True, False),
        (False, True),
    }
