#!/usr/bin/python3
"""Measures how long printing takes, from generating the puzzles to the finished files."""

import tempfile
from pathlib import Path

import harness

EXAMPLE = harness.ROOT / "examples" / "books" / "variety.toml"

# The program is $0, the number of puzzles $1, the folder $2 and the example $3.
JOBS = {
    "A booklet": '"$0" generate -n "$1" --level hard --seed 1 | "$0" print -o "$2/a.pdf" --answers',
    "The example paperback": '"$0" print --book "$3" -o "$2/book.pdf"',
    "A year of dailies in EPS": '"$0" print --days 365 --from-date 2027-01-01 --seed 1 --answers'
    ' -o "$2/{date}.eps"',
}


def main() -> None:
    parser = harness.parser(__doc__, rounds=True)
    parser.add_argument("-n", type=int, default=200, help="puzzles in the booklet (default: 200)")
    options = parser.parse_args()
    harness.print_header(["Job", "Wall", "CPU", "Memory", "Files"])
    for name, script in JOBS.items():
        with tempfile.TemporaryDirectory() as folder:
            command = ["sh", "-c", script, options.redgrid, str(options.n), folder, EXAMPLE]
            runs = [harness.run(command) for _ in range(options.rounds)]
            harness.print_row(
                [
                    name,
                    f"{min(run.wall_seconds for run in runs):.2f} s",
                    f"{min(run.cpu_seconds for run in runs):.2f} s",
                    f"{min(run.peak_megabytes for run in runs):.0f} MB",
                    f"{sum(file.stat().st_size for file in Path(folder).iterdir()) / 1000:.0f} kB",
                ]
            )


if __name__ == "__main__":
    main()
