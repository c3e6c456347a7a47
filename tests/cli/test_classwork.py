"""Work that is set, dealt, marked, printed and exported."""

import base64
import json
import re
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from classroom import Room, drill_answer, next_task, placements, wrong
from grids import EASY
from serving import ask
from tools import need

FOUR = "..3434122143432."  # It lacks 1, 2 and 1.
POLICIES = ["red", "shuffled", "mastery-ladder", "fixed-ladder", "random"]


def one_task(port, **brief):
    room = Room(port)
    student, assignment = room.join("Ayu"), room.set(**brief)
    return room, student, next_task(student, assignment)


def puzzles_of(room, assignment, count=6):
    return [next_task(room.join(f"S{n}"), assignment)["puzzle"] for n in range(count)]


@pytest.mark.parametrize(
    "brief",
    [
        {"kind": "puzzles", "level": "medium"},
        {"kind": "puzzles", "technique": "x-wing"},
        {"kind": "puzzles", "puzzles": EASY},
        {"kind": "drills", "technique": "naked-pair"},
        {"kind": "search", "search": {"size": 6}},
    ],
)
def test_each_gets_their_own_task_or_all_get_the_same(port, brief):
    room = Room(port)
    own = puzzles_of(room, room.set(seed=1, **brief))
    assert len(set(own)) == len(own)
    again = Room(port)
    assert puzzles_of(again, again.set(seed=1, **brief)) == own
    (same,) = set(puzzles_of(room, room.set(same=True, **brief)))
    ratings = [ask(port, "rate", puzzle=puzzle) for puzzle in [*own, same]]
    if "level" in brief:
        assert {rating["level"] for rating in ratings} == {"medium"}
    if brief.get("technique") == "x-wing":
        assert {rating["hardest"] for rating in ratings} == {"x-wing"}
    if "puzzles" in brief:
        assert same == EASY
        assert {puzzle.count(".") for puzzle in own} == {EASY.count(".")}


@pytest.mark.parametrize(
    "brief, cause",
    [
        ({"kind": "puzzles", "puzzles": f"{EASY}\n{'.' * 81}"}, "line 2: the puzzle has multiple"),
        ({"kind": "puzzles", "puzzles": ""}, "no puzzle"),
        ({"kind": "puzzles", "puzzles": f"{EASY}\n" * 51}, "limit of 50"),
        ({"kind": "puzzles", "puzzles": EASY, "count": 2}, "'count'"),
        ({"kind": "puzzles", "puzzles": EASY, "level": "easy"}, "only one of"),
        ({"kind": "puzzles", "size": 4, "level": "extreme"}, "4x4"),
        ({"kind": "puzzles", "technique": "trial"}, "cannot be set"),
        ({"kind": "drills"}, "'technique' is missing"),
        ({"kind": "drills", "technique": "x-wing", "level": "hard"}, "'level' is not for"),
        ({"kind": "drills", "technique": "thermometer"}, "variant"),
        ({"kind": "coach", "technique": "innie"}, "variant"),
        ({"kind": "coach", "policies": ["red", "red"]}, "twice"),
        ({"kind": "coach", "policies": ["red", "oracle"]}, "must be"),
        ({"kind": "coach", "policies": POLICIES, "technique": "naked-single"}, "beyond singles"),
        ({"kind": "search", "search": {"puzzle": "11" + "." * 14}}, "r1c1 and r1c2"),
        ({"kind": "puzzles", "due": "Friday"}, "not a date"),
    ],
)
def test_work_that_cannot_be_set_is_refused_with_its_cause(port, brief, cause):
    room = Room(port)
    status, message = room.teacher.refusal("POST", f"{room.path}/assignments", title="T", **brief)
    assert status == 400 and cause in message
    assert room.table()["assignments"] == []


