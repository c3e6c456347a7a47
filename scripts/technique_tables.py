#!/usr/bin/env python3
"""Writes the tables of docs/techniques.md from the program's own list of techniques."""

import argparse
import json
import subprocess
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MARKER = "<!-- scripts/technique_tables.py writes the tables from here to the next section. -->\n"
EXPLAINED = ("easy", "medium", "hard")


def listed(program: Path, *options: str) -> list[dict[str, str]]:
    text = subprocess.check_output([program, "techniques", "--json", *options], text=True)
    return [json.loads(line) for line in text.splitlines()]


def ids_by(key: str, rungs: list[dict[str, str]]) -> Iterator[str]:
    yield f"| Ids | {key.title()} |\n|---|---|\n"
    for value, run in groupby(rungs, itemgetter(key)):
        ids = ", ".join(f"`{rung['id']}`" for rung in run)
        yield f"| {ids} | {value} |\n"


def lessons(rungs: list[dict[str, str]]) -> Iterator[str]:
    yield "| Id | Technique |\n|---|---|\n"
    for rung in rungs:
        yield f"| `{rung['id']}` | **{rung['name']}.** {rung['lesson']} |\n"


def tables(program: Path) -> Iterator[str]:
    ladder = listed(program)
    for level, run in groupby(ladder, itemgetter("level")):
        yield f"\n### {level.title()}\n\n"
        yield from lessons(list(run)) if level in EXPLAINED else ids_by("family", list(run))
    yield "\n### Only in variants\n\n"
    classic = {rung["id"] for rung in ladder}
    others = [rung for rung in listed(program, "--variants") if rung["id"] not in classic]
    yield from ids_by("level", others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", nargs="?", type=Path, default=ROOT / "docs/techniques.md")
    parser.add_argument("--redgrid", type=Path, default=ROOT / "build/release/redgrid")
    arguments = parser.parse_args()

    before, after = arguments.page.read_text().split(MARKER)
    next_section = after[after.index("\n## "):]
    arguments.page.write_text("".join([before, MARKER, *tables(arguments.redgrid), next_section]))


if __name__ == "__main__":
    main()
