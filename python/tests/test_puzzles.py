import json
import pickle
import re

import pytest

import whodunit


def test_a_set_is_seeded_and_indexable():
    puzzles = whodunit.PuzzleSet("clue", level=(1, 2), size=10**9, seed=4)
    entries = list(puzzles[:3])
    assert len(puzzles) == 10**9
    assert [(entry["metadata"]["seed"], entry["metadata"]["level"]) for entry in entries] == [
        (4, 1),
        (5, 2),
        (6, 1),
    ]
    assert entries[1] == pickle.loads(pickle.dumps(puzzles))[1] == json.loads(json.dumps(entries[1]))
    assert entries[1]["question"] == whodunit.puzzle("clue", 2, 5).prompt
    assert puzzles[-1]["metadata"]["seed"] == 10**9 + 3
    with pytest.raises(IndexError):
        puzzles[10**9]


@pytest.mark.parametrize("name", whodunit.games())
def test_invented_names_make_the_same_puzzle(name):
    cards = whodunit.Game(name).cards
    usual = whodunit.puzzle(name, 1, 3)
    entry = whodunit.PuzzleSet(name, 1, seed=3, names="invented")[0]
    odds = whodunit.solve(entry["metadata"]["log"])
    assert list(odds.certain()) == entry["metadata"]["cards"]
    assert [odds.cards.index(card) for card in odds.certain()] == [cards.index(card) for card in usual.answer]
    assert not [card for card in cards if len(card) > 1 and re.search(rf"\b{card}\b", entry["question"])]
    assert whodunit.score(f"So it must be {entry['answer']}.", entry) == 1
    others = [card for card in odds.cards if card not in odds.certain()]
    assert whodunit.score(f"Answer: {', '.join([others[0], *odds.certain()[1:]])}", entry) == 0


def test_own_names():
    usual = whodunit.puzzle("clue", 1, 3)
    renamed = whodunit.puzzle("clue", 1, 3, names={usual.answer[0]: "Zebra Crossing"})
    assert renamed.answer == ["Zebra Crossing", *usual.answer[1:]]
    assert usual.answer[0] not in renamed.prompt


def test_scoring():
    puzzle = whodunit.puzzle("clue", 1, 3)
    answer = ", ".join(puzzle.answer)
    wrong = ", ".join(
        [next(card for card in ("Plum", "Green") if card not in puzzle.answer), *puzzle.answer[1:]]
    )
    replies = [
        f"Answer: {answer}",
        f"It is {answer}.",
        f"Answer: {wrong}",
        f"Maybe {answer} or {wrong}",
        "",
        "\0\ud800",
    ]
    assert [whodunit.score(reply, puzzle) for reply in replies] == [1, 1, 0, 0, 0, 0]
    assert [whodunit.score(reply, puzzle.log, strict=True) for reply in replies[:2]] == [1, 0]
    graded = whodunit.grade(f"Answer: {wrong}", puzzle)
    assert not graded and graded.clear and ", ".join(graded.named) == wrong


def test_a_log_with_any_line_ends_can_be_graded_by():
    made = whodunit.puzzle(seed=1)
    assert whodunit.score("Answer: " + ", ".join(made.answer), made.log.replace("\n", "\r")) == 1
