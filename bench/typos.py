#!/usr/bin/env python3
"""How often `check --why` offers the repair of a typo, and how far down its list.

Each puzzle gets one simulated typo of each kind, in a random place. A typo that leaves the puzzle
proper cannot be noticed, so it is not counted.
"""

import random
import statistics
from collections.abc import Callable
from pathlib import Path
from typing import Any

import harness

Cells = list[str]


def pick(cells: Cells, chance: random.Random, given: bool) -> int:
    return chance.choice([i for i, cell in enumerate(cells) if (cell != ".") == given])


def wrong_digit(cells: Cells, chance: random.Random) -> None:
    cell = pick(cells, chance, given=True)
    cells[cell] = chance.choice("123456789".replace(cells[cell], ""))


def dropped_given(cells: Cells, chance: random.Random) -> None:
    cells[pick(cells, chance, given=True)] = "."


def extra_given(cells: Cells, chance: random.Random) -> None:
    cells[pick(cells, chance, given=False)] = chance.choice("123456789")


def shifted_cell(cells: Cells, chance: random.Random) -> None:
    pairs = [(a, b) for a in range(81) for b in (a + 1, a + 9) if b < 81]
    a, b = chance.choice([(a, b) for a, b in pairs if (cells[a] == ".") != (cells[b] == ".")])
    cells[a], cells[b] = cells[b], cells[a]


TYPOS: dict[str, Callable[[Cells, random.Random], None]] = {
    "Wrong digit": wrong_digit,
    "Dropped given": dropped_given,
    "Extra given": extra_given,
    "Shifted cell": shifted_cell,
}


def index_of(name: str) -> int:
    return (int(name[1]) - 1) * 9 + int(name[3]) - 1


def offers(diagnosis: dict[str, Any]) -> list[str]:
    """The puzzles that its repairs and swaps make, in their order."""
    puzzles = []
    for repair in diagnosis.get("repairs", []):
        cells = list(diagnosis["puzzle"])
        cells[index_of(repair["cell"])] = ".123456789"[repair["digit"]]
        puzzles.append("".join(cells))
    for swap in diagnosis.get("swaps", []):
        cells = list(diagnosis["puzzle"])
        a, b = map(index_of, swap["cells"])
        cells[a], cells[b] = cells[b], cells[a]
        puzzles.insert(swap["rank"], "".join(cells))
    return puzzles


def measure(redgrid: Path, name: str, puzzles: list[str]) -> None:
    for kind, mistype in TYPOS.items():
        chance = random.Random(1)
        typed = [list(puzzle) for puzzle in puzzles]
        for cells in typed:
            mistype(cells, chance)
        diagnoses = harness.json_lines([redgrid, "check", "--why", "--json"], map("".join, typed))
        lists = [
            (puzzle, offers(diagnosis))
            for puzzle, diagnosis in zip(puzzles, diagnoses, strict=True)
            if diagnosis["verdict"] != "unique"
        ]
        ranks = [offered.index(puzzle) for puzzle, offered in lists if puzzle in offered]
        shares = [sum(rank < top for rank in ranks) / len(lists) for top in (1, 6, 10**6)]
        length = statistics.median(len(offered) for _, offered in lists)
        harness.print_row(
            [name, kind, str(len(lists)), *(f"{share:.0%}" for share in shares), f"{length:.0f}"]
        )


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--count", type=int, default=500, help="puzzles of each sort")
    parser.add_argument("files", type=Path, nargs="*", help="more sorts: 9x9 puzzles, one a line")
    options = parser.parse_args()
    harness.print_header(
        ["Puzzles", "Typo", "Count", "First", "In the first six", "Offered", "Median offers"]
    )
    for name, symmetry in ("Symmetric", "rotate-180"), ("Asymmetric", "none"):
        puzzles = harness.generate(options.redgrid, options.count, "--symmetry", symmetry)
        measure(options.redgrid, name, puzzles)
    for file in options.files:
        measure(options.redgrid, file.name, file.read_text().replace("0", ".").split())


if __name__ == "__main__":
    main()
