"""What the benchmarks share: running a program, and finding puzzles to give it."""

import argparse
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Usage:
    """What one whole process cost."""

    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float


def run(
    command: Sequence[str | Path], stdin: Path | None, stdout: Path, quiet: bool = False
) -> Usage:
    messages = subprocess.DEVNULL if quiet else None
    with open(stdin or os.devnull, "rb") as source, open(stdout, "wb") as sink:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=sink, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        wall_seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):  # 1 only says that some puzzle was improper
        sys.exit(f"{command[0]} ended with status {process.returncode}")
    return Usage(usage.ru_utime + usage.ru_stime, wall_seconds, usage.ru_maxrss / 1024)


def write_repeated(path: Path, lines: Sequence[str], times: int) -> None:
    text = "".join(line + "\n" for line in lines)
    with open(path, "w") as file:
        for _ in range(times):
            file.write(text)


def generate(redgrid: Path, count: int, *options: str) -> list[str]:
    command: list[str | Path] = [redgrid, "generate", "--seed", "1", "-n", str(count), *options]
    return subprocess.check_output(command, text=True).splitlines()


def parser(description: str | None) -> argparse.ArgumentParser:
    """The options that every benchmark has."""
    options = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    options.add_argument("--redgrid", type=Path, default=ROOT / "build" / "release" / "redgrid")
    options.add_argument(
        "--corpus",
        type=Path,
        default=os.environ.get("REDGRID_CORPUS") or None,
        help="a folder with speed/ and large/ (default: $REDGRID_CORPUS, or generated puzzles)",
    )
    options.add_argument("--rounds", type=int, default=5, help="the best counts (default: 5)")
    return options


def print_row(cells: Sequence[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(cells: Sequence[str]) -> None:
    print_row(cells)
    print("|---" * len(cells) + "|")
