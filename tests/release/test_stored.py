"""What a release stored opens whole. web/tests/browser/release.test.ts has the browser's part."""

import json
import shutil
import subprocess
from pathlib import Path
from urllib.parse import parse_qs

import pytest
from classroom import Person, next_task
from grids import EASY
from serving import Player, ask, query, serving


def for_releases_with(file):
    folders = sorted(found.parent for found in Path(__file__).parent.glob(f"*/{file}"))
    return pytest.mark.parametrize("release", folders, ids=lambda folder: folder.name)


def test_the_database_keeps_its_players_games_and_links(program, release, recorded, tmp_path):
    for file in release.glob("redgrid.sqlite*"):
        shutil.copy(file, tmp_path)
    database = recorded("database")
    with serving(program, tmp_path) as port:
        for player in database["players"]:
            client = Player(port, player["cookie"])
            assert client.games() == player["games"] != []
            # Were these to differ, browsers would send their games again, or drop them.
            assert client.ask("/changes").items() >= player["changes"].items()
        phone = Player(port)
        phone.ask("/join", token=database["token"])
        assert phone.cookie == database["players"][0]["cookie"]

        game = phone.games()[-1]
        game["moves"].append({"ms": game["ms"], "do": "undo"})
        phone.send("POST", body=json.dumps(game))
        assert phone.games()[-1] == game
    assert query(tmp_path, "PRAGMA integrity_check") == [("ok",)]


@for_releases_with("class.json")
def test_a_class_keeps_its_marks_and_its_work_goes_on(program, release, recorded, tmp_path):
    for file in release.glob("redgrid.sqlite*"):
        shutil.copy(file, tmp_path)
    then = recorded("class")
    with serving(program, tmp_path) as port:
        teacher, student = Person(port, then["teacher"]), Person(port, then["student"])
        for name in ("marks.csv", "moves.csv", "journals.jsonl"):
            now = teacher.request("GET", f"{then['path']}/{name}").body.decode()
            # The work that was left unfinished has come to a standstill since.
            assert now.replace("stuck", "started") == then[name]
        task = next_task(student, then["assignment"])
        assert task.items() >= (then["task"] | {"ms": task["ms"]}).items()
        assert student.play(task, [{"do": "undo"}]) == "stored"
        assert Person(port).call("POST", "classes/join", code=then["code"], name="Citra")["you"]


def test_the_server_takes_a_journal_and_gives_it_back(port, release):
    text = (release / "journal.jsonl").read_text()
    player = Player(port)
    player.send("POST", body=text)
    assert player.games() == [json.loads(line) for line in text.splitlines()]


def test_the_coach_uses_all_of_a_journal(port, release, recorded):
    then = recorded("assessment")
    now = ask(port, "coach-assess", journal=(release / "journal.jsonl").read_text())
    assert (now["games"], now["drills"]) == (then["games"], then["drills"]) == (2, 1)
    assert now["problems"] == []


def test_the_coach_goes_on_from_a_profile(port, recorded):
    def evidence(assessment):
        skills = {s["technique"]: (s["seen"], s["missed"]) for s in assessment["skills"]}
        return assessment["games"], assessment["drills"], skills

    then = recorded("assessment")
    assert evidence(ask(port, "coach-assess", profile=then["profile"])) == evidence(then)


@for_releases_with("weights.json")
def test_the_coach_takes_fitted_weights(program, release):
    def assess(*options):
        command = [program, "coach", "assess", "--json", "journal.jsonl", *options]
        return subprocess.check_output(command, cwd=release)

    assert assess("--weights", "weights.json") != assess()


@pytest.mark.parametrize("model", ["tuple", "pooling", "paper"])
def test_a_skill_file_gives_the_same_outputs(program, port, release, recorded, model):
    then = recorded("outputs")
    now = ask(port, "skills-outputs", network=recorded(f"skills-{model}"), candidates=then["house"])
    assert now["outputs"] == pytest.approx(then["outputs"][model], abs=1e-4)
    test = [program, *"skills test --puzzles 1 --seed 1 --skills".split()]
    subprocess.run([*test, release / f"skills-{model}.json"], capture_output=True, check=True)


def test_links_and_saved_positions_hold_the_same_digits(program, release, recorded):
    def read(source):
        return json.loads(subprocess.check_output([program, "convert", "--to=json", source]))

    links, position = recorded("links"), recorded("position")
    assert position["placed"] == parse_qs(links["position"])["placed"][0]
    assert read(links["puzzle"])["puzzle"] == position["puzzle"] == EASY
    assert read(links["position"]).items() >= position.items()
    assert read(release / "position.json").items() >= position.items()


@for_releases_with("variants.json")
@pytest.mark.parametrize("form", ["json", "link"])
def test_variants_keep_their_rules(port, recorded, form):
    for variant in recorded("variants").values():
        solved = ask(port, "solve", puzzle=variant[form])
        assert (solved["verdict"], solved["solution"]) == ("unique", variant["solution"])
