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
# Proper, but with givens to spare.
LARGEST = (
    "CN9..48..L......HDO....1.O.H.L92.P...6.KA.B1..F.8D..3K..H1...D..58...4N..PE"
    ".8..MK.....IP...E.J.94C.2.I..1..CDEL7F...G..M..K.BPA2.5.J...K6.....C.G.1B.."
    "NE8..L5....2..B..13.C...7...D.2....H.NI.L.E5..M...J..63.BG....D9.2A.I..E..L"
    "...1..C..MA.5.8.JP.O..H3....LIG..C.1....6.A..O7F.4D..AGF....M9.....O.I....."
    "61E..8..4A.BL....H...9..C.P.FHM.2158J....3.D...EG..94...I.E.6A.O..P...LD.53"
    "..B.F.95NI.CG.....H.7...P......4P..F..3...29..61.GAJ..K...O.I8....F.71..MC."
    "8....H.DJ..M...B..L342..I2......MB..54H9...6A.N8..L.PC...6.....DJ.O7NE..3B."
    ".M....7O..5L..I.9JP.H..F.EF.B.5..9D3..2..M..6.L....D.....43.PNB...2FG8AK57."
    "...O.B........G.....DC..."
)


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
