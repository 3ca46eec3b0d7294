import dataclasses
import json

import pytest
from helpers import CLUE, ROOT, finished, moments

import whodunit

# By class: its name in the schema, and the fields that it does without.
MIRRORS = {
    whodunit.Accusation: ("AdvisedAccusation", []),
    whodunit.Advice: ("Advice", ["reason"]),
    whodunit.Doubt: ("AdvisedDoubt", []),
    whodunit.DoubtedLine: ("DoubtedLine", []),
    whodunit.EnvelopeExplanation: ("ExplainedEnvelope", []),
    whodunit.Explanation: ("Explained", []),
    whodunit.GameResult: ("GameRow", ["forfeits"]),
    whodunit.Grade: ("Graded", []),
    whodunit.MissedQuestion: ("MissedQuestion", []),
    whodunit.Moment: ("Moment", []),
    whodunit.OpenFact: ("OpenLine", []),
    whodunit.PlayerReview: ("PlayerReview", []),
    whodunit.Problem: ("ProblemReport", []),
    whodunit.Puzzle: ("Puzzle", []),
    whodunit.Question: ("AdvisedQuestion", []),
    whodunit.Rating: ("QuestionRating", []),
    whodunit.Reading: ("PlayReading", []),
    whodunit.Repair: ("RepairLine", []),
    whodunit.Review: ("Reviewed", []),
    whodunit.Route: ("AdvisedRoute", ["from"]),
    whodunit.Step: ("StepReport", []),
    whodunit.Verdict: ("AdvisedVerdict", []),
}


@pytest.mark.parametrize("kind", MIRRORS)
def test_a_report_has_the_fields_of_its_message(kind):
    schema = json.loads((ROOT / "docs/api.schema.json").read_text(encoding="utf-8"))
    name, left_out = MIRRORS[kind]
    fields = {field.name for field in dataclasses.fields(kind)} - {"notes"}
    assert fields | set(left_out) == set(schema["$defs"][name]["properties"])


def test_why():
    passed = whodunit.why(CLUE, "Lounge", "Bob")
    assert (passed.certain, passed.has, passed.lines) == (True, False, [5])
    assert str(passed).startswith("1. Bob passed")
    unsure = whodunit.why(CLUE, "Mustard", "envelope")
    assert ["Mustard" in deal["envelope"] for deal in unsure.examples] == [True, False]
    solved = whodunit.why(CLUE + "Ann suggests Mustard, Pipe, Library: nobody shows")
    assert (solved.certain, solved.cards) == (True, ["Mustard", "Lead Pipe", "Library"])


def test_advice_keeps_to_what_is_asked():
    advice = whodunit.advise(CLUE, top=3, rooms="Library")
    assert ["Library" in question.cards for question in advice.questions] == [True] * 3
    assert advice.questions[0].text in str(advice)
    on_board = CLUE.replace("me: Ann", "pawns: Scarlet, Green, Plum\nme: Ann")
    assert whodunit.advise(on_board, at="Kitchen", roll=2).move.do == "walk"


@pytest.mark.parametrize("name", ["clue", "black-vienna", "sleuth", "sherlock-13", "master-detective"])
def test_every_question_can_be_put_to_a_views_log(name):
    game = whodunit.Game(name, 3, board=name == "clue")
    for state in list(moments(game, 1, steps=40))[1::6]:
        view = state.view(1)
        assert whodunit.advise(view.log()).player == "Bob"
        assert tuple(whodunit.why(view.log()).cards) == view.odds().certain()
    end = finished(game, 1)
    review = whodunit.review(end.log())
    for seat, player in enumerate(game.players):
        knows = len(end.view(seat).odds().envelopes()) == 1
        assert knows or review.first_certain[player] is None
    assert any(review.first_certain.values()) or name == "black-vienna"
    assert "certain" in str(review)


def test_a_seat_that_has_to_show_is_advised_on_it():
    showing = [
        state.view()
        for state in moments(whodunit.Game(), 1)
        if "show" in state.action_to_string(state.legal_actions()[0])
    ]
    assert showing
    for view in showing:
        assert (
            view.game.string_to_action(f"show {whodunit.advise(view.log()).show}", seat=view.seat)
            in view.legal_actions()
        )
