"""Exact deduction for hidden-card games such as Clue, Black Vienna and Sleuth.

>>> import whodunit
>>> odds = whodunit.solve('''
...     game: clue
...     players: Ann, Bob, Cy
...     Ann suggests Plum, Rope, Hall: nobody shows
... ''')
>>> round(odds.chance("Plum", "envelope"), 2)
0.42

`Game` deals games to step through, and `whodunit.envs` has them as PettingZoo and Gymnasium environments.
"""

from . import _core
from ._advice import Accusation, Advice, Doubt, DoubtedLine, Move, Question, Rating, Route, Verdict, advise
from ._deals import Deal, Deals
from ._errors import IllegalActionError, InputError, LimitError, LogError, NoDealError, WhodunitError
from ._explanations import EnvelopeExplanation, Explanation, Known, why
from ._game import Game, GameOptions, games
from ._messages import Text
from ._odds import Envelope, LikelyOdds, Odds, OpenFact, solve
from ._puzzles import Entry, Grade, Metadata, Puzzle, PuzzleSet, grade, puzzle, score
from ._reports import Message, Problem, Reading, Repair, Step
from ._review import MissedQuestion, Moment, PlayerReview, Review, review
from ._simulation import Entrant, GameResult, Tally, simulate
from ._state import CHANCE, TERMINAL, Policy, State, View

__version__: str = _core.VERSION

__all__ = [
    "CHANCE",
    "TERMINAL",
    "Accusation",
    "Advice",
    "Deal",
    "Deals",
    "Doubt",
    "DoubtedLine",
    "Entrant",
    "Entry",
    "Envelope",
    "EnvelopeExplanation",
    "Explanation",
    "Game",
    "GameOptions",
    "GameResult",
    "Grade",
    "IllegalActionError",
    "InputError",
    "Known",
    "LikelyOdds",
    "LimitError",
    "LogError",
    "Message",
    "Metadata",
    "MissedQuestion",
    "Moment",
    "Move",
    "NoDealError",
    "Odds",
    "OpenFact",
    "PlayerReview",
    "Policy",
    "Problem",
    "Puzzle",
    "PuzzleSet",
    "Question",
    "Rating",
    "Reading",
    "Repair",
    "Review",
    "Route",
    "State",
    "Step",
    "Tally",
    "Text",
    "Verdict",
    "View",
    "WhodunitError",
    "advise",
    "games",
    "grade",
    "puzzle",
    "review",
    "score",
    "simulate",
    "solve",
    "why",
]
