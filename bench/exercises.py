#!/usr/bin/python3
"""Makes a class's worth of search exercises, and shows how much their trees differ.

Each is made from a seed of its own, by a whole run of the program, and is then measured by `trace`.
The first row is for ordinary generated puzzles.
"""

import statistics
from pathlib import Path

import harness

REQUESTS = [
    "generate --size 4",
    "exercise",
    "exercise --branching fewest",
    "exercise --strategy breadth-first",
    "exercise --strategy least-cost",
    "exercise --bounding clashes --nodes 35",
    "exercise --size 6 --nodes 25",
    "exercise --size 9 --nodes 35",
    "exercise --size 6 --nodes 25 --bounding singles",
    "exercise --maximise",
    "exercise --maximise --nodes 25 --strategy least-cost",
]


def made(redgrid: Path, request: str, seed: int) -> tuple[str, float]:
    """The arguments for `trace`, and the CPU seconds that it took to make them."""
    line, usage = harness.capture([redgrid, *request.split(), "--seed", str(seed)])
    return line, usage.cpu_seconds


def nodes_and_kills(redgrid: Path, line: str) -> tuple[int, int]:
    events = [it["event"] for it in harness.json_lines([redgrid, "trace", "--json", *line.split()])]
    return 1 + events.count("branch"), events.count("kill")


def spread(counts: tuple[int, ...]) -> str:
    return str(counts[0]) if len(set(counts)) == 1 else f"{min(counts)} to {max(counts)}"


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--seeds", type=int, default=60, help="for each request (default: 60)")
    options = parser.parse_args()

    harness.print_header(["Request", "Different", "Nodes", "Killed", "Median ms", "Longest ms"])
    for request in REQUESTS:
        lines, seconds = zip(*(made(options.redgrid, request, s) for s in range(options.seeds)))
        nodes, kills = zip(*(nodes_and_kills(options.redgrid, line) for line in lines))
        waits = [f"{1000 * wait:.0f}" for wait in (statistics.median(seconds), max(seconds))]
        harness.print_row([request, str(len(set(lines))), spread(nodes), spread(kills), *waits])


if __name__ == "__main__":
    main()
