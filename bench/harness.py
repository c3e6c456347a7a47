"""What the benchmarks share: running a program, and finding puzzles to give it."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Usage:
    """What one whole process cost."""

    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float


def run(
    command: Command, stdin: Path | None = None, stdout: Path | None = None, quiet: bool = False
) -> Usage:
    messages = subprocess.DEVNULL if quiet else None
    with open(stdin or os.devnull, "rb") as source, open(stdout or os.devnull, "wb") as sink:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=sink, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        wall_seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):  # 1 only says that some puzzle was improper
        sys.exit(f"{command[0]} ended with status {process.returncode}")
    return Usage(usage.ru_utime + usage.ru_stime, wall_seconds, usage.ru_maxrss / 1024)


def capture(command: Command, stdin: Path | None = None, quiet: bool = False) -> tuple[str, Usage]:
    """As `run`, with what it printed."""
    with tempfile.NamedTemporaryFile() as file:
        usage = run(command, stdin, Path(file.name), quiet)
        return Path(file.name).read_text(), usage


def json_lines(command: Command, lines: Iterable[str] = ()) -> list[Any]:
    """What it answers to these lines."""
    text = "".join(line + "\n" for line in lines)
    result = subprocess.run(command, input=text, text=True, capture_output=True)
    if result.returncode not in (0, 1):
        sys.exit(f"{command[0]} ended with status {result.returncode}: {result.stderr}")
    return [json.loads(line) for line in result.stdout.splitlines()]


def write_repeated(path: Path, lines: Sequence[str], times: int = 1) -> None:
    text = "".join(line + "\n" for line in lines)
    with open(path, "w") as file:
        for _ in range(times):
            file.write(text)


def generate(redgrid: Path, count: int, *options: str) -> list[str]:
    command: Command = [redgrid, "generate", "--seed", "1", "-n", str(count), *options]
    return subprocess.check_output(command, text=True).splitlines()


def parser(
    description: str | None, *, corpus: bool = False, rounds: bool = False
) -> argparse.ArgumentParser:
    """With --redgrid, and the other common options if they are asked for."""
    options = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    options.add_argument("--redgrid", type=Path, default=ROOT / "build" / "release" / "redgrid")
    if corpus:
        options.add_argument(
            "--corpus",
            type=Path,
            default=os.environ.get("REDGRID_CORPUS") or None,
            help="the folder of public collections (default: $REDGRID_CORPUS)",
        )
    if rounds:
        options.add_argument("--rounds", type=int, default=5, help="runs of each (default: 5)")
    return options


def print_row(cells: Sequence[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(cells: Sequence[str]) -> None:
    print_row(cells)
    print("|---" * len(cells) + "|")
