"""Well-known grids, and the rules in plain Python to check answers against."""

from math import isqrt

EASY = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
EASY_SOLUTION = "483921657967345821251876493548132976729564138136798245372689514814253769695417382"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
HARD_SOLUTION = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
TWO_SOLUTIONS = "9.6.7.4.3...4..2...7..23.1.5.....1...4.2.8.6...3.....5.3.7...5...7..5...4.5.1.7.8"
IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
CLASHING = "11" + "." * 79
EMPTY = "." * 81


def lines(*grids):
    return "".join(grid + "\n" for grid in grids)


def solves(solution, puzzle):
    size = isqrt(len(puzzle))
    height = max(h for h in range(1, isqrt(size) + 1) if size % h == 0)
    seen = set()
    for cell, (given, digit) in enumerate(zip(puzzle, solution, strict=True)):
        if digit == "." or given not in (".", digit):
            return False
        row, column = divmod(cell, size)
        box = (row // height, column // (size // height))
        seen |= {("row", row, digit), ("column", column, digit), ("box", box, digit)}
    return len(seen) == 3 * size * size and len(set(solution)) == size
