#!/usr/bin/env python3
"""A class in the Lab, and the teacher's table of a large class. load.py has a class under a flood.

Simulated students all start the Lab's default training at once, and send what the page would. Then
a larger class plays many assigned puzzles each, and the teacher opens the table. This ends with
status 1 if a training took a minute or met an error, or if the table took a second.
"""

import asyncio
import json
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

import harness
from traffic.games import play
from traffic.school import call, enrol, next_task
from traffic.server import Client, Request, Server, operation, serving

COURSE = {"skill": "naked-pair", "model": "pooling", "task": "localisation", "seed": 6}


async def train(student: Client, statuses: Counter[int]) -> float:
    """Gives the seconds that it took."""
    start = time.monotonic()
    fields: dict[str, Any] = {**COURSE, "epochs": 0}
    while True:
        response = await student.send(operation("skills-train", **fields))
        statuses[response.status] += 1
        if response.status != 200:
            await asyncio.sleep(1)
        elif (training := response.json())["finished"]:
            return time.monotonic() - start
        else:
            fields = {"epochs": 2, "state": training["state"]}


async def in_the_lab(server: Server, count: int, is_class: bool) -> bool:
    students = [Client(server.port, number) for number in range(count)]
    if is_class:
        await enrol(students)
    statuses: Counter[int] = Counter()
    seconds = await asyncio.gather(*(train(student, statuses) for student in students))
    print(
        f"{count} {'students' if is_class else 'guests'} train in {min(seconds):.1f} to"
        f" {max(seconds):.1f} s. Server CPU s: {server.cpu_seconds():.1f}."
        f" Statuses: {dict(statuses)}"
    )
    return max(seconds) < 60 and statuses.keys() == {200}


async def at_the_table(server: Server, redgrid: Path, count: int, games: int) -> bool:
    """Each game is an assignment of its own, which makes the table as large as it can be."""
    students = [Client(server.port, number) for number in range(count)]
    room = await enrol(students)

    async def solve(student: Client, assignment: str, moves: object) -> None:
        line = json.dumps({**await next_task(student, assignment), "moves": moves})
        response = await student.send(Request("/api/v1/journal", line.encode()))
        if response.json()["games"][0]["outcome"] != "stored":
            raise RuntimeError(response.body)

    for puzzle in harness.generate(redgrid, games, "--level", "medium"):
        assignment = await room.set(kind="puzzles", puzzles=puzzle, same=True)
        moves = play(redgrid, puzzle)["moves"]
        await asyncio.gather(*(solve(student, assignment, moves) for student in students))

    seconds = []
    for label in ("With every student's last game still to mark", "Again", "And again"):
        start = time.monotonic()
        table = (await room.teacher.send(room.table)).json()
        seconds.append(time.monotonic() - start)
        print(f"{label}: {seconds[-1]:.2f} s, with {table['unmarked']} games left unmarked")
    states = Counter(it["state"] for work in table["assignments"] for it in work["standings"])
    print(f"{count} students with {games} games each: {dict(states)}")
    for name in ("marks.csv", "moves.csv", "journals.jsonl"):
        start = time.monotonic()
        file = await room.teacher.send(Request(f"/api/v1/{room.path}/{name}", method="GET"))
        print(f"{name}: {time.monotonic() - start:.1f} s, {len(file.body) / 1e6:.1f} MB as sent")
    assignment = await room.set(kind="puzzles", level="hard", count=4)
    start = time.monotonic()
    pages = (await call(room.teacher, f"{assignment}/worksheets"))["pages"]
    print(f"Worksheets of four hard puzzles: {pages} pages in {time.monotonic() - start:.1f} s")
    return max(seconds) < 1


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--in-lab", type=int, default=60)
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--games", type=int, default=50)
    options = parser.parse_args()
    met = []
    for is_class in (True, False):
        with serving(options.redgrid) as server:
            met.append(asyncio.run(in_the_lab(server, options.in_lab, is_class)))
    with serving(options.redgrid) as server:
        sizes = options.students, options.games
        met.append(asyncio.run(at_the_table(server, options.redgrid, *sizes)))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