def test_a_task_is_dealt_once_and_the_next_only_when_it_is_over(port):
    room = Room(port)
    student, assignment = room.join("Ayu"), room.set(kind="puzzles", size=6, count=2)
    assert room.standings()["Ayu"]["state"] == "not-started"
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda _: next_task(student, assignment), range(4))
    assert others == [first] * 3
    student.play(first, placements(first)[:-1])
    assert next_task(student, assignment)["moves"] == first["moves"]
    assert room.standings()["Ayu"]["state"] == "started"

    student.play(first, placements(first)[-1:])
    second = next_task(student, assignment)
    assert second["puzzle"] != first["puzzle"]
    student.play(second, placements(second))
    assert next_task(student, assignment) is None
    assert room.standings()["Ayu"].items() >= {"state": "finished", "score": 2}.items()


A, B, C = placements({"puzzle": FOUR, "solution": "1234341221434321"})
REVEAL_B = {"do": "reveal", "cell": B["cell"]}


@pytest.mark.parametrize(
    "moves, locked, expected",
    [
        ([A, B, C], ["hints", "assists"], {"state": "finished", "score": 1, "ms": 3000}),
        ([wrong(A), A, B, C], [], {"score": 1, "wrong": 1}),
        ([A, B, {"do": "undo"}], [], {"state": "started", "score": 0.33}),
        ([A, {"do": "abandon"}, B, C], [], {"state": "finished", "score": 0.33}),
        ([A, {"do": "give-up"}], [], {"state": "finished", "score": 0.33}),
        ([A, REVEAL_B, C], [], {"score": 0.67, "hints": 1}),
        ([{**A, "by": "hint"}, {"do": "undo"}, A, B, C], [], {"score": 0.67}),
        ([A, {"do": "explain"}, B, C], [], {"score": 0.33}),
        ([{"do": "hint", "stage": 1}, {"do": "hint", "stage": 2}, A, B, C], [], {"hints": 1}),
        ([{"do": "hint", "stage": 1}, A, B, C], ["hints"], {"score": 0, "broke_lock": True}),
        ([{"do": "assists", "on": ["wrong"]}, A, B, C], ["hints"], {"broke_lock": True}),
        ([{"do": "assists", "on": ["candidates"]}, A, B, C], ["hints"], {"score": 1}),
        ([{"do": "assists", "on": ["candidates"]}, A, B, C], ["assists"], {"score": 0}),
        ([{"do": "assists", "on": ["timer", "peers"]}, A, B, C], ["assists"], {"score": 1}),
        ([{"do": "won", "score": 1}, {"do": "drill", "right": True}], [], {"score": 0}),
        ([wrong(A), wrong(B), wrong(C)], [], {"state": "stuck"}),
        ([wrong(A), wrong(B), wrong(C), A], [], {"state": "started"}),
        ([A, {"do": "check", "ms": 200_000}], [], {"state": "stuck"}),
        ([{"do": "undo"}] * 5000 + [A, B, C], [], {"state": "finished", "score": 0}),
    ],
)
def test_a_puzzle_is_marked_from_its_moves(port, moves, locked, expected):
    room, student, game = one_task(port, kind="puzzles", puzzles=FOUR, same=True, locked=locked)
    student.play(game, moves)
    assert room.standings()["Ayu"].items() >= expected.items()


def test_a_student_cannot_swap_the_puzzle_or_its_solution_or_lift_a_lock(port):
    room, student, game = one_task(port, kind="puzzles", level="hard", locked=["hints"])
    assert student.play({**game, "puzzle": FOUR, "moves": []}, [A, B, C]) == "conflict"
    assert student.play({**game, "id": "mine", "moves": []}, placements(game)) == "stored"
    assert room.standings()["Ayu"]["score"] == 0

    ones = {**game, "solution": game["puzzle"].replace(".", "1"), "locked": []}
    student.play(ones, [{"do": "hint", "stage": 1}, *placements(ones)])
    assert room.standings()["Ayu"].items() >= {"done": 0, "broke_lock": True}.items()
    assert "mine" not in room.file("journals.jsonl") + room.file("moves.csv")


