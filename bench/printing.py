#!/usr/bin/python3
"""Measures how long a book takes, from generating its puzzles to the finished PDF."""

import os
import tempfile
from pathlib import Path

import harness

PIPELINE = '"$0" generate -n "$1" --level hard --seed 1 | "$0" print -o "$2" --answers'


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("-n", type=int, default=200, help="puzzles in the book (default: 200)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        book = Path(folder) / "book.pdf"
        command = ["sh", "-c", PIPELINE, options.redgrid, str(options.n), book]
        runs = [harness.run(command, None, Path(os.devnull)) for _ in range(options.rounds)]
        harness.print_header(["Puzzles", "Wall", "CPU", "Memory", "File"])
        harness.print_row(
            [
                str(options.n),
                f"{min(run.wall_seconds for run in runs):.2f} s",
                f"{min(run.cpu_seconds for run in runs):.2f} s",
                f"{min(run.peak_megabytes for run in runs):.0f} MB",
                f"{book.stat().st_size / 1000:.0f} kB",
            ]
        )


if __name__ == "__main__":
    main()
