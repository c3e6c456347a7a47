#!/usr/bin/env python3
"""How long `coach assess` and `coach next` take, as whole processes, in CPU time.

Each player has some blind spots among the basic techniques. It follows the easiest steps of the
coach's puzzles, takes a hint at a blind spot, and every second player writes its eliminations.
"""

import datetime
import json
import random
import statistics
import tempfile
from pathlib import Path

import harness

BASICS = "pointing claiming naked-pair hidden-pair naked-triple hidden-triple x-wing".split()
GAMES = 12


def play(redgrid: Path, puzzle: str, blind_spots: list[str], writes: bool) -> list[object]:
    moves: list[dict[str, object]] = []
    (explanation,) = harness.json_lines([redgrid, "explain", "--json", puzzle])
    for step in explanation["steps"]:
        if step["technique"] in blind_spots:
            moves.append({"do": "hint", "stage": 3, "technique": step["technique"]})
        for kind in ("place", "eliminate") if writes else ("place",):
            moves += [{"do": kind, "cell": name[:4], "digit": int(name[5])} for name in step[kind]]
    return [dict(move, ms=8000 * number) for number, move in enumerate(moves)]


def line_of(game: dict[str, object], hour: int) -> str:
    started = datetime.datetime(2026, 1, 1) + datetime.timedelta(hours=hour)
    return json.dumps({"version": 1, "started": f"{started.isoformat()}Z", **game})


def journal_of(games: list[dict[str, object]]) -> str:
    return "".join(line_of(game, hour) + "\n" for hour, game in enumerate(games))


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--players", type=int, default=15)
    parser.add_argument("--keep", type=Path, help="write the journal of 1,000 games here")
    options = parser.parse_args()
    redgrid = options.redgrid
    times: dict[tuple[str, int], list[float]] = {}

    with tempfile.TemporaryDirectory() as folder:
        journal = Path(folder, "journal")

        def coach(games: list[dict[str, object]], *command: str) -> str:
            journal.write_text(journal_of(games))
            output, usage = harness.capture([redgrid, "coach", *command], journal, quiet=True)
            times.setdefault((command[0], len(games)), []).append(1000 * usage.cpu_seconds)
            return output.strip()

        every_game: list[dict[str, object]] = []
        for player in range(options.players):
            blind_spots = random.Random(player).sample(BASICS, player % len(BASICS))
            games: list[dict[str, object]] = []
            for number in range(GAMES + 1):
                puzzle = coach(games, "next", "--seed", str(player))
                if number < GAMES:
                    moves = play(redgrid, puzzle, blind_spots, player % 2 == 0)
                    games.append({"puzzle": puzzle, "moves": moves})
            coach(games, "assess")
            every_game += games
        thousand = [every_game[number % len(every_game)] for number in range(1000)]
        coach(thousand, "assess")
        if options.keep:
            options.keep.write_text(journal_of(thousand))

    harness.print_header(["Command", "Games", "Median ms", "Most ms"])
    for command, count in (("assess", GAMES), ("next", GAMES), ("assess", 1000)):
        each = times[command, count]
        figures = [f"{figure:.0f}" for figure in (statistics.median(each), max(each))]
        harness.print_row([f"`coach {command}`", f"{count:,}", *figures])


if __name__ == "__main__":
    main()
