import itertools
import pickle
from collections import Counter

import numpy as np
import pytest
from helpers import CLUE, SMALL

import whodunit

SMALL_LOG = SMALL + "players: Ann (2), Bob (2), Cy (1)\nAnn suggests Al, Den: Cy shows\n"


def enumerated():
    """The deals of SMALL_LOG, each as a holder for every card."""
    seats = ["Ann", "Ann", "Bob", "Bob", "Cy", "envelope", "envelope"]
    for al, bo, di, den, *rooms in sorted(set(itertools.permutations(seats))):
        if [al, bo, di].count("envelope") == 1 and "Bob" not in (al, den) and "Cy" in (al, den):
            yield (al, bo, di, den, *rooms)


def test_counts_are_those_of_plain_enumeration():
    odds = whodunit.solve(SMALL_LOG)
    deals = list(enumerated())
    assert type(odds.deals) is int and odds.deals == len(deals)
    for (place, card), holder in itertools.product(enumerate(odds.cards), odds.holders):
        count = sum(deal[place] == holder for deal in deals)
        assert odds.count(card, holder) == count
        assert odds.chance(card, holder) == count / len(deals)
    hidden = Counter(
        tuple(c for c, holder in zip(odds.cards, deal, strict=True) if holder == "envelope") for deal in deals
    )
    assert {envelope.cards: envelope.deals for envelope in odds.envelopes(None)} == hidden


def test_deals_are_drawn_evenly_and_by_their_seed():
    odds = whodunit.solve(SMALL_LOG)
    deals = odds.sample(odds.deals * 300, seed=1)
    drawn = Counter(tuple(odds.holders[place] for place in row) for row in deals.to_numpy())
    assert set(drawn) == set(enumerated())
    assert all(230 < count < 370 for count in drawn.values())
    assert deals[:5] == odds.sample(5, seed=1) != odds.sample(5, seed=2)
    assert [len(hand) for hand in deals[0].values()] == [2, 2, 1, 2]


def test_likely_deals_follow_the_likely_odds():
    odds = whodunit.solve(CLUE)
    hidden = (odds.sample(20_000, likely=True, seed=1).to_numpy() == odds.holders.index("envelope")).mean(
        axis=0
    )
    assert np.abs(hidden - odds.likely().to_numpy()[:, -1]).max() < 0.015
    assert np.abs(hidden - odds.to_numpy()[:, -1]).max() > 0.03
    assert sum(envelope.chance for envelope in odds.likely().envelopes(None)) == pytest.approx(1)


def test_a_count_past_64_bits_is_exact():
    odds = whodunit.solve("game: master-detective\nplayers: A1, B1, C1, D1, E1, F1, G1, H1, I1\n")
    assert odds.deals == 10 * 8 * 12 * int(np.prod([*range(1, 28)], dtype=object)) // 6**9 > 2**64


def test_names_are_read_as_in_a_log():
    odds = whodunit.solve(CLUE)
    assert odds.chance("col. mustard", "the case file") == odds.chance("Mustard") > 0
    assert odds.certain("cy") == ("Wrench",)
    with pytest.raises(whodunit.LogError, match="Mustard"):
        odds.chance("Mustart")
    with pytest.raises(whodunit.InputError, match="pile"):
        odds.chance("Mustard", "pile")


def test_a_viewpoint_holds_for_all_that_follows():
    public = whodunit.solve(CLUE, seen_by="public")
    assert public.certain("Ann") == ()
    assert sum(envelope.deals for envelope in public.envelopes(None)) == public.deals
    assert any("Plum" not in deal["Ann"] for deal in public.sample(20, seed=1))


def test_odds_convert():
    odds = whodunit.solve(CLUE)
    array = np.asarray(odds)
    assert array.shape == (21, 4)
    assert array.sum(axis=0) == pytest.approx([6, 6, 6, 3])
    assert odds.to_dict()["Cy"]["Wrench"] == 1
    assert [fact.cards for fact in odds.open_facts()] == [["Scarlet", "Revolver", "Kitchen"]]


def test_a_table_keeps_names_as_text():
    odds = whodunit.solve("cards Who: <b>x, Bo&Di, Ed\nplayers: Ann, Bob\nBob has Ed\n")
    html = odds._repr_html_()
    assert "<th>&lt;b&gt;x</th>" in html and "<b>" not in html
    assert str(odds).splitlines()[-1].split() == ["Ed", "-", "yes", "-"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_the_program_reads_it(tmp_path, encoding):
    path = tmp_path / "game.txt"
    path.write_text(CLUE.upper(), encoding=encoding, newline="\r\n")
    assert whodunit.solve(path).deals == whodunit.solve(path.read_bytes()).deals == whodunit.solve(CLUE).deals
    with pytest.raises(whodunit.InputError, match="pass Path"):
        whodunit.solve(str(path))


def test_what_the_reader_assumed_is_shown():
    odds = whodunit.solve("game: clue\nplayers: Ann, Bob, Cy, Dee\n")
    assert [note.code for note in odds.notes] == ["sizes_assumed"]
    assert odds.notes[0].message in str(odds)


def test_results_pickle():
    odds = whodunit.solve(CLUE)
    results = [
        odds,
        odds.likely(),
        odds.sample(3),
        whodunit.why(CLUE),
        whodunit.advise(CLUE),
        whodunit.review(CLUE),
    ]
    assert pickle.loads(pickle.dumps(results)) == results
    assert pickle.loads(pickle.dumps(odds)).envelopes() == odds.envelopes()
