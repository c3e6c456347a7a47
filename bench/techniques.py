#!/usr/bin/python3
"""Measures the techniques: coverage, soundness, the speed of `explain` and the delay of a hint.

Build the auditor first: ninja -C build/release techniques_audit
"""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import harness

# Sudoku Explainer ratings, both ends included.
BANDS = [(1.2, 2.3), (2.5, 4.4), (4.5, 6.2), (6.5, 7.0), (7.1, 7.5), (7.6, 8.1), (8.2, 8.7),
         (8.8, 9.3)]


def table(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text().splitlines()[1:]]


def audit(redgrid: Path, puzzles: Sequence[str], *options: str) -> Any:
    report = harness.json_lines([redgrid.with_name("techniques_audit"), *options], puzzles)[0]
    if report["faults"]:
        sys.exit("\n".join(report["faults"]))
    return report


def makes(steps: Sequence[Any], eliminations: str, placements: str) -> bool:
    """Whether the steps together reach conclusions given as digit, row and column."""
    placed = dict(name.split("=") for step in steps for name in step["place"])
    removed = {name for step in steps for name in step["eliminate"]}
    return all(
        f"r{row}c{column}-{digit}" in removed or placed.get(f"r{row}c{column}", digit) != digit
        for digit, row, column in (list(item) for item in eliminations.split())
    ) and all(placed.get(f"r{item[1]}c{item[2]}") == item[0] for item in placements.split())


def coverage(redgrid: Path, folder: Path) -> None:
    family_of = {code: family for code, _, family in table(folder / "technique-codes.tsv")}
    cases = defaultdict(list)
    for line in (folder / "technique-cases.txt").read_text().splitlines():
        code = line.split(":")[1]
        if not code.endswith("-x"):
            cases[family_of[code.split("-")[0]]].append(line)
    harness.print_header(["Family", "Cases", "Passed"])
    for family, lines in cases.items():
        answers = harness.json_lines(
            [redgrid, "hint", "--all", "--technique", family, "--json", "--threads", "1"], lines
        )
        passed = sum(
            makes(answer["steps"], *line.split(":")[5:7]) for line, answer in zip(lines, answers)
        )
        harness.print_row([family, str(len(lines)), str(passed)])


def puzzles_per_second(redgrid: Path, puzzles: Sequence[str], times: int, rounds: int) -> float:
    with tempfile.TemporaryDirectory() as name:
        source, sink = Path(name) / "input", Path(name) / "output"
        harness.write_repeated(source, puzzles, times)
        command: harness.Command = [redgrid, "explain", "--threads", "1", source]
        seconds = min(harness.run(command, None, sink).cpu_seconds for _ in range(rounds))
    return len(puzzles) * times / seconds


def speed(redgrid: Path, folder: Path, rounds: int) -> None:
    rated = table(folder / "se-rated.tsv")
    sets = {
        f"{low} to {high}": [row[0] for row in rated if low <= float(row[1]) <= high]
        for low, high in BANDS
    }
    sets["below 9.0"] = [row[0] for row in rated if float(row[1]) < 9]
    sets["hardest"] = [row[0] for row in table(folder / "se-hardest.tsv")]
    harness.print_header(["Rating", "Puzzles", "Stuck", "Trials", "Explained per CPU second"])
    for name, puzzles in sets.items():
        report = audit(redgrid, puzzles)
        once = puzzles_per_second(redgrid, puzzles, 1, 1)
        times = max(1, round(once / 2 / len(puzzles)))  # about half a second
        counts = [len(puzzles), report["needed"].get("stuck", 0), report["used"].get("trial", 0)]
        rate = puzzles_per_second(redgrid, puzzles, times, rounds)
        harness.print_row([name, *map(str, counts), f"{rate:,.0f}"])


def hints(redgrid: Path, puzzles: Sequence[str]) -> None:
    harness.print_header(["Next step", "Hints", "Median", "99th percentile", "Worst"])
    for level, times in audit(redgrid, puzzles, "--hints")["hint_milliseconds"].items():
        times.sort()
        marks = [times[len(times) // 2], times[len(times) * 99 // 100], times[-1]]
        harness.print_row([level, f"{len(times):,}", *(f"{mark:.2f} ms" for mark in marks)])


def soundness(redgrid: Path, puzzles: Sequence[str]) -> None:
    report = audit(redgrid, puzzles)
    harness.print_header(["Technique", "Steps, all proved", "Puzzles that need it", "Over budget"])
    for rung in harness.json_lines([redgrid, "techniques", "--json"]) + [{"id": "stuck"}]:
        counts = [report[key].get(rung["id"], 0) for key in ("used", "needed", "over_budget")]
        harness.print_row([rung["id"], *(f"{count:,}" for count in counts)])


def main() -> None:
    parser = harness.parser(__doc__, corpus=True, rounds=True)
    parser.add_argument("-n", type=int, default=100_000, help="puzzles to generate and audit")
    options = parser.parse_args()
    if options.corpus:
        coverage(options.redgrid, options.corpus / "logic")
        print()
        speed(options.redgrid, options.corpus / "logic", options.rounds)
        print()
    puzzles = harness.generate(options.redgrid, options.n, "--threads", "1")
    hints(options.redgrid, puzzles[: len(puzzles) // 20])
    print()
    soundness(options.redgrid, puzzles)


if __name__ == "__main__":
    main()
