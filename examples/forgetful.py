"""Runs a referee for Clue with one more kind of seat: `forgetful`, who notes only their own turns.

    python3 examples/forgetful.py REFEREE.py GAMES SEED product:whodunit forgetful forgetful forgetful

The referee has a class `Careful` with a switch `notes_all`, and a `main` that takes the kinds of seat by name.
"""

import runpy
import sys


def main() -> None:
    referee = runpy.run_path(sys.argv.pop(1))
    careful = referee["Careful"]
    forgetful = type("Forgetful", (careful,), {"name": "forgetful", "notes_all": False})
    referee["main"](careful=careful, forgetful=forgetful)


if __name__ == "__main__":
    main()
