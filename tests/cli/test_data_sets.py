"""Keeping a data set's columns, and disguising and splitting its puzzles."""

import csv
import io
import json
from collections import Counter

import pytest
from grids import CLASHING, EASY, EASY_SOLUTION, HARD, HARD_SOLUTION, lines, solves

NOTES = ["plain", 'a "b", c', "two\nlines", "café “é”，日本", "", f"see\n{HARD}\n", "007"]
COMMANDS = ["solve", "solve --all", "check", "count", "minimize", "rate", "explain --compact"]


def as_csv(*rows):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def rows_of(result):
    return list(csv.DictReader(io.StringIO(result.stdout)))


def objects_of(result):
    return [json.loads(line) for line in result.stdout.split("\n")[:-1]]


@pytest.mark.parametrize("command", COMMANDS + ["convert"])
def test_a_table_keeps_its_columns_and_its_results(redgrid, command):
    table = as_csv(["id", "quizzes", "remärk"], *([i, EASY, it] for i, it in enumerate(NOTES)))
    form = ["--to", "csv"] if command == "convert" else ["--csv"]
    [alone] = rows_of(redgrid(*command.split(), *form, EASY))
    kept = rows_of(redgrid(*command.split(), "--keep-columns", stdin=table))
    assert kept == [alone | {"id": str(i), "remärk": note} for i, note in enumerate(NOTES)]
    assert list(kept[0]) == [*alone, "id", "remärk"]


@pytest.mark.parametrize("command", COMMANDS + ["explain", "hint", "convert"])
def test_json_keeps_its_fields_as_they_were(redgrid, command):
    fields = {"z": 10**30, "é\"": NOTES, "meta": {"a": [1.5, None]}, "none": None, "a": NOTES[3]}
    form = ["--to", "json"] if command == "convert" else ["--json"]
    [alone] = objects_of(redgrid(*command.split(), *form, EASY))
    record = {"puzzle": EASY} | fields
    text = lines(json.dumps(record), json.dumps([record], indent=2, ensure_ascii=False))
    kept = objects_of(redgrid(*command.split(), "--keep-columns", stdin=text))
    assert [list(it.items()) for it in kept] == [list((alone | fields).items())] * 2


def test_fields_around_a_puzzle_are_its_own_and_those_around_a_list_are_shared(redgrid):
    items = [{"id": number, "data": {"puzzle": EASY, "n": -number}} for number in (1, 2)]
    text = json.dumps({"source": "x", "items": items})
    kept = rows_of(redgrid("check", "--keep-columns", "--csv", stdin=text))
    assert [it["source"] + it["id"] + it["n"] for it in kept] == ["x1-1", "x2-2"]


def test_names_that_say_nothing_of_puzzles_are_kept_with_their_solutions(redgrid):
    record = {"id": "7", "output": EASY_SOLUTION, "input": EASY}
    for text in (json.dumps(record), as_csv(record, record.values())):
        [kept] = objects_of(redgrid("check", "--keep-columns", "--json", stdin=text))
        assert kept == {"puzzle": EASY, "verdict": "unique", "id": "7", "output": EASY_SOLUTION}


def test_a_title_or_a_row_of_letters_is_no_header(redgrid):
    text = "Sudoku, easy\n,,C,D\nC,D,A,B\nB,A,D,C\nD,C,B,\n"
    for grid in (text, text.split("\n", 1)[1]):
        [kept] = objects_of(redgrid("check", "--keep-columns", "--json", stdin=grid))
        assert kept["puzzle"] == "..CDCDABBADCDCB."


def test_rows_keep_their_order_on_any_threads_even_if_unreadable(redgrid):
    puzzles = [[EASY, HARD, "1..2"][number % 3] for number in range(6000)]
    table = as_csv(["puzzle", "id"], *((puzzle, i) for i, puzzle in enumerate(puzzles)))
    kept = rows_of(redgrid("solve", "--keep-columns", "--threads", 4, stdin=table, status=2))
    solutions = {EASY: EASY_SOLUTION, HARD: HARD_SOLUTION, "1..2": ""}
    assert [(it["id"], it["solution"]) for it in kept] == [
        (str(i), solutions[puzzle]) for i, puzzle in enumerate(puzzles)
    ]


def test_a_name_that_is_taken_is_changed_in_every_record(redgrid):
    table = as_csv(["puzzle", "solution", "x", "x"], [EASY, "a", 1, 2], [CLASHING, "b", 3, 4])
    done = redgrid("solve", "--keep-columns", "--json", stdin=table, status=1)
    solved, invalid = objects_of(done)
    assert (solved["solution"], solved["input_solution"]) == (EASY_SOLUTION, "a")
    assert list(invalid.items())[2:] == [("input_solution", "b"), ("x", "3"), ("input_x", "4")]
    assert done.stderr.count("'input_solution'") == 1


@pytest.mark.parametrize(
    "command, name",
    [
        ("hint", "technique"),
        ("check --why", "repairs"),
        ("minimize", "spare_clues"),
        ("solve --engine neural", "broken"),
    ],
)
def test_no_kept_field_passes_for_one_that_only_other_results_have(redgrid, command, name):
    records = [json.dumps({"puzzle": it, name: "mine"}) for it in (EASY_SOLUTION, CLASHING)]
    done = redgrid(*command.split(), "--keep-columns", stdin=lines(*records), status=1)
    for result in objects_of(done):
        assert result[f"input_{name}"] == "mine" != result.get(name)


