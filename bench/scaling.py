#!/usr/bin/python3
"""Measures how Redgrid scales: with threads, with the size of the input and with the board."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import harness

STREAMED_PUZZLES = 5_000_000
LARGE_BOARDS = {12: 50, 16: 20, 25: 5}  # size: how many to make


def latencies(redgrid: Path, puzzles: Sequence[str], rounds: int) -> list[float]:
    """Seconds to each verdict from a process that is already running, the pipe's delay included."""
    best = [float("inf")] * len(puzzles)
    pipe = subprocess.PIPE
    command: harness.Command = [redgrid, "check", "--threads", "1"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as process:
        assert process.stdin and process.stdout
        for _ in range(rounds):
            for i, puzzle in enumerate(puzzles):
                start = time.perf_counter()
                process.stdin.write(puzzle.encode() + b"\n")
                process.stdout.read(100)
                best[i] = min(best[i], time.perf_counter() - start)
    return best


def report(what: str, seconds: Sequence[float]) -> None:
    median, worst = 1000 * statistics.median(seconds), 1000 * max(seconds)
    harness.print_row([what, f"median {median:.2f} ms, worst {worst:.2f} ms"])


def threads_and_memory(redgrid: Path, rounds: int, folder: Path) -> None:
    puzzles = harness.generate(redgrid, 20_000)
    harness.write_repeated(folder / "input", puzzles, STREAMED_PUZZLES // len(puzzles))
    jobs: dict[str, harness.Command] = {
        f"Solving {STREAMED_PUZZLES:,}": ["solve", folder / "input"],
        "Generating 50,000": ["generate", "--seed", "1", "-n", "50000"],
    }
    for name, job in jobs.items():
        runs: dict[str, list[harness.Usage]] = {"1": [], "2": []}
        for _ in range(rounds):
            for threads, usages in runs.items():
                (folder / "output").unlink(missing_ok=True)
                command = [redgrid, *job, "--threads", threads]
                usages.append(harness.run(command, None, folder / "output"))
        one, two = (min(usage.wall_seconds for usage in usages) for usages in runs.values())
        peak = max(usage.peak_megabytes for usage in runs["2"])
        harness.print_row(
            [name, f"{one:.2f} s; {one / two:.2f} times faster on two threads; under {peak:.0f} MB"]
        )


def large_boards(redgrid: Path, rounds: int) -> None:
    for size, count in LARGE_BOARDS.items():
        seconds, puzzles = [], []
        for seed in range(count):
            options = ["--threads", "1", "--size", str(size), "--seed", str(seed)]
            puzzle, usage = harness.capture([redgrid, "generate", *options])
            seconds.append(usage.cpu_seconds)
            puzzles.append(puzzle.strip())
        report(f"Generating {size}x{size} ({count} seeds)", seconds)
        report("Proving those unique", latencies(redgrid, puzzles, rounds))


def main() -> None:
    options = harness.parser(__doc__, corpus=True, rounds=True).parse_args()
    harness.print_header(["Job", "Result"])
    with tempfile.TemporaryDirectory() as folder:
        threads_and_memory(options.redgrid, options.rounds, Path(folder))
    large_boards(options.redgrid, options.rounds)
    if options.corpus:
        large = sorted((options.corpus / "large").glob("*.txt"))
        for file in [options.corpus / "speed" / "sparse-traps.txt", *large]:
            puzzles = file.read_text().split()
            report(f"Checking `{file.stem}`", latencies(options.redgrid, puzzles, options.rounds))


if __name__ == "__main__":
    main()
