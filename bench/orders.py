#!/usr/bin/python3
"""Times puzzles made to order, on one thread, in whole-process CPU time.

The first table gives the rate for a batch. The second gives the wait for one puzzle of each level,
over many seeds.
"""

import statistics
from pathlib import Path

import harness

TECHNIQUES = ["hidden-pair", "x-wing", "swordfish", "jellyfish", "xy-wing", "unique-rectangle"]
REQUESTS = [
    *(["--needs", technique] for technique in TECHNIQUES),
    *(["--se", rating] for rating in ["3.0-4.4", "7.0-7.5", "8.5-9.0"]),
    *(["--clues", clues] for clues in ["21", "20"]),
]
LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"]
FEWEST_PUZZLES = 32


def seconds(redgrid: Path, request: list[str], count: int, seed: int) -> float:
    options = ["--threads", "1", "-n", str(count), "--seed", str(seed), *request]
    return harness.run([redgrid, "generate", *options]).cpu_seconds


def puzzles_a_minute(redgrid: Path, request: list[str], least_seconds: float) -> float:
    count = FEWEST_PUZZLES
    while (taken := seconds(redgrid, request, count, seed=1)) < least_seconds:
        count = int(count * 1.3 * least_seconds / taken)
    return 60 * count / taken


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each batch (default: 3)")
    parser.add_argument("--seeds", type=int, default=200, help="for each level (default: 200)")
    options = parser.parse_args()

    harness.print_header(["Request", "Puzzles a CPU minute"])
    for request in REQUESTS:
        rate = puzzles_a_minute(options.redgrid, request, options.seconds)
        harness.print_row([" ".join(request), f"{rate:,.0f}"])

    print()
    harness.print_header(["One puzzle, ms", "Median", "95th percentile"])
    for level in LEVELS:
        request = ["--level", level]
        waits = [seconds(options.redgrid, request, 1, seed) for seed in range(options.seeds)]
        cuts = statistics.quantiles(waits, n=20)
        harness.print_row([level, f"{1000 * cuts[9]:.1f}", f"{1000 * cuts[18]:.1f}"])


if __name__ == "__main__":
    main()
