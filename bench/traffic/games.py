"""Games as the page records them, played by following the engine's steps."""

import datetime
import json
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import harness

LEVELS = ["easy", "medium", "hard", "expert"]

Game = dict[str, Any]


def played_games(redgrid: Path) -> list[Game]:
    """Five of each level, taking turns."""
    puzzles = zip(*(harness.generate(redgrid, 5, "--level", level) for level in LEVELS))
    return [play(redgrid, puzzle) for round in puzzles for puzzle in round]


def play(redgrid: Path, puzzle: str) -> Game:
    """Each digit is noted before it is placed, and each elimination is written."""
    steps = json.loads(subprocess.check_output([redgrid, "explain", "--json", puzzle]))["steps"]
    moves: list[dict[str, object]] = []
    for step in steps:
        for name in step["eliminate"]:
            moves.append({"do": "eliminate", "cell": name[:4], "digit": int(name[5])})
        for name in step["place"]:
            where = {"cell": name[:4], "digit": int(name[5])}
            moves.append({"do": "note", "kind": "centre", **where, "on": True})
            moves.append({"do": "place", **where})
    return {"puzzle": puzzle, "moves": [{"ms": 4000 * i, **move} for i, move in enumerate(moves)]}


def line_of(game: Game, number: int, **fields: object) -> str:
    started = datetime.datetime(2026, 1, 1) + datetime.timedelta(hours=number)
    head = {"version": 1, "id": f"{number:024x}", "started": f"{started.isoformat()}Z"}
    return json.dumps({**head, **game, **fields}, separators=(",", ":")) + "\n"


def journal_of(games: list[Game], count: int) -> list[str]:
    return [line_of(games[number % len(games)], number) for number in range(count)]


def in_pieces(lines: Iterable[str], size: int) -> Iterator[str]:
    """Each of at most that many characters."""
    piece = ""
    for line in lines:
        if len(piece) + len(line) > size:
            yield piece
            piece = ""
        piece += line
    yield piece
