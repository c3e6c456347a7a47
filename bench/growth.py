#!/usr/bin/python3
"""Measures CPU time and peak memory at a usual size and at ten times it.

Each job runs once, on one thread, under a cap of 1 GiB on its address space. A child inherits this
script's own peak of memory, so the inputs are never held whole.
"""

import datetime
import itertools
import json
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import coach
import harness

Lines = Callable[[Path], Iterator[str]]


def distinct_puzzles(redgrid: Path) -> Iterator[str]:
    """Generated puzzles, each with every two of its blanks filled in: quicker than generating."""
    for made in map(json.loads, harness.generate(redgrid, 8000, "--json")):
        puzzle, solution = made["puzzle"], made["solution"]
        blanks = [cell for cell, digit in enumerate(puzzle) if digit == "."]
        for a, b in itertools.combinations(blanks, 2):
            yield puzzle[:a] + solution[a] + puzzle[a + 1:b] + solution[b] + puzzle[b + 1:]


def games(redgrid: Path) -> Iterator[str]:
    """Of a simulated player who writes its eliminations, an hour apart."""
    played = [
        {"puzzle": puzzle, "moves": coach.play(redgrid, puzzle, ["hidden-pair"], writes=True)}
        for level in ("easy", "medium", "hard")
        for puzzle in harness.generate(redgrid, 20, "--level", level)
    ]
    for hour, game in enumerate(itertools.cycle(played)):
        date = datetime.datetime(2026, 1, 1) + datetime.timedelta(hours=hour)
        yield json.dumps({"version": 1, "started": f"{date.isoformat()}Z", **game})


def hard_puzzles(redgrid: Path) -> Iterator[str]:
    yield from harness.generate(redgrid, 2000, "--level", "hard")


# What the input holds: its lines, its usual size, and the commands to give it to.
INPUTS: dict[str, tuple[Lines, int, list[str]]] = {
    "puzzles": (
        distinct_puzzles,
        1_000_000,
        [
            f"{command} --threads 1"
            for command in ("solve", "solve --json", "check", "convert", "convert --unique")
        ],
    ),
    "games": (games, 1000, ["coach assess", "coach next --seed 1"]),
    "book": (hard_puzzles, 200, ["print --answers -o - --threads 1"]),
}


def measure(redgrid: Path, command: str, source: Path) -> harness.Usage:
    capped: list[str | Path] = ["prlimit", f"--as={1 << 30}", redgrid, *command.split()]
    return harness.run(capped, source, Path(os.devnull), quiet=True)


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--only", choices=INPUTS, help="measure one kind of input")
    options = parser.parse_args()
    harness.print_header(["Command", "Input", "CPU, s", "Times", "Memory, MB"])
    with tempfile.TemporaryDirectory() as folder:
        for kind, (lines, usual, commands) in INPUTS.items():
            if options.only not in (None, kind):
                continue
            sources = {size: Path(folder, str(size)) for size in (usual, 10 * usual)}
            for size, source in sources.items():
                with source.open("w") as file:
                    first = itertools.islice(lines(options.redgrid), size)
                    file.writelines(line + "\n" for line in first)
            for command in commands:
                small, large = (measure(options.redgrid, command, s) for s in sources.values())
                harness.print_row(
                    [
                        f"`{command.removesuffix(' --threads 1')}`",
                        f"{usual:,}; {10 * usual:,}",
                        f"{small.cpu_seconds:.2f}; {large.cpu_seconds:.2f}",
                        f"{large.cpu_seconds / small.cpu_seconds:.1f}",
                        f"{small.peak_megabytes:.0f}; {large.peak_megabytes:.0f}",
                    ]
                )


if __name__ == "__main__":
    main()
