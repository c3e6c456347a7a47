#!/usr/bin/env python3
"""Measures the neural skills over several seeds, and prints the tables of docs/measurements.md.

Each round is a seed, and the worst counts. It takes a few minutes, nearly all for pooling networks.
"""

import math
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import harness

PATTERNS = ["single", "pair", "triple"]
TEST_SEED = 1000

Lines = list[dict[str, Any]]


@dataclass(frozen=True)
class Bench:
    redgrid: Path
    seeds: range
    folder: Path

    def skills(self, *arguments: object) -> list[str]:
        return [str(part) for part in (self.redgrid, "skills", *arguments, "--threads", 1)]

    def train(self, seed: int, *options: object) -> float:
        """Returns the CPU seconds taken, mining included."""
        command = self.skills("train", "-o", self.folder / "skills.json", "--seed", seed, *options)
        return harness.run(command, quiet=True).cpu_seconds

    def test(self, *options: object) -> Lines:
        """Scores the networks that were trained last."""
        command = self.skills("test", "--skills", self.folder / "skills.json", "--json", *options)
        return harness.json_lines([*command, "--seed", str(TEST_SEED)])


def worst_f1(runs: list[Lines], measure: str) -> str:
    """For the naked, hidden and fish skills in turn. Rounds down."""
    by_skill = zip(*([line[measure]["f1"] for line in run if measure in line] for run in runs))
    return " / ".join(f"{math.floor(min(f1s) * 1000) / 1000:.3f}" for f1s in by_skill)


def measure_network(bench: Bench, model: str, task: str, pattern: str) -> None:
    seconds, runs = [], []
    for seed in bench.seeds:
        options = ("--model", model, "--task", task, "--skill", f"naked-{pattern}")
        seconds.append(bench.train(seed, *options))
        runs.append(bench.test("--puzzles", 200))
    scores = [worst_f1(runs, measure) for measure in ("detection", "localisation")]
    harness.print_row([model, pattern, task, f"{max(seconds):.2f}", *scores])


def measure_solver(bench: Bench, puzzles: int, *options: str, source: Path | None = None) -> None:
    """Of a source, it uses those of the first `puzzles` that need a pair."""
    scores = []
    for seed in bench.seeds:
        bench.train(seed, *options)
        scores.append(bench.test("--puzzles", puzzles, *filter(None, [source]))[-1]["solver"])

    def shares(field: str) -> str:
        percents = sorted(100 * score[field] / score["puzzles"] for score in scores)
        return " to ".join(dict.fromkeys(f"{percents[end]:.1f}%" for end in (0, -1)))

    cells = [shares(field) for field in ("solved", "broken", "always_yes")]
    origin = source.stem if source else "generated"
    harness.print_row([f"`{' '.join(options)}`", f"{scores[0]['puzzles']:,} {origin}", *cells])


def main() -> None:
    parser = harness.parser(__doc__, corpus=True, rounds=True)
    parser.add_argument("--model", choices=["tuple", "pooling"], help="(default: both)")
    options = parser.parse_args()
    models = [options.model] if options.model else ["tuple", "pooling"]

    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.redgrid, range(1, options.rounds + 1), Path(folder))
        harness.print_header(
            ["Model", "Pattern", "Trained for", "CPU s", "Detection F1", "Localisation F1"]
        )
        for model in models:
            for task in ("localisation", "detection"):
                for pattern in PATTERNS:
                    measure_network(bench, model, task, pattern)
        print()
        harness.print_header(["Trained with", "Puzzles", "Solved", "Broken", "Always yes"])
        for model in models:
            measure_solver(bench, 1000 if model == "tuple" else 100, "--model", model)
            measure_solver(bench, 100, "--model", model, "--epochs", "0")
        if options.corpus:
            for name in ("17-clue", "typical"):
                source = options.corpus / "speed" / f"{name}.txt"
                measure_solver(bench, 3000, "--model", "tuple", source=source)


if __name__ == "__main__":
    main()
