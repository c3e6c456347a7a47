#!/usr/bin/python3
"""Measures how long the slowest work takes to end after Ctrl-C, in the program and in Python.

Each round sends the signal a little later than the last, and the worst delay counts. Python's
package is measured if it can be imported: PYTHONPATH=build/release/python bench/interruption.py
"""

import importlib.util
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import harness

# It is rated 10.9 on the Sudoku Explainer scale.
VERY_HARD = "12.3....435....1....4........54..2..6...7.........8.9...31..5.......9.7.....6...8"

COMMANDS = [
    "solve",  # waits for its input
    "solve --all --limit 0 empty-25",  # fills a pipe that nobody reads
    "count --limit 0 empty-25",
    "minimize proper-25",
    "generate --size 25 -n 1000000 -o out",
    "generate --clues 17",
    "rate --scale se very-hard",
    "explain very-hard -o out",
    "convert --unique many-25 -o out",
    "print very-hard --on-fault keep -o out.pdf",
    "trace --all --strategy least-cost --max-nodes 1000000000 empty-25 -o /dev/null",
    "skills train --epochs 10000 -o out",
    "skills paper --seeds 1000",
    "coach simulate --players 10000",
]
CALLS = [
    "count('.' * 625, limit=0)",
    "check([read('proper-25')] * 10**5)",
    "call('minimize', puzzle=read('proper-25'))",
    "generate(10**5, size=25)",
    "generate(9, clues=17)",
    "rate(read('very-hard').split(), scale='se')",
    "explain(read('very-hard').split())",
]
SCRIPT = """
import os, pathlib, redgrid, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
def read(name): return pathlib.Path(name).read_text()
try: redgrid.{}
except KeyboardInterrupt: os._exit(130)
"""


def delay(command: harness.Command, folder: str, after: float) -> float:
    pipe, null = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, stderr=null) as process:
        time.sleep(after)
        start = time.perf_counter()
        process.send_signal(signal.SIGINT)
        if process.wait() not in (130, -signal.SIGINT):
            sys.exit(f"{command} ended by itself, with status {process.returncode}")
        return time.perf_counter() - start


def main() -> None:
    options = harness.parser(__doc__, rounds=True).parse_args()
    jobs = {line: [options.redgrid.resolve(), *line.split()] for line in COMMANDS}
    if spec := importlib.util.find_spec("redgrid"):
        path = f"import sys; sys.path.insert(0, {str(Path(str(spec.origin)).parent.parent)!r})"
        jobs |= {call: [sys.executable, "-c", path + SCRIPT.format(call)] for call in CALLS}
    harness.print_header(["Work", "Worst delay, ms"])
    with tempfile.TemporaryDirectory() as folder:
        large = harness.generate(options.redgrid, 1, "--size", "25")
        harness.write_repeated(Path(folder, "proper-25"), large)
        harness.write_repeated(Path(folder, "many-25"), large, 10_000)
        harness.write_repeated(Path(folder, "empty-25"), ["." * 625])
        harness.write_repeated(Path(folder, "very-hard"), [VERY_HARD], 10_000)
        for name, command in jobs.items():
            worst = max(delay(command, folder, 0.6 + 0.3 * n) for n in range(options.rounds))
            harness.print_row([f"`{name}`", f"{1000 * worst:.0f}"])


if __name__ == "__main__":
    main()
