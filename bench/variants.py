#!/usr/bin/python3
"""Measures variants: solving beside a peer's times, generating, and explaining.

Build the helpers first: ninja -C build/release variants_speed techniques_audit
"""

import json
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import harness
from techniques import audit

KINDS = ["killer", "jigsaw", "diagonal", "windoku", "anti-knight", "anti-king", "nonconsecutive",
         "thermo", "arrow", "kropki", "xv", "whispers", "renban", "sandwich"]
GROUPS = [("Under 10 ms", 0, 0.01), ("Up to a second", 0.01, 1), ("Slower", 1, float("inf"))]


def solving(redgrid: Path, corpus: Sequence[Any], peer_times: Path) -> None:
    peer = dict(line.split("\t")[:2] for line in peer_times.read_text().splitlines())
    timed = [entry for entry in corpus if entry["name"] in peer]
    lines = [json.dumps(entry["fpuzzles"]) for entry in timed]
    own = harness.json_lines([redgrid.with_name("variants_speed")], lines)
    pairs = [(float(peer[entry["name"]]), seconds) for entry, seconds in zip(timed, own)]
    harness.print_header(["Peer's time", "Puzzles", "Peer", "Redgrid", "In all", "Median"])
    for name, least, most in GROUPS:
        group = [pair for pair in pairs if least <= pair[0] < most]
        theirs, ours = map(sum, zip(*group))
        median = statistics.median(a / b for a, b in group)
        harness.print_row([name, str(len(group)), f"{theirs:.3f} s", f"{ours:.3f} s",
                           f"{theirs / ours:.1f}x", f"{median:.1f}x"])


def milliseconds_each(redgrid: Path, *options: str) -> float:
    """Makes ever more puzzles, until that takes half a second."""
    count, seconds = 2, 0.0
    while seconds < 0.5:
        count *= 4
        command = [str(redgrid), "generate", "--seed=1", "--threads=1", f"-n{count}", *options]
        seconds = harness.run(command, quiet=True).cpu_seconds
    return 1000 * seconds / count


def generating(redgrid: Path) -> None:
    orders: list[list[str]] = [[], ["--symmetry=rotate-180"]]
    orders += [["--level", level] for level in ("easy", "medium", "hard")]
    harness.print_header(["Kind", "Any", "Symmetric", "Easy", "Medium", "Hard"])
    for kind in KINDS:
        times = [milliseconds_each(redgrid, "--rules", kind, *order) for order in orders]
        harness.print_row([kind, *(f"{ms:.2g}" if ms < 10 else f"{ms:.0f}" for ms in times)])


def explaining(redgrid: Path, sets: dict[str, list[str]], times_hints: bool) -> None:
    harness.print_header(["Set", "Puzzles", "Steps, all proved", "Without trial",
                          "Nor a forcing chain", "Hint, 99th percentile"])
    for name, puzzles in sets.items():
        report = audit(redgrid, puzzles)
        tried = sum(report["needed"].get(rung, 0) for rung in ("trial", "stuck"))
        forced = sum(count for rung, count in report["needed"].items() if "forcing" in rung)
        counts = [len(puzzles), sum(report["used"].values()), len(puzzles) - tried,
                  len(puzzles) - tried - forced]
        slow = ""
        if times_hints:
            by_level = audit(redgrid, puzzles[:100], "--hints")["hint_milliseconds"]
            times = sorted(time for level in by_level.values() for time in level)
            slow = f"{times[len(times) * 99 // 100]:.1f} ms"
        harness.print_row([name, *(f"{count:,}" for count in counts), slow])


def main() -> None:
    parser = harness.parser(__doc__, corpus=True)
    parser.add_argument("parts", nargs="+", choices=["solve", "generate", "explain", "audit"])
    parser.add_argument("--peer-times", type=Path, help="each line has a name, a tab and seconds")
    parser.add_argument("-n", type=int, default=1000, help="puzzles of each kind to audit")
    options = parser.parse_args()
    redgrid, parts = options.redgrid, options.parts
    if "solve" in parts and not options.peer_times:
        parser.error("solve needs --peer-times")
    if "solve" in parts or "explain" in parts:
        if not options.corpus:
            parser.error("solve and explain need --corpus")
        folder = options.corpus / "variants"
        corpus = [json.loads(line) for line in (folder / "puzzles.jsonl").read_text().splitlines()]
    if "solve" in parts:
        solving(redgrid, corpus, options.peer_times)
    if "generate" in parts:
        generating(redgrid)
    if "explain" in parts:
        sets = {path.stem: path.read_text().splitlines() for path in sorted(folder.glob("solo-*"))}
        sets["CC BY"] = [json.dumps(entry["fpuzzles"]) for entry in corpus
                         if entry["licence"] == "CC-BY-4.0" and entry["solutions"] == 1]
        explaining(redgrid, sets, times_hints=False)
    if "audit" in parts:
        made = {kind: harness.generate(redgrid, options.n, "--rules", kind) for kind in KINDS}
        explaining(redgrid, made, times_hints=True)


if __name__ == "__main__":
    main()
