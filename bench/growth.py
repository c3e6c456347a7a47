#!/usr/bin/python3
"""Measures CPU time and peak memory at a usual size and at ten times it.

Each job runs once, on one thread, under a cap of 1 GiB on its address space. A child inherits this
script's own peak of memory, so the inputs are never held whole.
"""

import itertools
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import coach
import harness

Lines = Callable[[Path], Iterator[str]]

HEART = "........./.xxx.xxx./x...x...x/x.......x/x...x...x/.x.....x./..x...x../...x.x.../....x...."
START = "..........816.735.4...1...97.......63...4...1.9.....2...2...5.....4.1.......9...."
PICTURE = harness.ROOT / "tests" / "fixtures" / "pictures" / "print.jpg"


def distinct_puzzles(redgrid: Path) -> Iterator[str]:
    """Generated puzzles, each with every two of its blanks filled in: quicker than generating."""
    for made in map(json.loads, harness.generate(redgrid, 8000, "--json")):
        puzzle, solution = made["puzzle"], made["solution"]
        blanks = [cell for cell, digit in enumerate(puzzle) if digit == "."]
        for a, b in itertools.combinations(blanks, 2):
            yield puzzle[:a] + solution[a] + puzzle[a + 1:b] + solution[b] + puzzle[b + 1:]


def games(redgrid: Path) -> Iterator[str]:
    """Of a simulated player who writes its eliminations, an hour apart."""
    played: list[dict[str, object]] = [
        {"puzzle": puzzle, "moves": coach.play(redgrid, puzzle, ["hidden-pair"], writes=True)}
        for level in ("easy", "medium", "hard")
        for puzzle in harness.generate(redgrid, 20, "--level", level)
    ]
    for hour, game in enumerate(itertools.cycle(played)):
        yield coach.line_of(game, hour)


def hard_puzzles(redgrid: Path) -> Iterator[str]:
    yield from harness.generate(redgrid, 2000, "--level", "hard")


def answers(redgrid: Path) -> Iterator[str]:
    """Records with an id, of which every other has a wrong answer."""
    made = map(json.loads, harness.generate(redgrid, 8000, "--json"))
    for number, it in enumerate(itertools.cycle(made)):
        answer = it["solution"][::-1] if number % 2 else it["solution"]
        yield json.dumps({"id": number, "puzzle": it["puzzle"], "answer": answer})


def traces(redgrid: Path) -> Iterator[str]:
    puzzles = "\n".join(harness.generate(redgrid, 1000))
    command: harness.Command = [redgrid, "explain", "--compact"]
    written = subprocess.check_output(command, input=puzzles, text=True)
    yield from itertools.cycle(written.splitlines())


def counted(*words: str) -> Callable[[int], list[str]]:
    return lambda size: [*words, "--seed", "1", "-n", str(size)]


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
    "answers": (
        answers,
        50_000,
        [
            f"{command} --threads 1"
            for command in (
                "grade",
                "check --keep-columns",
                "convert --disguise --seed 1 --keep-columns",
                "convert --split train=9,test=1",
            )
        ],
    ),
    "traces": (traces, 1000, ["grade --threads 1", "explain --compact --threads 1"]),
}

# Commands that read no lines: the usual size, and the words that ask for a size.
REQUESTS: dict[str, tuple[int, Callable[[int], list[str]]]] = {
    "generate --mask MASK": (100, counted("generate", "--mask", HEART, "--threads", "1")),
    "generate --near PUZZLE": (10_000, counted("generate", "--near", START, "--threads", "1")),
    "generate --rules killer": (10, counted("generate", "--rules", "killer", "--threads", "1")),
    "exercise": (100, counted("exercise")),
    "scan": (10, lambda size: ["scan", "--threads", "1", *[str(PICTURE)] * size]),
}


def measure(redgrid: Path, words: list[str], source: Path | None = None) -> harness.Usage:
    capped: harness.Command = ["prlimit", f"--as={1 << 30}", redgrid, *words]
    return harness.run(capped, source, quiet=True)


def report(command: str, usual: int, small: harness.Usage, large: harness.Usage) -> None:
    harness.print_row(
        [
            f"`{command.removesuffix(' --threads 1')}`",
            f"{usual:,}; {10 * usual:,}",
            f"{small.cpu_seconds:.2f}; {large.cpu_seconds:.2f}",
            f"{large.cpu_seconds / small.cpu_seconds:.1f}",
            f"{small.peak_megabytes:.0f}; {large.peak_megabytes:.0f}",
        ]
    )


def report_input(redgrid: Path, lines: Lines, usual: int, commands: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        sources = {size: Path(folder, str(size)) for size in (usual, 10 * usual)}
        for size, source in sources.items():
            with source.open("w") as file:
                file.writelines(line + "\n" for line in itertools.islice(lines(redgrid), size))
        for command in commands:
            small, large = (measure(redgrid, command.split(), it) for it in sources.values())
            report(command, usual, small, large)


def main() -> None:
    parser = harness.parser(__doc__)
    kinds = [*INPUTS, "requests"]
    parser.add_argument("--only", nargs="+", choices=kinds, default=kinds, help="kinds of input")
    options = parser.parse_args()
    harness.print_header(["Command", "Input", "CPU, s", "Times", "Memory, MB"])
    for kind in options.only:
        if kind in INPUTS:
            report_input(options.redgrid, *INPUTS[kind])
            continue
        for command, (usual, words) in REQUESTS.items():
            small, large = (measure(options.redgrid, words(size)) for size in (usual, 10 * usual))
            report(command, usual, small, large)


if __name__ == "__main__":
    main()
