#!/usr/bin/python3
"""Rebuilds the bank of puzzles that need rare techniques. Run it when the ladder changes.

It uses the program as last built, and takes some minutes. The same program makes the same bank.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "build" / "release" / "redgrid"
BANK = ROOT / "src" / "redgrid" / "generate" / "bank.inc"
PUZZLES_EACH = 4

# Those that take the generator more than about 30 ms a puzzle.
RARE = """
    hidden-triple swordfish turbot-fish naked-quad hidden-quad jellyfish avoidable-rectangle
    bug-plus-one finned-x-wing sashimi-x-wing sashimi-swordfish finned-jellyfish sashimi-jellyfish
    remote-pair simple-colouring multi-colouring x-chain grouped-nice-loop sue-de-coq als-xz
    als-xy-wing als-chain death-blossom als-aic franken-fish mutant-fish template
    cell-forcing-chain house-forcing-chain dynamic-forcing-chain
""".split()


def main() -> None:
    lines = ["// Made by scripts/bank.py."]
    for technique in RARE:
        print(technique, file=sys.stderr)
        options = ["--needs", technique, "-n", str(PUZZLES_EACH), "--seed", "1"]
        puzzles = subprocess.check_output([PROGRAM, "generate", *options], text=True)
        lines += [f'{{"{technique}", "{puzzle}"}},' for puzzle in puzzles.split()]
    BANK.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
