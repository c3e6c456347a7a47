#!/usr/bin/env python3
"""How long `coach assess` and `coach next` take, as whole processes, in CPU time.

Each player has some blind spots among the basic techniques. It follows the easiest steps of the
coach's puzzles, takes a hint at a blind spot, and every second player writes its eliminations.
"""

import datetime
import json
import random
import statistics
import subprocess
import tempfile
from pathlib import Path

import harness

BASICS = "pointing claiming naked-pair hidden-pair naked-triple hidden-triple x-wing".split()
GAMES = 12


def play(redgrid: Path, puzzle: str, blind_spots: list[str], writes: bool) -> list[object]:
    moves: list[dict[str, object]] = []
    explanation = json.loads(subprocess.check_output([redgrid, "explain", "--json", puzzle]))
    for step in explanation["steps"]:
        if step["technique"] in blind_spots:
            moves.append({"do": "hint", "stage": 3, "technique": step["technique"]})
        for kind in ("place", "eliminate") if writes else ("place",):
            moves += [{"do": kind, "cell": name[:4], "digit": int(name[5])} for name in step[kind]]
    return [dict(move, ms=8000 * number) for number, move in enumerate(moves)]


def journal_of(games: list[dict[str, object]]) -> str:
    first = datetime.datetime(2026, 1, 1)
    dates = (first + datetime.timedelta(hours=number) for number in range(len(games)))
    return "".join(
        json.dumps({"version": 1, "started": f"{date.isoformat()}Z", **game}) + "\n"
        for date, game in zip(dates, games)
    )


def main() -> None:
    options = harness.parser(__doc__)
    options.add_argument("--players", type=int, default=15)
    options.add_argument("--keep", type=Path, help="write the journal of 1,000 games here")
    arguments = options.parse_args()
    redgrid = arguments.redgrid
    times: dict[tuple[str, int], list[float]] = {}

    with tempfile.TemporaryDirectory() as folder:
        journal, output = Path(folder, "journal"), Path(folder, "output")

        def coach(games: list[dict[str, object]], *command: str) -> str:
            journal.write_text(journal_of(games))
            usage = harness.run([redgrid, "coach", *command], journal, output, quiet=True)
            times.setdefault((command[0], len(games)), []).append(1000 * usage.cpu_seconds)
            return output.read_text().strip()

        every_game: list[dict[str, object]] = []
        for player in range(arguments.players):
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
        if arguments.keep:
            arguments.keep.write_text(journal_of(thousand))

    harness.print_header(["Command", "Games", "Median ms", "Most ms"])
    for command, count in (("assess", GAMES), ("next", GAMES), ("assess", 1000)):
        each = times[command, count]
        figures = [f"{figure:.0f}" for figure in (statistics.median(each), max(each))]
        harness.print_row([f"`coach {command}`", f"{count:,}", *figures])


if __name__ == "__main__":
    main()
