#!/usr/bin/env python3
"""How often `redgrid scan` reads a whole grid rightly, and how long a 12-megapixel photo takes.

The photos are those of the corpus's puzzles that the network was not trained on. A grid is right if
every digit is, and givens and the player's digits are also told apart without a fault.
It needs ImageMagick, and Debian for the screenshots' fonts. Pictures that it makes are kept.
"""

import json
import statistics
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import harness
from photos import read_photos
from screenshots import draw_screenshot

# ImageMagick's arguments for ways to spoil a photo. {angle} differs for each.
SPOILERS = {
    "turned": "-background gray40 -rotate {angle}",
    "curved": "-background gray40 -resize 1000x1000 -wave 18x1100 -rotate 90 -wave 12x1400",
    "slanted": "-resize 1000x1000 -virtual-pixel gray -distort Perspective "
    "0,0,170,120,1000,0,830,120,1000,1000,1000,900,0,1000,0,900",
    "small": "-resize 480x480",
}


@dataclass(frozen=True)
class Case:
    path: Path
    digits: str  # Of both kinds.
    placed: str

    def wrong_cells(self, scan: dict[str, Any]) -> list[str]:
        return [
            f"r{cell // 9 + 1}c{cell % 9 + 1}"
            for cell, (given, placed) in enumerate(zip(scan["puzzle"], scan["placed"]))
            if max(given, placed) != self.digits[cell] or placed != self.placed[cell]
        ]


def report(name: str, cases: list[Case], redgrid: Path, verbose: bool) -> None:
    command: harness.Command = [redgrid, "scan", "--json", *(case.path for case in cases)]
    lines = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    digits = right = silent = refused = doubted = 0
    for case, scan in zip(cases, map(json.loads, lines), strict=True):
        if "error" in scan:
            refused += 1
            fault = scan["error"]
        else:
            wrong = case.wrong_cells(scan)
            digits += "".join(map(max, scan["puzzle"], scan["placed"])) == case.digits
            right += not wrong
            silent += bool(wrong) and not scan["uncertain"]
            doubted += not wrong and bool(scan["uncertain"])
            fault = wrong and f"wrong {' '.join(wrong)}; uncertain {' '.join(scan['uncertain'])}"
        if fault and verbose:
            print(f"  {case.path.name}: {fault}"[:160])
    share = f"{right} ({right / len(cases):.1%})"
    harness.print_row([name, *map(str, (len(cases), digits, share, silent, refused, doubted))])


def converted(source: Path, arguments: str, target: Path) -> Path:
    if not target.exists():
        subprocess.run(["convert", str(source), *arguments.split(), str(target)], check=True)
    return target


def spoiled(cases: list[Case], name: str, folder: Path) -> list[Case]:
    results = []
    for index, case in enumerate(cases):
        arguments = SPOILERS[name].format(angle=index * 47 % 360)
        path = converted(case.path, arguments, folder / f"{name}-{case.path.name}")
        results.append(replace(case, path=path))
    return results


def screenshots(redgrid: Path, first: int, count: int, folder: Path) -> list[Case]:
    puzzles = harness.generate(redgrid, first + count)[first:]
    solutions = subprocess.check_output([redgrid, "solve"], input="\n".join(puzzles), text=True)
    cases = []
    for index, (puzzle, solution) in enumerate(zip(puzzles, solutions.split()), first):
        path, placed = draw_screenshot(folder, index, puzzle, solution)
        cases.append(Case(path, "".join(map(max, puzzle, placed)), placed))
    return cases


def report_speed(cases: list[Case], redgrid: Path, folder: Path) -> None:
    """The photos are enlarged, and given a sensor's noise so that their files are as large."""
    enlarge = "-resize 12000000@ -seed 1 -attenuate 0.25 +noise Gaussian"
    enlarge += " -sampling-factor 2x2 -quality 93"
    paths = [converted(case.path, enlarge, folder / f"large-{case.path.name}") for case in cases]
    usages = [harness.run([redgrid, "scan", path], quiet=True) for path in paths]
    seconds = [usage.cpu_seconds for usage in usages]
    print(
        f"\n{len(paths)} photos of 12 megapixels and "
        f"{statistics.mean(path.stat().st_size for path in paths) / 1e6:.1f} MB: "
        f"median {statistics.median(seconds):.2f} CPU seconds, at most {max(seconds):.2f} "
        f"and {max(usage.peak_megabytes for usage in usages):.0f} MiB"
    )


def main() -> None:
    sets = ["photos", *SPOILERS, "screenshots", "speed"]
    parser = harness.parser(__doc__, corpus=True)
    parser.add_argument("--only", nargs="+", choices=sets, default=sets)
    parser.add_argument("--trained", action="store_true", help="the pictures to tune on instead")
    parser.add_argument("--verbose", action="store_true", help="name each wrong picture")
    parser.add_argument("--pictures", type=Path, default=harness.ROOT / "build" / "pictures")
    options = parser.parse_args()
    if not options.corpus and options.only != ["screenshots"]:
        parser.error("the photos need --corpus")
    options.pictures.mkdir(parents=True, exist_ok=True)

    kinds: dict[str, list[Case]] = {"printed": [], "handwritten": []}
    for photo in read_photos(options.corpus) if options.corpus else []:
        if photo.is_held_out != options.trained:
            kinds[photo.kind].append(Case(photo.path, photo.digits, photo.placed))

    faults = ["Wrong in silence", "Refused", "Right but uncertain"]
    harness.print_header(["Pictures", "Count", "Digits right", "All right", *faults])
    for name in options.only:
        if name == "screenshots":
            first = 0 if options.trained else 100
            cases = screenshots(options.redgrid, first, 100, options.pictures)
            report("Screenshots", cases, options.redgrid, options.verbose)
        elif name == "photos":
            for kind, cases in kinds.items():
                report(kind.capitalize(), cases, options.redgrid, options.verbose)
        elif name in SPOILERS:
            cases = spoiled([c for cases in kinds.values() for c in cases], name, options.pictures)
            report(f"Both, {name}", cases, options.redgrid, options.verbose)
    if "speed" in options.only:
        report_speed(kinds["handwritten"][::8], options.redgrid, options.pictures)


if __name__ == "__main__":
    main()
