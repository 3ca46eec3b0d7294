import itertools
import pickle
import random
import signal
import threading

import pytest
from helpers import CLUE, hard_log

import whodunit
from whodunit import _core, envs

QUESTIONS = [whodunit.solve, whodunit.why, whodunit.advise, whodunit.review]


def raised(kind, call, *arguments, **options):
    """It is sent through a pickle, as from another process."""
    with pytest.raises(kind) as caught:
        call(*arguments, **options)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), str(error)) == (kind, str(caught.value))
    return error


@pytest.mark.parametrize("ask", QUESTIONS)
def test_a_bad_log_gives_its_line_and_cause(ask):
    error = raised(whodunit.LogError, ask, CLUE + "Cy suggests Plum, Roap, Hall: Ann shows\nZed has Plum")
    assert (error.line, error.column, error.code) == (7, 19, "unknown_card")
    assert "Roap" in error.cause and "Rope" in error.fix
    assert [problem.line for problem in error.problems] == [7, 8]
    assert str(error).startswith("line 7: ")


@pytest.mark.parametrize("ask", QUESTIONS)
def test_a_log_that_cannot_be_true_says_what_to_check(ask):
    error = raised(whodunit.NoDealError, ask, CLUE + "Bob has Lounge")
    assert (error.line, error.conflict) == (7, [5, 7])
    assert error.cause in str(error) and error.steps and error.repairs


def test_a_position_past_a_limit_is_refused():
    error = raised(whodunit.LimitError, whodunit.solve, hard_log() + "\nP has c0", memory=2**20)
    assert error.code == "memory_limit"
    assert error.marks["c0"]["P"] is True
    assert raised(whodunit.LimitError, whodunit.solve, hard_log(), time_limit=0.01).code == "time_limit"


HUGE = f"cards Card: {', '.join(f'c{number}' for number in range(64))}\nhidden: 20\n"


@pytest.mark.parametrize(
    "call",
    [
        lambda: whodunit.solve("x" * 3_000_000),
        lambda: whodunit.solve(b"x" * 3_000_000),
        lambda: whodunit.solve(CLUE).sample(10**12),
        lambda: whodunit.Game(HUGE),
        lambda: whodunit.Game(players=10**12),
        lambda: whodunit.Game(history=10**12),
        lambda: whodunit.Game().new_initial_state().view().sample_states(10**12),
        lambda: whodunit.simulate("clue", ["random"] * 3, threads=10**6),
        lambda: envs.vector(num_envs=10**12),
    ],
)
def test_a_size_that_would_end_the_interpreter_is_refused(call):
    assert "limit" in str(raised(whodunit.LimitError, call))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: whodunit.Game("cleu"), "clue"),
        (lambda: whodunit.Game(players=7), "2 to 6"),
        (lambda: whodunit.Game("sleuth", board=True), "no board"),
        (lambda: whodunit.Game().new_initial_state(-1), "seed has to be at least 0"),
        (lambda: whodunit.Game().new_initial_state().view(4), "no seat 4"),
        (lambda: whodunit.solve(CLUE, seen_by="Bob"), "hand is not known"),
        (lambda: whodunit.solve(CLUE, time_limit=float("nan")), "seconds"),
        (lambda: whodunit.simulate("clue", ["best", "worst"]), "unknown strategy `worst`"),
        (lambda: whodunit.PuzzleSet(level=5), "level"),
        (lambda: whodunit.PuzzleSet(players=9), "2 to 6"),
        (lambda: whodunit.PuzzleSet(names={"Plumb": "Pear"}), "no card `Plumb`"),
        (lambda: envs.aec(odd=True), "'odds'"),
        (lambda: envs.single(rivals=["best"], players=4), "3 rivals"),
        (lambda: envs.vector(rivals=[len, len]), "built-in"),
    ],
)
def test_a_bad_argument_is_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_a_panic_is_an_exception():
    with pytest.raises(BaseException, match="asked for") as caught:
        _core.panic()
    assert type(caught.value).__name__ == "PanicException"


def test_mangled_logs_raise_only_this_packages_errors():
    dice = random.Random(1)
    outcomes = set()
    for _ in range(500):
        text = list(CLUE)
        for _ in range(dice.randint(1, 3)):
            text[dice.randrange(len(text))] = dice.choice(
                ["", "\n", ":", ",", "\0", "é", " 2 ", "?", "\ud800"]
            )
        try:
            outcomes.add(type(whodunit.solve("".join(text))))
        except whodunit.WhodunitError as error:
            outcomes.add(type(error))
    assert {whodunit.Odds, whodunit.LogError} <= outcomes


def long_vector_reset():
    envs.vector("clue", 20_000, rivals="best", players=6, seat=5, time_limit=30).reset()


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer's signals")
@pytest.mark.parametrize(
    "long_call",
    [
        lambda: whodunit.solve(hard_log(), time_limit=30, memory=2**32),
        lambda: whodunit.puzzle("sleuth", 4, 1, players=7, time_limit=30),
        lambda: whodunit.simulate("clue", ["best"] * 4, 10**9, time_limit=30),
        long_vector_reset,
    ],
)
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(long_call):
    """Signals that wait for a call to return are handled as one. So a third, from one frame, came during the call."""
    beats = itertools.count(1)
    places = []

    def handle(number, frame):
        places.append((frame.f_code, frame.f_lasti, next(beats)))
        if len(places) >= 3 and places[-1][:2] == places[-3][:2]:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise KeyboardInterrupt

    is_over = threading.Event()

    def beat():
        while not is_over.wait(0.001):
            next(beats)

    other = threading.Thread(target=beat)
    usual = signal.signal(signal.SIGALRM, handle)
    try:
        other.start()
        signal.setitimer(signal.ITIMER_REAL, 0.02, 0.02)
        with pytest.raises(KeyboardInterrupt):
            long_call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)
        is_over.set()
        other.join()
    assert places[-1][2] - places[-3][2] > 4, "the other thread stood still"
    assert whodunit.solve(CLUE).deals > 0