def test_a_teacher_sees_none_of_the_work_for_another_class(port):
    room, student, game = one_task(port, kind="puzzles", size=4)
    other = Room(port)
    student.call("POST", "classes/join", code=other.code, name="Ayu")
    other.set(kind="puzzles", size=4)
    student.play(game, placements(game))
    assert room.table()["students"][0]["skills"] != []
    assert other.table()["students"][0]["skills"] == other.rows("moves.csv") == []


def test_lateness_goes_by_the_servers_clock_and_the_present_due_date(port):
    room = Room(port)
    assignment = room.set(kind="puzzles", size=4, due="2020-01-05T17:00:00+07:00")
    student = room.join("Ayu")
    assert student.call("GET", room.path)["assignments"][0]["due"] == "2020-01-05T10:00:00Z"
    game = next_task(student, assignment)
    student.play({**game, "started": "2019-01-01T00:00:00Z"}, placements(game))
    folder = f"{room.path}/students/{room.table()['students'][0]['student']}"
    assert room.standings()["Ayu"]["late"]
    assert room.teacher.call("GET", folder)["tasks"][0]["late"]
    room.teacher.call("POST", assignment, due="2999-01-01")
    assert "late" not in room.standings()["Ayu"]
    assert "late" not in room.teacher.call("GET", folder)["tasks"][0]


def test_drills_are_judged_from_the_answers_and_feed_the_map_and_the_mistakes(port):
    room = Room(port)
    assignment = room.set(kind="drills", technique="x-wing")
    for name, knows in (("Able", True), ("Lost", False), ("Lost too", False)):
        student = room.join(name)
        game = next_task(student, assignment)
        for question in game["drills"]:
            claim = {"do": "drill", "technique": "swordfish", "stage": 3, "right": not knows}
            student.play(game, [{**claim, "answer": drill_answer(port, question, knows)}])
            room.table()  # As a teacher who watches.
    assert [standing["score"] for standing in room.standings().values()] == [1, 0, 0]
    table = room.table()
    skills = [[(it["technique"], it["standing"]) for it in s["skills"]] for s in table["students"]]
    assert skills == [[("x-wing", "solid")], *[[("x-wing", "blind-spot")]] * 2]
    counts = {it["kind"]: (it["students"], it["times"]) for it in table["mistakes"]}
    assert counts == {"detect:x-wing": (2, 6), "localise:x-wing": (2, 6), "apply:x-wing": (2, 2)}
    verdicts = Counter((row["technique"], row["right"]) for row in room.rows("moves.csv"))
    assert verdicts == {("x-wing", "yes"): 7, ("x-wing", "no"): 14}


def test_mistakes_in_a_row_carry_over_into_the_next_task(port):
    room, student, game = one_task(port, kind="drills", technique="pointing", count=2)
    student.play(game, [{"do": "drill", "answer": "passed"}] * 7)
    assert room.standings()["Ayu"].items() >= {"state": "stuck", "done": 1}.items()


def test_an_exercises_answers_are_marked_and_exported_as_right_or_wrong(port):
    recipe = {"puzzle": "...3..2..3.1...."}  # Its first empty cell is r1c1.
    room, student, game = one_task(port, kind="search", search=recipe)
    claim = {"do": "answer", "question": 0, "right": True}
    student.play(game, [{**claim, "cell": cell} for cell in ("r1c2", "r4c4", "r1c3")])
    assert room.standings()["Ayu"].items() >= {"state": "stuck", "score": 0}.items()
    student.play(game, [{**claim, "cell": "r1c1"}])
    assert room.standings()["Ayu"].items() >= {"state": "started", "score": 0}.items()
    assert [row["right"] for row in room.rows("moves.csv")] == ["no", "no", "no", "yes"]
    (mistake,) = room.table()["mistakes"]
    assert mistake["kind"] == "search:wrong-cell"
    assert mistake["who"] == [room.table()["students"][0]["student"]]