def test_a_field_that_csv_has_no_column_for_is_reported(redgrid):
    records = [{"puzzle": EASY, "a": 1, "b": 2}, {"b": 3, "c": 4, "puzzle": EASY}]
    done = redgrid("check", "--keep-columns", "--csv", stdin=json.dumps(records), status=2)
    assert [(it["a"], it["b"]) for it in rows_of(done)] == [("1", "2"), ("", "3")]
    assert "'c' is left out" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheet_s_text_is_kept_in_any_encoding(redgrid, tmp_path, encoding):
    (tmp_path / "set.csv").write_text(f"né;puzzle;;\r\n€ 1,5;{EASY};;\r\n", encoding)
    assert objects_of(redgrid("check", "--keep-columns", "--json", "set.csv")) == [
        {"puzzle": EASY, "verdict": "unique", "né": "€ 1,5"}
    ]


def test_columns_without_a_header_are_numbered(redgrid):
    [row] = rows_of(redgrid("check", "--keep-columns", stdin=f"00a1f {EASY}  2.3\n"))
    assert [row["column_1"], row["column_3"]] == ["00a1f", "2.3"]


def test_a_field_that_is_empty_in_the_first_row_is_still_a_column(redgrid):
    rows = rows_of(redgrid("check", "--keep-columns", stdin=lines(f"{EASY},,a", f"{HARD},9.5,b")))
    assert [(row["column_2"], row["column_3"]) for row in rows] == [("", "a"), ("9.5", "b")]


@pytest.mark.parametrize("header, name", [("", "column_2"), ("puzzle,y\n", "y")])
def test_a_disguise_covers_a_solution_of_any_name(redgrid, header, name):
    table = header + lines(f"{EASY},{EASY_SOLUTION}")
    [row] = rows_of(redgrid("convert", "--disguise", "--seed", 1, "--keep-columns", stdin=table))
    assert row["puzzle"] != EASY and solves(row[name], row["puzzle"])
    done = redgrid("convert", "--canonical", "--keep-columns", stdin=table)
    assert f"'{name}' is kept as it was" in done.stderr


def test_a_disguise_covers_the_solution_and_repeats_by_seed(redgrid):
    table = as_csv(["puzzle", "solution"], *[[EASY, EASY_SOLUTION]] * 3000)
    one, many, other = (
        rows_of(redgrid("convert", "--disguise", "--keep-columns", *options.split(), stdin=table))
        for options in ["--seed 1 --threads 1", "--seed 1 --threads 4", "--seed 2"]
    )
    assert one == many
    assert len({row["puzzle"] for row in one + other}) == 6000
    assert all(solves(row["solution"], row["puzzle"]) for row in one)
    puzzles = lines(EASY, *(row["puzzle"] for row in one))
    assert redgrid("convert", "--unique", stdin=puzzles).lines == [EASY]


def test_a_disguise_covers_progress(redgrid):
    game = json.dumps({"puzzle": EASY, "placed": ["r1c1=4"], "eliminated": ["r1c2-7", "r9c9-4"]})
    [before] = objects_of(redgrid("convert", "--to", "json", stdin=game))
    done = redgrid("convert", "--disguise", "--seed", 1, "--keep-columns", stdin=lines(game) * 20)
    for after, solution in zip(objects_of(done), redgrid("solve", stdin=done.stdout).lines):
        assert list(after) == list(before)
        assert [a == b for a, b in zip(after["placed"], solution) if a != "."] == [True]
        lists = after["candidates"].split(".")
        assert all(digit in it for digit, it in zip(solution, lists) if it)
        assert sorted(map(len, lists)) == sorted(map(len, before["candidates"].split(".")))


def test_what_a_disguise_cannot_cover_is_named(redgrid):
    traced = redgrid("explain", "--compact", EASY).stdout
    done = redgrid("convert", "--disguise", "--keep-columns", stdin=traced)
    assert "'steps' is kept" in done.stderr
    killer = redgrid("generate", "--rules", "killer", "--size", 4, "--seed", 1).stdout
    for option in ["--disguise", "--split=a=1,b=1"]:
        assert redgrid("convert", option, stdin=killer, status=2).lines == ["unsupported"]


def test_equivalents_share_a_split_and_the_shares_are_met(redgrid):
    puzzles = redgrid("generate", "-n", 2000, "--seed", 1).stdout
    disguised = redgrid("convert", "--disguise", "--seed", 1, stdin=puzzles).stdout
    split = ["convert", "--split", "train=0.7,valid=0.1,test=0.2"]
    names = [line.split("\t")[1] for line in redgrid(*split, stdin=puzzles).lines]
    assert [it["split"] for it in rows_of(redgrid(*split, "--to", "csv", stdin=disguised))] == names
    assert Counter(names) == pytest.approx({"train": 1400, "valid": 200, "test": 400}, abs=70)


def test_a_puzzle_s_split_never_changes(redgrid):
    shares = ",".join(f"p{number}=1" for number in range(1000))
    done = redgrid("convert", "--split", shares, "--to", "json", EASY, HARD)
    assert [it["split"] for it in objects_of(done)] == ["p829", "p983"]


@pytest.mark.parametrize(
    "options, problem",
    [
        ("convert --split 0.8", "is not like train=9,test=1"),
        ("convert --split a=1", "two splits or more"),
        ("convert --split a=1,a=2", "named twice"),
        ("convert --split a=1,b=0", "above 0"),
        ("convert --split a=1,b=1 --seed 1", "--seed goes with --disguise"),
        ("convert --split a=1,b=1 --to grid", "--split goes with"),
        ("convert --keep-columns --to line", "--keep-columns goes with"),
        ("convert --disguise --canonical", "cannot be used with"),
        ("explain --csv", "--csv goes with --compact"),
    ],
)
def test_wrong_usage_is_refused(redgrid, options, problem):
    assert problem in redgrid(*options.split(), EASY, status=2).stderr
