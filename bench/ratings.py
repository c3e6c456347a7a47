#!/usr/bin/python3
"""Measures `rate --scale se` on puzzles of known rating: its agreement, and its time on one thread.

A peer is a command line that rates the file {input}. It writes a line for each puzzle, with
ER/EP/ED somewhere on it, to standard output or to a file that follows the command. {stem} is
{input} without its ".txt". For example:

    bench/ratings.py --peer skfr 'skfr --input={stem}' '{stem}_rat.txt'
"""

import re
import shlex
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import harness

SETS = ["se-rated", "se-hardest"]
RATING = re.compile(r"(\d+\.\d)/ *(\d+\.\d)/ *(\d+\.\d)")


@dataclass(frozen=True)
class Rater:
    name: str
    command: str
    results: str = "{stem}.out"


def measure(rater: Rater, rows: list[list[str]], rounds: int, folder: Path) -> list[str]:
    """The cells of the table for one rater on one set. A row is a puzzle, ER, EP and ED."""
    names = {"input": folder / "puzzles.txt", "stem": folder / "puzzles"}
    harness.write_repeated(names["input"], [row[0] for row in rows])
    command = [word.format(**names) for word in shlex.split(rater.command)]
    seconds = min(
        harness.run(command, None, folder / "puzzles.out").cpu_seconds for _ in range(rounds)
    )
    ratings = RATING.findall(Path(rater.results.format(**names)).read_text())
    if len(ratings) != len(rows):
        sys.exit(f"{rater.name} gave {len(ratings)} ratings for {len(rows)} puzzles")
    exact = sum(list(rating) == row[1:] for rating, row in zip(ratings, rows))
    same_er = sum(rating[0] == row[1] for rating, row in zip(ratings, rows))
    shares = [f"{count:,} ({count / len(rows):.1%})" for count in (exact, same_er)]
    return [rater.name, *shares, f"{seconds:.2f}"]


def main() -> None:
    parser = harness.parser(__doc__, corpus=True, rounds=True)
    parser.add_argument("--peer", nargs="+", action="append", default=[], metavar="WORD",
                        help="NAME COMMAND [RESULTS]")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    options = parser.parse_args()
    if not options.corpus:
        parser.error("the known ratings are in the corpus: give --corpus or set REDGRID_CORPUS")
    if any(len(words) not in (2, 3) for words in options.peer):
        parser.error("--peer takes a name, a command, and perhaps the file of its results")

    program = shlex.quote(str(options.redgrid.resolve()))
    own = program + " rate --scale se --threads 1 {input}"
    raters = [Rater("Redgrid", own), *(Rater(*words) for words in options.peer)]
    harness.print_header(["Set", "Program", "ER, EP and ED right", "ER right", "CPU seconds"])
    with tempfile.TemporaryDirectory() as folder:
        for name in options.sets:
            lines = (options.corpus / "logic" / f"{name}.tsv").read_text().splitlines()
            rows = [line.split("\t") for line in lines[1:]]
            for rater in raters:
                cells = measure(rater, rows, options.rounds, Path(folder))
                harness.print_row([f"{name} ({len(rows):,})", *cells])


if __name__ == "__main__":
    main()
