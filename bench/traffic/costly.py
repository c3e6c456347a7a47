"""The requests that cost the most time or memory, for every operation that can be made to cost."""

import json
import random
import subprocess
from pathlib import Path

import harness

from .games import Game, in_pieces, journal_of, line_of
from .server import MIB, Request, operation


# Arto Inkala's of 2012.
HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def filling(item: str, size: int = MIB - 1000) -> str:
    """As many, between commas, as fit a body."""
    return ",".join([item] * (size // (len(item) + 1)))


def engine_requests(redgrid: Path, games: list[Game]) -> dict[str, Request]:
    (largest,) = harness.generate(redgrid, 1, "--size", "25")
    (large,) = harness.generate(redgrid, 1, "--size", "16")
    solution = subprocess.check_output([redgrid, "solve", largest], text=True).strip()
    chance = random.Random(1)
    # Search is at its worst when a little under half of a large board is given.
    thorny = "".join(digit if chance.random() < 0.44 else "." for digit in solution)
    thousand = "\n".join(harness.generate(redgrid, 1000))
    extremes = harness.generate(redgrid, 20, "--level", "extreme")

    def journal(played: list[Game], count: int) -> str:
        return next(in_pieces(journal_of(played, count), 700_000))

    hard_games = [{"puzzle": puzzle, "moves": [{"ms": 1, "do": "give-up"}]} for puzzle in extremes]
    fidgets = [{"ms": 1, "do": kind} for kind in ("undo", "redo")] * 12_000
    restless = {**games[3], "moves": games[3]["moves"][:60] + fidgets}
    search = {"all": True, "strategy": "breadth-first", "bounding": "singles", "limit": 50_000}
    return {
        "solve 25x25": operation("solve", puzzle=thorny),
        "check 25x25, why": operation("check", puzzle=thorny, why=True),
        "count 9x9, no limit": operation("count", puzzle="." * 81, limit=0),
        "count 25x25, no limit": operation("count", puzzle="." * 625, limit=0),
        "minimize 25x25": operation("minimize", puzzle=solution),
        "rate the hardest, SE": operation("rate", puzzle=HARDEST, scale="se"),
        "rate 25x25": operation("rate", puzzle=largest),
        "explain the hardest": operation("explain", puzzle=HARDEST),
        "explain 25x25": operation("explain", puzzle=largest),
        "explain 16x16": operation("explain", puzzle=large),
        "hint, all forcing": operation("hint", puzzle=HARDEST, all=True, technique="forcing"),
        "hint, all ALS": operation("hint", puzzle=HARDEST, all=True, technique="als"),
        "hint, all fish": operation("hint", puzzle=HARDEST, all=True, technique="fish"),
        "generate 25x25": operation("generate", size=25, count=1000),
        "generate 17 givens": operation("generate", clues=[17, 17]),
        "generate by SE": operation("generate", se=[9.5, 12], count=1000),
        "example": operation("example", technique="hidden-quad", seed=1),
        "trace 25x25": operation("trace", puzzle="." * 625, **search),
        "trace 25x25, thorny": operation("trace", puzzle=thorny, **search),
        "skills-train": operation("skills-train", skill="swordfish", model="paper", epochs=1000),
        "skills-solve": operation("skills-solve", puzzle=HARDEST, seed=7),
        "coach-duel": operation("coach-duel", sampling="red", rounds=10),
        "coach-drill": operation("coach-drill", technique="hidden-quad", layer="detect"),
        "coach-next": operation("coach-next", journal=journal(games, 99), technique="hidden-quad"),
        "coach-assess, hard games": operation("coach-assess", journal=journal(hard_games, 5000)),
        "coach-review, a long game": operation("coach-review", game=line_of(restless, 0)),
        "convert": operation("convert", text=(HARDEST + "\n") * 12_000, to="ipuz", limit=20_000),
        "convert 25x25": operation(
            "convert", text=("." * 625 + "\n") * 1600, to="candidates", limit=20_000
        ),
        "print 1,000": operation("print", puzzles=thousand, answers=True, per_page=1),
        "print 1,000 of 25x25": operation(
            "print", puzzles=(largest + "\n") * 1000, answers=True, on_fault="keep"
        ),
        "a body of empty objects": Request("/api/v1/hint", f"[{filling('{}')}]".encode()),
    }


def journal_requests(games: list[Game]) -> dict[str, Request]:
    def post(text: str) -> Request:
        return Request("/api/v1/journal", text.encode())

    tiny = {"puzzle": "..3434122143432.", "moves": []}
    short_moves = json.loads("[" + filling('{"ms":1,"do":"a"}') + "]")
    return {
        "import real games": post(next(in_pieces(journal_of(games, 200), MIB))),
        "import tiny games": post(next(in_pieces(journal_of([tiny], 10_000), MIB))),
        "import one long game": post(line_of(tiny, 99_999, moves=short_moves)),
        "import damaged lines": post("{\n" * (MIB // 2)),
        "changes": operation("journal/changes"),
        "export": Request("/api/v1/journal", method="GET"),
    }
