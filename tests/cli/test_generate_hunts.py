"""`generate --mask` and `generate --near`."""

import json
import re

import pytest
from grids import EASY, EASY_SOLUTION, HARD, TWO_SOLUTIONS, lines, solves
from serving import fetch

MASK = re.sub(r"\d", "x", HARD)
ROWS = re.findall("." * 9, MASK)


def pattern(puzzle):
    return re.sub(r"[^.]", "x", puzzle)


def boxed():
    rows = [" | ".join(map(" ".join, re.findall("...", row))) for row in ROWS]
    return "------+-------+------\n".join(lines(*band) for band in (rows[:3], rows[3:6], rows[6:]))


def test_a_mask_gives_the_same_proper_puzzles_on_any_threads_and_shards(redgrid):
    def generate(*options):
        return redgrid("generate", "--mask", MASK, "-n", 6, "--seed", 1, *options).lines

    whole = generate("--threads", 1)
    assert len(set(whole)) == 6 and {pattern(puzzle) for puzzle in whole} == {MASK}
    assert set(redgrid("check", stdin=lines(*whole)).lines) == {"unique"}
    assert generate("--shard", "1/2") + generate("--shard", "2/2", "--threads", 3) == whole


@pytest.mark.parametrize(
    "text",
    [
        lines(*ROWS),
        "\ufeff" + "\r\n".join(ROWS).upper(),
        "# Six boxes\n" + boxed(),
        MASK.replace(".", "0"),
        MASK.replace(".", "0").replace("x", "1"),
        MASK.replace(".", "-"),
        MASK.replace(".", "o"),
        MASK.replace("x", "×").replace(".", "·"),
        lines(*(",".join(row).replace(".", "") for row in ROWS)),
    ],
)
def test_a_mask_is_read_as_people_write_it(redgrid, tmp_path, text):
    expected = redgrid("generate", "--seed", 1, "--mask", MASK).lines
    (tmp_path / "mask.txt").write_text(text, encoding="utf-16")
    assert redgrid("generate", "--seed", 1, "--mask", "mask.txt").lines == expected
    assert redgrid("generate", "--seed", 1, f"--mask={text}").lines == expected


@pytest.mark.parametrize("rows", [["x..x", ".x..", "..x.", "x..x"], ["xx.x" * 4, ".xxx" * 4] * 8])
def test_a_mask_gives_the_size(redgrid, rows):
    made = json.loads(redgrid("generate", "--seed", 1, "--mask", lines(*rows), "--json").stdout)
    assert pattern(made["puzzle"]) == "".join(rows) and solves(made["solution"], made["puzzle"])


@pytest.mark.parametrize(
    "mask, options, reason",
    [
        ("x" * 16 + "." * 65, "", "fewer than 17"),
        ("." * 81, "", "no x"),
        ("." * 18 + "x" * 63, "", "rows 1 and 2 are empty"),
        ("xxx.x.xxx" * 9, "", "columns 4 and 6 are empty"),
        (MASK[1:], "", "80"),
        ("7" + MASK[1:], "", "r1c1"),
        ("missing.txt", "", "missing.txt"),
        (MASK, "--size 6", "the board is 6x6"),
        (MASK, "--clues 30", "21 givens"),
        (MASK, "--symmetry rotate-180", "lacks the symmetry"),
        (MASK, "--rules killer", "no mask"),
        (MASK, "--level beginner", "21 givens"),
        ("x" * 81, "--minimal", "more than 40"),
    ],
)
def test_a_mask_that_cannot_work_is_refused(redgrid, mask, options, reason):
    assert reason in redgrid("generate", "--mask", mask, *options.split(), status=2).stderr


@pytest.mark.parametrize("option", ["--mask", "--near", "--exclude"])
def test_advice_names_no_option_that_generate_lacks(redgrid, tmp_path, option):
    (tmp_path / "odd.txt").write_text(lines(*ROWS).replace(".", "?"))
    problem = redgrid("generate", option, "odd.txt", status=2).stderr
    assert "write each blank as a dot" in problem and "--blank" not in problem


