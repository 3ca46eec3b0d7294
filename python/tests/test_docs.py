import doctest
import importlib
import inspect
import pkgutil
import re
import runpy

import pytest
from helpers import ROOT

import whodunit
from whodunit import envs


def test_the_examples_in_docstrings():
    names = ["whodunit", *(module.name for module in pkgutil.walk_packages(whodunit.__path__, "whodunit."))]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(result.failed for result in results) == 0 < sum(result.attempted for result in results)


def test_all_that_is_public_has_a_docstring():
    things = [getattr(module, name) for module in (whodunit, envs) for name in module.__all__]
    for kind in list(filter(inspect.isclass, things)):
        things += [member for name, member in vars(kind).items() if not name.startswith("_")]
    functions = list(filter(inspect.isfunction, things))
    assert len(functions) > 50
    assert [function for function in functions if not function.__doc__] == []


@pytest.mark.parametrize("page", ["python/README.md", "docs/python.md", "docs/environments.md"])
def test_the_examples_in_the_manual(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})


def test_the_manual_has_every_part_of_an_observation():
    manual = (ROOT / "docs/environments.md").read_text(encoding="utf-8")
    games = [whodunit.Game(board=True, odds=True, history=1), whodunit.Game("black-vienna")]
    for game in games:
        places = [
            manual.index(f"| `{part}` |", manual.index("## Observations")) for part in game.observation_shapes
        ]
        assert places == sorted(places)


def test_the_search_bot_plays():
    searcher = runpy.run_path(str(ROOT / "python/examples/search_bot.py"))["searcher"]
    assert whodunit.simulate("clue", [searcher, "random", "random"], 3).entrants[0].wins > 0
