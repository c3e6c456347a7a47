#!/usr/bin/python3
"""Times `generate --mask` and `generate --near`, on one thread, in whole-process CPU time.

Each wait is for one puzzle, with a seed of its own. A mask is the pattern of an ordinary puzzle,
or is drawn at random. A search starts from one ordinary minimal puzzle.
"""

import random
import statistics
import subprocess
from pathlib import Path

import harness

MASKS = [
    ("--clues 23", ""),
    ("--clues 23 --symmetry rotate-180", ""),
    ("--clues 23 --symmetry rotate-180", "--level hard"),
    ("--clues 23 --symmetry rotate-180", "--minimal"),
    ("--clues 20", ""),
    ("--size 16", ""),
]
AIMS = {"clues": "--clues 18", "rating": "--se 10-11.9"}


def wait(redgrid: Path, options: list[str], seed: int, timeout: int) -> float | None:
    """None if no puzzle came. The limit is on CPU time, so a busy machine does not shorten it."""
    limited = ["sh", "-c", f'ulimit -t {timeout}; "$@" || [ $? -gt 128 ]', "sh", str(redgrid)]
    command = [*limited, "generate", *options, "--threads", "1", "--seed", str(seed)]
    output, usage = harness.capture(command, quiet=True)
    return None if output.strip() in ("", "timeout") else usage.cpu_seconds


def report(redgrid: Path, name: str, requests: list[list[str]], timeout: int) -> None:
    waits = [wait(redgrid, options, seed, timeout) for seed, options in enumerate(requests)]
    found = [seconds for seconds in waits if seconds is not None]
    median = statistics.median(found + [float("inf")] * waits.count(None))
    longest = max(found, default=float("nan"))
    harness.print_row([name, f"{len(found)} of {len(waits)}", f"{median:.3f}", f"{longest:.3f}"])


def random_masks(redgrid: Path, count: int) -> list[str]:
    """Of 23 cells, with a half turn's symmetry, and not refused out of hand."""
    draw = random.Random(1)
    masks: list[str] = []
    while len(masks) < count:
        half = "".join(draw.sample("x" * 11 + "." * 29, 40))
        mask = half + "x" + half[::-1]
        command: harness.Command = [redgrid, "generate", "-n", "0", "--mask", mask]
        if subprocess.run(command, capture_output=True).returncode == 0:
            masks.append(mask)
    return masks


def report_masks(redgrid: Path, seeds: int, timeout: int) -> None:
    for source, request in MASKS:
        puzzles = harness.generate(redgrid, seeds, *source.split())
        masks = ["".join("." if cell == "." else "x" for cell in puzzle) for puzzle in puzzles]
        requests = [["--mask", mask, *request.split()] for mask in masks]
        report(redgrid, f"--mask {request} (from {source})", requests, timeout)
    requests = [["--mask", mask] for mask in random_masks(redgrid, seeds)]
    report(redgrid, "--mask (23 cells at random)", requests, timeout)


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--only", choices=["mask", *AIMS], help="measure one kind of request")
    parser.add_argument("--seeds", type=int, default=20, help="for each row (default: 20)")
    parser.add_argument("--timeout", type=int, help="CPU seconds (default: 5, or 600 for --near)")
    options = parser.parse_args()
    redgrid = options.redgrid

    harness.print_header(["Request", "Found", "Median, s", "Longest found, s"])
    if options.only in (None, "mask"):
        report_masks(redgrid, options.seeds, options.timeout or 5)
    for name, aim in AIMS.items():
        if options.only in (None, name):
            starts = harness.generate(redgrid, options.seeds)
            requests = [["--near", start, *aim.split()] for start in starts]
            report(redgrid, f"--near {aim}", requests, options.timeout or 600)


if __name__ == "__main__":
    main()