def test_a_mask_with_no_puzzle_times_out(redgrid):
    mask = "....x...." * 2 + "." * 9 + "x" * 54
    assert redgrid("generate", "--mask", mask, "--timeout", 0.05, status=1).lines == ["timeout"]


def test_the_api_and_a_book_take_a_mask(redgrid, port, tmp_path):
    expected = redgrid("generate", "--mask", MASK, "-n", 2, "--seed", 1, "--level", "easy").lines
    request = {"mask": lines(*ROWS), "count": 2, "seed": 1, "level": "easy"}
    made = json.loads(fetch(port, "POST", "/api/v1/generate", json.dumps(request)).body)
    assert [each["puzzle"] for each in made["puzzles"]] == expected

    chapter = f'[[chapters]]\ncount = 2\nseed = 1\nlevel = "easy"\nmask = """\n{lines(*ROWS)}"""\n'
    (tmp_path / "book.toml").write_text("bound = false\n" + chapter)
    redgrid("print", "--book", "book.toml")
    assert set((tmp_path / "book-puzzles.txt").read_text().split()) == set(expected)


def test_minimal_puzzles_of_a_given_size_lose_nothing_to_minimize(redgrid):
    made = redgrid("generate", "--clues", 27, "--minimal", "-n", 5, "--seed", 1).lines
    assert redgrid("minimize", stdin=lines(*made)).lines == made


@pytest.mark.parametrize("start", [EASY, EASY_SOLUTION])
def test_a_search_near_a_puzzle_repeats_and_skips_what_is_excluded(redgrid, tmp_path, start):
    (tmp_path / "start.txt").write_text(start)
    search = ["generate", "--near", "start.txt", "--clues", 20, "-n", 5, "--seed", 1]
    found = redgrid(*search).lines
    assert [81 - puzzle.count(".") for puzzle in found] == [20] * 5
    assert set(redgrid("check", stdin=lines(*found)).lines) == {"unique"}
    assert redgrid(*search, "--threads", 1).lines == found
    (tmp_path / "old.txt").write_text(lines(*found))
    assert not set(redgrid(*search, "--exclude", "old.txt").lines) & set(found)


def test_a_search_adds_givens_where_the_request_needs_them(redgrid):
    search = ["generate", "--near", HARD, "--seed", 1]
    [full] = redgrid(*search, "--clues", 60).lines
    [gentle] = redgrid(*search, "--level", "beginner").lines
    assert full.count(".") == 21 and redgrid("check", full).lines == ["unique"]
    assert redgrid("rate", "--scale", "level", gentle).stdout.startswith("beginner")


def test_a_search_that_runs_out_of_time_keeps_what_it_found(redgrid, tmp_path):
    search = ["generate", "--near", HARD, "-n", 10**9, "--timeout", 1, "-o", "found.txt"]
    count = re.search(r"stopped with (\d+) of", redgrid(*search, status=1).stderr)[1]
    assert redgrid("check", "found.txt").lines == ["unique"] * int(count)


@pytest.mark.parametrize(
    "text, options, reason",
    [
        (lines(EASY, TWO_SOLUTIONS), "", "start.txt:2: a search starts from proper puzzles"),
        ("123.3.12214.4.21", "", "9x9"),
        ("", "", "no puzzle"),
        (EASY, "--clues 16", "fewer than 17"),
        (EASY, "--symmetry mirror", "symmetry"),
        (EASY, "--shard 1/2", "seed of its own"),
        (EASY, "-o start.txt", "also an input"),
    ],
)
def test_a_search_that_cannot_start_says_why(redgrid, tmp_path, text, options, reason):
    (tmp_path / "start.txt").write_text(text)
    assert reason in redgrid("generate", "--near", "start.txt", *options.split(), status=2).stderr
