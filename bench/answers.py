"""Checks what a solver printed, whatever else it writes on its lines."""

import re
from typing import Sequence

HOUSES = (
    [[9 * row + column for column in range(9)] for row in range(9)]
    + [[9 * row + column for row in range(9)] for column in range(9)]
    + [
        [27 * (box // 3) + 3 * (box % 3) + 9 * (i // 3) + i % 3 for i in range(9)]
        for box in range(9)
    ]
)


def solves(solution: str, puzzle: str) -> bool:
    keeps_givens = all(given in (".", digit) for given, digit in zip(puzzle, solution))
    return keeps_givens and all(len({solution[cell] for cell in house}) == 9 for house in HOUSES)


def solutions_in(text: str) -> list[str]:
    """The last full grid of each line that has one."""
    return [grids[-1] for line in text.splitlines() if (grids := re.findall("[1-9]{81}", line))]


def counts_in(text: str) -> list[int]:
    """The last number of each line that has one."""
    return [int(found[-1]) for line in text.splitlines() if (found := re.findall(r"\d+", line))]


def puzzles_in(text: str) -> list[str]:
    return [grid.replace("0", ".") for grid in re.findall("[.0-9]{81}", text)]


def all_solved(text: str, puzzles: Sequence[str]) -> bool:
    solutions = solutions_in(text)
    return len(solutions) == len(puzzles) and all(map(solves, solutions, puzzles))