def test_the_coach_sets_what_a_students_own_work_shows_them_to_lack(port):
    room, student, game = one_task(port, kind="drills", technique="hidden-pair")
    student.play(game, [{"do": "drill", "answer": "passed"}] * 7)
    task = next_task(student, room.set(kind="coach"))
    assert (task.get("needs") or task["drills"][0]["technique"]) == "hidden-pair"


def test_a_study_keeps_its_arms_level_and_each_follows_its_policy(port):
    room = Room(port)
    assignment = room.set(kind="coach", policies=POLICIES, count=7, seed=1)
    students = {name: room.join(name) for name in "ABCDEFGHIJ"}
    arms = {name: standing["policy"] for name, standing in room.standings().items()}
    assert Counter(arms.values()) == dict.fromkeys(POLICIES, 2)
    assert list(arms.values()) != POLICIES * 2

    def course(policy, count):
        student, needs = students[next(name for name in arms if arms[name] == policy)], []
        for _ in range(count):
            game = next_task(student, assignment)
            assert policy not in json.dumps(game)
            needs.append(game.get("needs"))
            steps = ask(port, "explain", puzzle=game["puzzle"])["steps"]
            names = [name for step in steps for name in step["place"]]
            student.play(game, [{"do": "place", "cell": n[:4], "digit": int(n[5])} for n in names])
        return needs

    ladder = [technique["id"] for technique in ask(port, "techniques")["techniques"]][2:9]
    assert course("fixed-ladder", 7) == ladder
    assert course("mastery-ladder", 5) == [ladder[0]] * 2 + [ladder[1]] * 2 + [ladder[2]]
    assert course("random", 2) == [None, None]
    assert None not in course("red", 2) + course("shuffled", 2)


def test_exports_keep_names_as_text_and_out_of_the_research_files(port, redgrid, tmp_path):
    names = ['=HYPERLINK("x")', "Nguyễn, Đức", "Wayan; +1"]
    room = Room(port)
    assignment = room.set("@SUM(A1)", kind="drills", technique="pointing", count=3)
    for number, student in enumerate(map(room.join, names)):
        while game := next_task(student, assignment):
            asked = game["drills"]
            answers = [drill_answer(port, it, (it["seed"] + number) % 3 > 0) for it in asked]
            student.play(game, [{"do": "drill", "answer": answer} for answer in answers])
    marks, moves = room.rows("marks.csv"), room.rows("moves.csv")
    assert [row["name"] for row in marks] == ["'" + names[0], *names[1:]]
    assert {row["title"] for row in moves} == {"'@SUM(A1)"}
    for row in marks:
        right = [move["right"] for move in moves if move["pseudonym"] == row["pseudonym"]]
        assert len(right) == 21
        assert float(row["1. @SUM(A1): score"]) == pytest.approx(right.count("yes") / 7, abs=0.01)

    journals = room.file("journals.jsonl")
    assert not any(name[1:5] in journals + room.file("moves.csv") for name in names)
    (tmp_path / "journals.jsonl").write_text(journals)
    fit = json.loads(redgrid("coach", "fit", "journals.jsonl", "--json").stdout)
    assert (fit["players"], fit["drills"]) == (3, 63)
    assert "several students" in redgrid("coach", "assess", "journals.jsonl", status=2).stderr


def pages_of(room, assignment):
    book = room.teacher.call("POST", f"{assignment}/worksheets")
    pdf = base64.b64decode(book["pdf"])
    need("pdftotext")
    text = subprocess.check_output(["pdftotext", "-layout", "-", "-"], input=pdf).decode()
    return text.split("\f")[:-1], book["warnings"]


def test_a_worksheet_has_the_students_own_puzzle_and_the_key_its_solution(port):
    room = Room(port, "<b>7B</b> & co")
    students = [room.join(name) for name in ("<i>Ayu</i>", "Budi \U0010fffd")]
    assignment = room.set(kind="puzzles", level="easy")
    (*sheets, key), warnings = pages_of(room, assignment)

    def digits(text):
        return "".join(filter(str.isdigit, text.partition("& co")[2]))

    assert "<i>Ayu</i>" in sheets[0] and "<b>7B</b> & co" in sheets[0]
    assert len(warnings) == 1 and "U+10FFFD" in warnings[0]
    for sheet, student in zip(sheets, students, strict=True):
        game = next_task(student, assignment)
        assert digits(sheet) == "1" + game["puzzle"].replace(".", "")
        assert game["solution"] in digits(key)


