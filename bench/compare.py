#!/usr/bin/python3
"""Times Redgrid beside other programs, on one thread, and checks that their answers agree.

Each peer is a command line for one task: solve (proving uniqueness), count or generate (minimal
puzzles). {input} is a file of puzzles, {output} a file to write, and {n} the number to generate.
Without {input} or {output} it gets standard input or output. For example:

    bench/compare.py \\
      --peer qqwing solve 'qqwing --solve --count-solutions --one-line' \\
      --peer qqwing generate 'qqwing --generate {n} --one-line'

The table gives whole-process CPU time for each puzzle (for counting, each solution), and how many
times faster Redgrid is.
"""

import math
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import answers
import harness

CORPUS_SETS = ["easy", "typical", "17-clue", "top1465", "hardest", "multiple"]
REDGRID_COMMANDS = {
    "solve": "solve --threads 1 {input}",
    "count": "count --threads 1 --limit 0 {input}",
    "generate": "generate --threads 1 --seed 1 -n {n}",
}
TRIAL_PUZZLES = 100


@dataclass(frozen=True)
class Workload:
    name: str
    task: str
    puzzles: list[str]  # none, for generating


def workloads(redgrid: Path, corpus: Path | None) -> list[Workload]:
    if corpus:
        speed = corpus / "speed"
        sets = {name: (speed / f"{name}.txt").read_text().split() for name in CORPUS_SETS}
        counting = (speed / "counting.txt").read_text().split()
    else:
        minimal = harness.generate(redgrid, 20_000)
        sets = {"36 givens": harness.generate(redgrid, 20_000, "--clues", "36"), "minimal": minimal}
        counting = ["." * 18 + puzzle[18:] for puzzle in minimal[:20]]
    return [
        *(Workload(name, "solve", puzzles) for name, puzzles in sets.items()),
        Workload("counting", "count", counting),
        Workload("generating", "generate", []),
    ]


class Contestant:
    """One program on one workload."""

    def __init__(self, name: str, command: str, workload: Workload, folder: Path) -> None:
        self.name = name
        self.command = command
        self.workload = workload
        self.input = Path(tempfile.mkdtemp(dir=folder)) / "input"
        self.output = self.input.with_name("output")
        self.items = 0
        self.best_seconds = math.inf

    def prepare(self, repeats: int) -> None:
        """Sizes the next runs: so many copies of the puzzles, or so many trial batches."""
        harness.write_repeated(self.input, self.workload.puzzles, repeats)
        self.items = repeats * (len(self.workload.puzzles) or TRIAL_PUZZLES)

    def run(self) -> float:
        fields = {"input": self.input, "output": self.output, "n": self.items}
        words = [word.format(**fields) for word in shlex.split(self.command)]
        stdin = None if "{input}" in self.command else self.input
        stdout = self.input.with_name("log") if "{output}" in self.command else self.output
        self.output.unlink(missing_ok=True)
        return harness.run(words, stdin, stdout).cpu_seconds

    def fill(self, seconds: float, seconds_for_one: float) -> None:
        """Repeats the input until a run takes about so long. Start-up misleads the first guess."""
        repeats = math.ceil(seconds / max(seconds_for_one, 0.001))
        if repeats > 1:
            self.prepare(repeats)
            self.prepare(math.ceil(repeats * seconds / self.run()))

    def measure(self) -> None:
        self.best_seconds = min(self.best_seconds, self.run() / self.items)


def is_right(contestant: Contestant, reference: Contestant, redgrid: Path) -> bool:
    text = contestant.output.read_text()
    if contestant.workload.task == "solve":
        return answers.all_solved(text, contestant.workload.puzzles)
    if contestant.workload.task == "count":
        return answers.counts_in(text) == answers.counts_in(reference.output.read_text())
    puzzles = answers.puzzles_in(text)
    minimized = subprocess.run(
        [redgrid, "minimize"], input="\n".join(puzzles), capture_output=True, text=True
    )
    return len(puzzles) == contestant.items and minimized.stdout.split() == puzzles


def race(field: list[Contestant], redgrid: Path, seconds: float, rounds: int) -> dict[str, float]:
    """Microseconds for each item. Redgrid comes first in the field."""
    first_runs = []
    for contestant in field:
        contestant.prepare(1)
        first_runs.append(contestant.run())
        if not is_right(contestant, field[0], redgrid):
            sys.exit(f"{contestant.name} gave a wrong answer on {contestant.workload.name}")
    items_per_puzzle = 1.0
    if field[0].workload.task == "count":
        counts = answers.counts_in(field[0].output.read_text())
        items_per_puzzle = sum(counts) / len(counts)

    for contestant, first_run in zip(field, first_runs):
        contestant.fill(seconds, first_run)
    for _ in range(rounds):
        for contestant in field:
            contestant.measure()
    return {each.name: 1e6 * each.best_seconds / items_per_puzzle for each in field}


def main() -> None:
    parser = harness.parser(__doc__, corpus=True, rounds=True)
    parser.add_argument(
        "--peer", nargs=3, action="append", default=[], metavar=("NAME", "TASK", "COMMAND")
    )
    parser.add_argument("--only", nargs="+", metavar="SET", help="run just these rows")
    parser.add_argument("--seconds", type=float, default=1, help="of each run (default: 1)")
    options = parser.parse_args()
    if any(task not in REDGRID_COMMANDS for _, task, _ in options.peer):
        parser.error("a peer's task is solve, count or generate")

    program = shlex.quote(str(options.redgrid))
    entries = [("Redgrid", task, f"{program} {line}") for task, line in REDGRID_COMMANDS.items()]
    entries += options.peer
    peers = list(dict.fromkeys(name for name, _, _ in options.peer))
    harness.print_header(["µs each", "Redgrid", *peers])
    for workload in workloads(options.redgrid, options.corpus):
        if options.only and workload.name not in options.only:
            continue
        with tempfile.TemporaryDirectory() as folder:
            field = [
                Contestant(name, command, workload, Path(folder))
                for name, task, command in entries
                if task == workload.task
            ]
            times = race(field, options.redgrid, options.seconds, options.rounds)
        ours = times["Redgrid"]
        theirs = [
            f"{times[name]:.2f} ({times[name] / ours:.1f}x)" if name in times else ""
            for name in peers
        ]
        harness.print_row([workload.name, f"{ours:.3g}", *theirs])


if __name__ == "__main__":
    main()
