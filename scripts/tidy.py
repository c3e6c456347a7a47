#!/usr/bin/python3
"""Runs clang-tidy on the given files and folders (default: everything that the build compiles).

A pass is remembered under a hash of all that decides it: the tool's version, its configuration,
the compile command, and the text of the file and of every header that it includes.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-22"  # Older ones also search the system's headers, which doubles the time.
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
PASSES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "redgrid" / "tidy"


@dataclass(frozen=True)
class Unit:
    """One compilation of one source file."""

    file: Path
    compiler: str
    flags: list[str]


def units(wanted: list[Path]) -> list[Unit]:
    found = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        if not file.is_relative_to(BUILD) and any(file.is_relative_to(path) for path in wanted):
            compiler, *arguments = shlex.split(entry["command"])
            found.append(Unit(file, compiler, arguments[: arguments.index("-o")]))
    return found


@cache
def digest(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).digest()


def fingerprint(unit: Unit, version: bytes) -> str:
    rule = subprocess.check_output([unit.compiler, *unit.flags, "-M", unit.file], text=True)
    inputs = [Path(name) for name in shlex.split(rule.replace("\\\n", " "))[1:]]
    configs = [folder / ".clang-tidy" for folder in unit.file.parents]
    command = " ".join([*unit.flags, str(unit.file)]).replace(str(ROOT), "")
    texts = b"".join(digest(file) for file in inputs + configs if file.exists())
    return hashlib.sha256(version + command.encode() + texts).hexdigest()


def passes(unit: Unit, version: bytes) -> bool:
    stamp = PASSES / fingerprint(unit, version)
    if stamp.exists():
        return True
    # Assertions are code too, and the flags were chosen for whichever compiler builds Redgrid.
    flags = [*unit.flags, "-UNDEBUG", "-Wno-unknown-warning-option"]
    run = subprocess.run([TIDY, "--quiet", unit.file, "--", *flags], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    chosen = units([Path(name).resolve() for name in sys.argv[1:]] or [ROOT])
    if not chosen:
        sys.exit("tidy.py: the build compiles no such file")
    version = subprocess.check_output([TIDY, "--version"])
    PASSES.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(lambda unit: passes(unit, version), chosen)).count(False)
    print(f"clang-tidy: {failures} of {len(chosen)} files have findings")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