@pytest.mark.parametrize(
    "brief, words",
    [
        ({"kind": "drills", "technique": "x-wing"}, "X-Wing"),
        ({"kind": "drills", "technique": "hidden-single"}, "Hidden Single"),
        ({"kind": "drills", "technique": "innie"}, "Rule of 45"),
        ({"kind": "puzzles", "technique": "innie"}, "Look out for Rule of 45"),
        ({"kind": "search", "search": {"maximise": True}}, "sum"),
        ({"kind": "coach", "count": 3}, "Look out for"),
        ({"kind": "coach", "policies": POLICIES}, "Ayu"),
    ],
)
def test_any_assignment_prints_with_or_without_students(port, brief, words):
    room = Room(port)
    assignment = room.set(**brief)
    assert "Name: ___" in pages_of(room, assignment)[0][0]
    room.join("Ayu")
    pages, _ = pages_of(room, assignment)
    assert "Ayu" in pages[0] and words in " ".join(pages[0].split()) and "Key" in pages[-1]


@pytest.mark.parametrize("technique", ["cage-last-cell", "innie", "split-cage"])
def test_a_killers_technique_is_set_and_stays_off_the_classic_map(port, technique):
    room, student, game = one_task(port, kind="drills", technique=technique, seed=1)
    answers = [drill_answer(port, it, number > 0) for number, it in enumerate(game["drills"])]
    student.play(game, [{"do": "drill", "answer": answer} for answer in answers])
    assert room.standings()["Ayu"].items() >= {"state": "finished", "score": 0.86}.items()
    table = room.table()
    assert [mistake["kind"] for mistake in table["mistakes"]] == [f"apply:{technique}"]
    assert table["students"][0]["skills"] == []

    pages, _ = pages_of(room, f"{room.path}/assignments/{table['assignments'][0]['assignment']}")
    assert "dashed" in pages[0], "the first drill states the rule"
    assert re.findall(r"\d +(Yes|No)\.", pages[-1]) == [
        "Yes" if answer["present"] else "No" for answer in answers if "present" in answer
    ]
    game = next_task(student, room.set(kind="puzzles", technique=technique, seed=1))
    steps = ask(port, "explain", puzzle=game["puzzle"])["steps"]
    assert game["needs"] == technique and technique in [step["technique"] for step in steps]


def test_a_question_on_several_houses_names_them_all(port):
    for seed in range(5):
        drill = ask(port, "coach-drill", technique="innie-houses", layer="localise", seed=seed)
        numbers = [house.split()[1] for house in drill["step"]["base"]]
        assert len(numbers) > 1 and re.findall(r"\b\d\b", drill["question"]) == numbers


def test_a_killer_is_dealt_with_its_rules_and_marked(port):
    room, student, game = one_task(port, kind="puzzles", level="easy", rules="killer")
    assert game["version"] == 2 and "cage" in game["puzzle"]
    student.play(game, placements({**game, "puzzle": json.loads(game["puzzle"])["puzzle"]}))
    assert room.standings()["Ayu"].items() >= {"state": "finished", "score": 1}.items()


def test_a_teachers_variant_keeps_its_setters_words(redgrid, port):
    (line,) = redgrid("generate", "--rules", "thermo", "--size", 6, "--seed", 1).lines
    own = json.loads(line) | {"title": "A fever", "author": "A. Setter", "text": "Warm\nup."}
    room, student, game = one_task(port, kind="puzzles", puzzles=json.dumps(own))
    assert json.loads(game["puzzle"]) == own
    student.play(game, placements({**game, "puzzle": own["puzzle"]}))
    assert room.standings()["Ayu"].items() >= {"state": "finished", "score": 1}.items()
