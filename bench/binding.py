#!/usr/bin/python3
"""Compares the Python package's batches with the command line, on one thread and in CPU time.

The package must be importable: PYTHONPATH=build/release/python bench/binding.py
"""

import tempfile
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


def main() -> None:
    options = harness.parser(__doc__).parse_args()
    minimal = harness.generate(options.redgrid, 10_000)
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
            harness.write_repeated(source, puzzles, 1)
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
