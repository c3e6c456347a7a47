#!/usr/bin/python3
"""Compares the Python package's batches with the command line, on one thread and in CPU time.

The package must be importable: PYTHONPATH=build/release/python bench/binding.py
"""

import re
import tempfile
import textwrap
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import harness
import numpy

import redgrid


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    result = work()
    seconds = time.process_time() - start
    del result  # The caller goes on to use it, so freeing it is no part of the cost.
    return seconds


def report_grading(puzzles: list[str], rounds: int) -> None:
    solves = redgrid.explain(puzzles, compact=True)
    right = [str(solve["solution"]) for solve in solves]
    traces = [str(solve["steps"]) for solve in solves]
    grids = ["\n".join(map(" ".join, textwrap.wrap(answer, 9))) for answer in right]
    thinking = "Row 1 lacks 4, 5 and 7, and r1c1 sees a 5, so let me try the others.\n" * 50
    attempts = {
        "Right answers, on one line": (right, None),
        "Wrong answers, on one line": ([answer[::-1] for answer in right], None),
        "Grids after 50 lines of reasoning": ([thinking + grid for grid in grids], None),
        "The steps of `explain --compact`": (None, traces),
        "Only their placements": (None, ["; ".join(re.findall(r"\w+=\d", it)) for it in traces]),
    }
    harness.print_header(["Graded", "Records a second"])
    for name, (answers, steps) in attempts.items():
        work = partial(redgrid.grade, puzzles, answers, steps=steps, threads=1)
        seconds = min(cpu_seconds(work) for _ in range(rounds))
        harness.print_row([name, f"{len(puzzles) / seconds:,.0f}"])


def main() -> None:
    parser = harness.parser(__doc__, rounds=True)
    parser.add_argument("--grade", action="store_true", help="time `redgrid.grade` instead")
    options = parser.parse_args()
    minimal = harness.generate(options.redgrid, 10_000)
    if options.grade:
        return report_grading(minimal[:2000], options.rounds)
    easy = harness.generate(options.redgrid, 10_000, "--clues", "36")
    jobs: list[tuple[str, str, list[str], Callable[..., object]]] = [
        ("solve", "36 givens", easy * 100, redgrid.solve),
        ("solve", "minimal", minimal * 50, redgrid.solve),
        ("check", "minimal", minimal * 50, redgrid.check),
        ("count", "minimal", minimal * 50, redgrid.count),
        ("rate --scale level", "minimal", minimal[:2000], partial(redgrid.rate, scale="level")),
        ("rate", "minimal", minimal[:500], redgrid.rate),
        ("explain --json", "minimal", minimal[:500], redgrid.explain),
        ("generate --seed 1 -n 10000", "", [], lambda _, **rest: redgrid.generate(10_000, **rest)),
    ]
    harness.print_header(["Command", "Puzzles", "Its rate per second", "List", "Array"])
    with tempfile.TemporaryDirectory() as folder:
        source, sink = Path(folder, "in"), Path(folder, "out")
        for words, kind, puzzles, function in jobs:
            harness.write_repeated(source, puzzles)
            lines = source.read_text().splitlines()  # Each a str of its own, as a user's are.
            digits = numpy.frombuffer("".join(lines).replace(".", "0").encode(), numpy.uint8) - 48
            batches = [lines, digits.reshape(-1, 9, 9)] if lines else [lines]
            command = [options.redgrid, *words.split(), "--threads", "1"]
            rounds = [
                [harness.run(command, source, sink).cpu_seconds]
                + [cpu_seconds(partial(function, batch, threads=1)) for batch in batches]
                for _ in range(options.rounds)
            ]
            program, *package = [min(times[i] for times in rounds) for i in range(len(rounds[0]))]
            rate = sink.read_bytes().count(b"\n") / program
            shares = [f"{program / seconds:.0%}" for seconds in package]
            harness.print_row([f"`{words}`", kind, f"{rate:,.0f}", *shares])


if __name__ == "__main__":
    main()
