#!/usr/bin/env python3
"""A small player for the simulator, which asks `whodunit api` for the odds.

    whodunit simulate clue "exec:python3 examples/bot.py" notepad notepad notepad

It asks about the cards that are likeliest to be hidden, and accuses at two to one or better.
"""

import json
import os
import subprocess
import sys
from typing import Any

Message = dict[str, Any]

ENGINE = subprocess.Popen(
    [os.environ.get("WHODUNIT", "whodunit"), "api"],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
    encoding="utf-8",
)


def solve(log: str) -> Message:
    # Both are pipes, which a type checker cannot see.
    assert ENGINE.stdin is not None
    assert ENGINE.stdout is not None
    request = {"command": "solve", "log": log, "top": 1}
    print(json.dumps(request), file=ENGINE.stdin, flush=True)
    reply: Message = json.loads(ENGINE.stdout.readline())
    return reply


def move(request: Message) -> Message:
    if request["move"] == "show":
        return {"card": request["cards"][0]}
    odds = solve(request["log"])
    deals = int(odds["deals"])
    if request["move"] == "accuse":
        best = odds["solutions"][0]
        worth_it = request["last_chance"] or 3 * int(best["deals"]) >= 2 * deals
        return {"cards": best["cards"] if worth_it else None}

    def promise(question: Message) -> int:
        counts = (int(odds["cards"][card]["envelope"]) for card in question["cards"])
        return sum(counts)

    return {"question": max(request["questions"], key=promise)}


for line in sys.stdin.buffer:
    print(json.dumps(move(json.loads(line))), flush=True)
