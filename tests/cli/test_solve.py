import csv
import json

import pytest
from grids import (
    CLASHING,
    EASY,
    EASY_SOLUTION,
    EMPTY,
    HARD,
    HARD_SOLUTION,
    IMPOSSIBLE,
    TWO_SOLUTIONS,
    lines,
    solves,
)

MIXED = lines(EASY, TWO_SOLUTIONS, IMPOSSIBLE, CLASHING)


@pytest.fixture(params=["portable", "avx2", "avx512"])
def simd(request, redgrid):
    offered = redgrid("check", EASY, env={"REDGRID_SIMD": "mmx"}, status=2).stderr
    assert "portable" in offered
    if request.param not in offered:
        pytest.skip(f"this CPU lacks {request.param}")
    return {"REDGRID_SIMD": request.param}


@pytest.mark.parametrize("engine", ["fast", "branch-and-bound", "logic"])
def test_every_engine_gives_the_four_answers(redgrid, engine):
    answers = redgrid("solve", "--engine", engine, stdin=MIXED, status=1).lines
    unique, multiple, none, invalid = answers
    assert (unique, none, invalid) == (EASY_SOLUTION, "none", "invalid")
    assert multiple[81:] == " multiple" and solves(multiple[:81], TWO_SOLUTIONS)


def test_first_skips_the_proof(redgrid):
    assert solves(redgrid("solve", "--first", TWO_SOLUTIONS).lines[0], TWO_SOLUTIONS)


def test_all_lists_each_solution_up_to_the_limit(redgrid):
    both = redgrid("solve", "--all", TWO_SOLUTIONS, status=1).lines
    assert len(set(both)) == 2 and all(solves(line, TWO_SOLUTIONS) for line in both)
    many = redgrid("solve", "--all", "--limit", 3000, EMPTY, status=1)
    assert len(set(many.lines)) == len(many.lines) == 3000
    assert "there may be more" in many.stderr
    parted = redgrid("solve", "--all", HARD, IMPOSSIBLE, status=1).lines
    assert parted == [HARD_SOLUTION, "", "none"]


def test_json_and_csv_name_the_puzzle(redgrid):
    answers = redgrid("solve", "--json", EASY, CLASHING, status=1).lines
    assert [json.loads(line) for line in answers] == [
        {"puzzle": EASY, "verdict": "unique", "solution": EASY_SOLUTION},
        {"puzzle": CLASHING, "verdict": "invalid"},
    ]
    rows = list(csv.DictReader(redgrid("solve", "--csv", EASY, CLASHING, status=1).lines))
    assert [(row["solution"], row["verdict"]) for row in rows] == [
        (EASY_SOLUTION, "unique"),
        ("", "invalid"),
    ]


def test_check_gives_verdicts_and_on_request_reasons(redgrid):
    verdicts = ["unique", "multiple", "none", "invalid"]
    assert redgrid("check", stdin=MIXED, status=1).lines == verdicts
    reasons = redgrid("check", "--why", stdin=MIXED, status=1).lines
    assert [line.split()[0] for line in reasons] == verdicts
    assert "r1c1 and r1c2 are both 1 in row 1" in reasons[3]
    diagnosis = json.loads(redgrid("check", "--why", "--json", TWO_SOLUTIONS, status=1).stdout)
    assert diagnosis["differences"] == ["r6c5", "r6c6", "r7c5", "r7c6"]
    assert diagnosis["settling_given"]["cell"] in diagnosis["differences"]


def test_count_is_content_with_any_number(redgrid):
    assert redgrid("count", stdin=MIXED).lines == ["1", "2", "0", "0"]
    assert redgrid("count", "--limit", 1000, EMPTY).lines == ["1000+"]
    assert redgrid("count", "--limit", 0, "." * 16).lines == ["288"]


def test_a_timeout_ends_one_puzzle_and_not_the_rest(redgrid):
    result = redgrid("count", "--limit", 0, "--timeout", 0.05, stdin=lines(EMPTY, EASY), status=1)
    assert result.lines == ["timeout", "1"]


def test_minimize_keeps_a_minimal_puzzle_and_thins_others(redgrid):
    same, thinned, multiple = redgrid("minimize", HARD, EASY, TWO_SOLUTIONS, status=1).lines
    assert (same, multiple) == (HARD, "multiple")
    assert thinned.count(".") > EASY.count(".")
    assert redgrid("solve", thinned).lines == [EASY_SOLUTION]


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", "--engine", "magic"],
        ["solve", "--limit", "5"],
        ["solve", "--all", "--first"],
        ["solve", "--json", "--csv"],
        ["solve", "--threads", "0"],
        ["solve", "--timeout", "soon"],
        ["count", "--limit", "-1"],
        ["check", "no-such-file"],
        ["frobnicate"],
        [],
    ],
)
def test_wrong_usage_is_explained_and_answers_nothing(redgrid, arguments):
    result = redgrid(*arguments, stdin=MIXED, status=2)
    assert result.stdout == "" and result.stderr != ""


def test_corpus_edge_cases_get_their_verdicts_and_counts(redgrid, corpus, simd):
    cases = list(csv.DictReader((corpus / "edge-cases.tsv").open(), delimiter="\t"))
    puzzles = lines(*(case["puzzle"] for case in cases))
    for engine in ["fast", "branch-and-bound"]:
        answers = redgrid("solve", "--engine", engine, stdin=puzzles, status=1, env=simd).lines
        for case, answer in zip(cases, answers, strict=True):
            expected = case["solution"] if case["verdict"] == "unique" else case["verdict"]
            assert answer.split()[-1] == expected, case["name"]
    counts = redgrid("count", "--limit", 200000, stdin=puzzles, env=simd).lines
    assert counts == [case["solutions"] for case in cases]


@pytest.mark.parametrize("name", ["16x16-unique", "16x16-mixed", "25x25-unique", "25x25-mixed"])
def test_corpus_large_boards_are_solved_in_their_own_alphabet(redgrid, corpus, name):
    puzzles = (corpus / "large" / f"{name}.txt").read_text().split()[:12]
    answers = redgrid("solve", stdin=lines(*puzzles), status=int("mixed" in name)).lines
    for puzzle, answer in zip(puzzles, answers, strict=True):
        assert solves(answer.split()[0], puzzle)


def test_a_seed_gives_the_same_puzzles_on_each_instruction_set(redgrid, simd):
    arguments = ["generate", "-n", 300, "--seed", 4, "--symmetry", "mirror"]
    assert redgrid(*arguments, env=simd).lines == redgrid(*arguments).lines
