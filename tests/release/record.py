"""Writes down what a release offers and stores, in a new folder beside this file.

Run it at the release's commit, after scripts/test has built the program and the Python module:

    PYTHONPATH=tests/cli:build/release/python python3 tests/release/record.py build/release/redgrid
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import surface
from classroom import Room, next_task, placements, wrong
from grids import EASY
from serving import Player, ask, serving

HERE = Path(__file__).resolve().parent
HOUSE = [[1, 2], [1, 2], [3, 4, 5], [3, 4], [], [4, 5, 6], [5, 7], [], [5, 7]]
KINDS = (
    "killer jigsaw diagonal windoku anti-knight anti-king nonconsecutive thermo arrow kropki xv "
    "whispers renban sandwich"
)


def write_table(file, table):
    """JSON, with an entry to a line."""
    rows = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in table.items())
    file.write_text("{\n" + ",\n".join(rows) + "\n}\n")


def record_browser(program, folder):
    """Gives browser.json, browser-variant.json, journal.jsonl and links.json."""
    command = ["npx", "vitest", "run", "--config", "tests/release/vitest.config.ts"]
    environment = {**os.environ, "REDGRID": program, "RELEASE": str(folder)}
    subprocess.run(command, cwd=HERE.parents[1] / "web", env=environment, check=True)


def record_class(port, folder):
    """Ayu has done some of each kind of work, and is in the middle of the last."""
    room = Room(port)
    ayu, _ = room.join("Ayu"), room.join("Budi")

    def start(**brief):
        assignment = room.set(seed=1, **brief)
        return assignment, next_task(ayu, assignment)

    _, game = start(kind="puzzles", size=4, due="2020-01-05T17:00:00+07:00")
    ayu.play(game, [wrong(placements(game)[0]), *placements(game)])
    assignment, game = start(kind="drills", technique="hidden-pair", count=5)
    while game:
        ayu.play(game, [{"do": "drill", "answer": "passed"}] * 7)
        game = next_task(ayu, assignment)
    _, game = start(kind="search", search={"puzzle": "...3..2..3.1...."})
    ayu.play(game, [{"do": "answer", "question": 0, "cell": cell} for cell in ("r1c2", "r1c1")])
    start(kind="coach", policies=["red", "random"])
    assignment, game = start(kind="puzzles", rules="killer", level="easy", count=2)
    ayu.play(game, [{"do": "place", "cell": "r1c1", "digit": int(game["solution"][0])}])
    people = {"teacher": room.teacher.cookie, "student": ayu.cookie}
    places = {"path": room.path, "code": room.code, "assignment": assignment}
    files = {name: room.file(name) for name in ("marks.csv", "moves.csv", "journals.jsonl")}
    write_table(folder / "class.json", people | places | files | {"task": game})


def record_database(program, folder):
    """The server is killed, so that its last writes are in the log alone."""
    games = (folder / "journal.jsonl").read_text().splitlines()
    with tempfile.TemporaryDirectory() as data:
        with serving(program, data) as port:
            first = Player(port)
            first.send("POST", body=games[0])
            first.send("DELETE")
            first.send("POST", body="\n".join(games))
            token = first.ask("/link")["token"]
            record_class(port, folder)
        with serving(program, data, end=signal.SIGKILL) as port:
            first.port, second = port, Player(port)
            second.send("POST", body=games[-1])
            players = [
                {"cookie": each.cookie, "games": each.games(), "changes": each.ask("/changes")}
                for each in (first, second)
            ]
        for name in ("redgrid.sqlite", "redgrid.sqlite-wal"):
            (folder / name).write_bytes(Path(data, name).read_bytes())
    write_table(folder / "database.json", {"token": token, "players": players})


def record_networks(program, folder, port):
    outputs = {}
    for model in ("tuple", "pooling", "paper"):
        file = folder / f"skills-{model}.json"
        train = f"skills train --seed 1 --epochs 2 --skill naked-pair --model {model} -o".split()
        subprocess.run([program, *train, file], check=True)
        network = json.loads(file.read_text())
        outputs[model] = ask(port, "skills-outputs", network=network, candidates=HOUSE)["outputs"]
    write_table(folder / "outputs.json", {"house": HOUSE, "outputs": outputs})


def record_variants(program, folder):
    def run(*arguments):
        return subprocess.check_output([program, *arguments], text=True).strip()

    variants = {}
    for kind in KINDS.split():
        puzzle = run("generate", "--seed=1", "--rules", kind)
        link, solved = run("convert", "--to=link", puzzle), run("solve", "--json", puzzle)
        variants[kind] = {"json": puzzle, "link": link, "solution": json.loads(solved)["solution"]}
    write_table(folder / "variants.json", variants)


def record_files(program, folder):
    """Those that the commands write for each other to read."""
    link = json.loads((folder / "links.json").read_text())["position"]
    journals = json.loads((folder / "class.json").read_text())["journals.jsonl"].encode()
    for line in (
        f"convert --to=json {link} -o position.json",
        "coach fit - -o weights.json",
        f"explain --compact {EASY} -o attempts.jsonl",
        f"print {EASY} -o picture.png",
    ):
        subprocess.run([program, *line.split()], input=journals, cwd=folder, check=True)


def record(program):
    version = subprocess.check_output([program, "--version"], text=True).split()[-1]
    folder = HERE / version.removesuffix(".0")
    folder.mkdir()
    record_browser(program, folder)
    record_database(program, folder)
    record_variants(program, folder)
    record_files(program, folder)
    with tempfile.TemporaryDirectory() as data, serving(program, data) as port:
        record_networks(program, folder, port)
        assessment = ask(port, "coach-assess", journal=(folder / "journal.jsonl").read_text())
        write_table(folder / "assessment.json", assessment)
        write_table(folder / "routes.json", surface.routes(port))
    write_table(folder / "options.json", surface.options(program))
    write_table(folder / "printed.json", surface.printed_fields(program, folder))
    for module in surface.PYTHON_MODULES:
        write_table(folder / f"python-{module}.json", surface.python_names(module))


if __name__ == "__main__":
    record(str(Path(sys.argv[1]).resolve()))
