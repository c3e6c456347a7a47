import itertools
import json
import re

import pytest
from grids import EASY, lines
from variants import KINDS, is_connected, satisfies, spots

MIXES = ["killer,jigsaw", "killer,diagonal", "thermo,arrow,anti-king", "kropki,xv,renban"]


def variant(*rules, puzzle="." * 16, **more):
    return json.dumps({"format": "redgrid", "version": 2, "puzzle": puzzle, "rules": rules, **more})


def cage(total, *cells):
    return {"rule": "cage", "cells": cells, "value": total}


def made(redgrid, rules, *options, count=3):
    return redgrid("generate", "--rules", rules, "--seed", 1, "-n", count, *options).lines


@pytest.mark.parametrize("rules", KINDS + MIXES)
def test_what_is_generated_has_one_solution_that_obeys_its_rules(redgrid, rules):
    puzzles = made(redgrid, rules)
    solutions = redgrid("solve", stdin=lines(*puzzles)).lines
    assert len(set(puzzles)) == len(solutions) == 3
    for puzzle, solution in zip(map(json.loads, puzzles), solutions):
        assert puzzle["version"] == 2 and satisfies(solution, puzzle)
        assert not satisfies(solution[1] + solution[0] + solution[2:], puzzle)


@pytest.mark.parametrize("options", [("--size", 5), ("--size", 7), ("--size", 6)])
def test_a_jigsaw_may_be_small(redgrid, options):
    (puzzle,) = made(redgrid, "jigsaw", *options, count=1)
    (solution,) = redgrid("solve", puzzle).lines
    assert len(solution) == options[1] ** 2 and satisfies(solution, json.loads(puzzle))


def test_a_killer_is_covered_by_compact_cages_and_is_symmetric_on_request(redgrid):
    for puzzle in map(json.loads, made(redgrid, "killer", "--symmetry", "rotate-180")):
        cages = [spots(clue) for clue in puzzle["rules"]]
        assert set(puzzle["puzzle"]) == {"."} and all(map(is_connected, cages))
        assert sorted(sum(cages, [])) == [divmod(index, 9) for index in range(81)]
        assert all(sorted((8 - r, 8 - c) for r, c in each) in cages for each in cages)


def test_shards_and_threads_make_the_same_puzzles(redgrid):
    whole = made(redgrid, "killer", "--threads", 1, count=6)
    shards = [made(redgrid, "killer", "--shard", f"{n}/2", count=6) for n in (1, 2)]
    assert whole == shards[0] + shards[1]


@pytest.mark.parametrize("rules", ["killer", "jigsaw", "thermo"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_level_that_is_asked_for_is_the_one_that_is_rated(redgrid, rules, level):
    ratings = redgrid("rate", stdin=lines(*made(redgrid, rules, "--level", level))).lines
    assert [rating.split()[0] for rating in ratings] == [level] * 3


def test_a_sandwich_is_explained_by_its_length_and_the_places_of_its_crusts(redgrid):
    checked = set()
    for puzzle in made(redgrid, "sandwich", "--level", "medium"):
        (solution,), said = redgrid("solve", puzzle).lines, redgrid("explain", puzzle).stdout
        for total, told in re.findall(r"add up to (\d+), which takes ([^.+]*) cells", said):
            sets = [it for n in range(8) for it in itertools.combinations(range(2, 9), n)]
            lengths = {len(it) for it in sets if sum(it) == int(total)}
            assert set(map(int, re.findall(r"\d", told))) == lengths
            checked.add("length")
        for verb, crust, told in re.findall(r"(fits only|not fit) with the (\d) in ([^.]*)", said):
            places = re.findall(r"r(\d)c(\d)", told)
            there = [solution[9 * int(row) + int(column) - 10] for row, column in places]
            assert (crust in there) == (verb == "fits only")
            checked.add(verb)
    assert checked == {"length", "fits only", "not fit"}


def test_an_impossible_mix_is_refused(redgrid):
    result = redgrid("generate", "--rules", "nonconsecutive", "--size", 4, status=2)
    assert "no grid" in result.stderr
    assert "killer" in redgrid("generate", "--rules", "kiler", status=2).stderr


def test_other_boxes(redgrid):
    (puzzle,) = redgrid("generate", "--boxes", "3x2", "--seed", 1).lines
    (solution,) = redgrid("solve", puzzle).lines
    assert satisfies(solution, json.loads(puzzle))
    assert redgrid("solve", "--boxes", "3x2", json.loads(puzzle)["puzzle"]).lines == [solution]
    (large,) = redgrid("generate", "--boxes", "2x6", "--seed", 1).lines
    assert redgrid("check", large).lines == ["unique"]


def test_counts_are_the_known_ones(redgrid):
    diagonals = [{"rule": "falling-diagonal"}, {"rule": "rising-diagonal"}]
    puzzles = [variant({"rule": "no-boxes"}), variant(*diagonals), variant({"rule": "anti-knight"}),
               variant({"rule": "no-boxes"}, puzzle="." * 25)]
    assert redgrid("count", stdin=lines(*puzzles)).lines == ["576", "48", "24", "161280"]


def test_check_names_a_broken_rule_or_the_clues_in_conflict(redgrid):
    broken = variant(cage(3, "r1c1", "r1c2"), puzzle="14" + "." * 14)
    assert re.match(r"invalid\t.*cage", redgrid("check", "--why", broken, status=1).stdout)
    clues = [cage(3, "r1c1", "r1c2"), cage(7, "r4c3", "r4c4"), cage(4, "r1c3", "r1c4")]
    (why,) = redgrid("check", "--why", variant(*clues), status=1).lines
    assert why.startswith("none") and "r1c1" in why and "r1c3" in why and "r4c3" not in why


def test_true_candidates(redgrid):
    (line,) = redgrid("solve", "--candidates", variant(cage(3, "r1c1", "r1c2"))).lines
    assert line.split()[0].split(".")[:8] == ["12", "12", "34", "34", "34", "34", "12", "12"]


def test_minimize_drops_spare_clues_and_leaves_none(redgrid):
    (puzzle,) = made(redgrid, "killer", "--size", 6, count=1)
    (minimal,) = redgrid("minimize", puzzle).lines
    rules = json.loads(minimal)["rules"]
    assert len(rules) < len(json.loads(puzzle)["rules"])
    less = [variant(*rules[:i], *rules[i + 1:], puzzle="." * 36) for i in range(len(rules))]
    verdicts = redgrid("check", stdin=lines(minimal, *less), status=1).lines
    assert verdicts == ["unique"] + ["multiple"] * len(rules)


@pytest.mark.parametrize("name", ["json", "csv", "link", "fpuzzles", "fpuzzles-link",
                                  "sudokupad-link"])
def test_every_kind_survives_a_format_that_holds_rules(redgrid, name):
    puzzles = [made(redgrid, kind, count=1)[0] for kind in KINDS]
    written = redgrid("convert", "--to", name, stdin=lines(*puzzles)).stdout
    for puzzle, read in zip(puzzles, redgrid("convert", stdin=written).lines, strict=True):
        assert json.loads(puzzle).items() <= json.loads(read).items()  # f-puzzles adds the text.


@pytest.mark.parametrize("arguments", [
    ("convert", "--to", "sdk"), ("convert", "--to", "exchange-link"), ("convert", "--canonical"),
    ("rate", "--scale", "se"),
])
def test_what_is_for_classic_puzzles_says_so(redgrid, arguments):
    (puzzle,) = made(redgrid, "killer", count=1)
    assert redgrid(*arguments, puzzle, status=2).lines == ["unsupported"]


@pytest.mark.parametrize("puzzle, named", [
    (variant({"rule": "fog"}), "fog"),
    (variant(cage(3, "r1c1", "r1c5")), "cage"),
    (variant({"rule": "jigsaw", "regions": "aaaaabbbccccdddd"}), "r1c1 has 5 cells"),
    (variant(*[cage(3, "r1c1", "r1c2")] * 1001), "limit"),
    ("https://sudokupad.app/abcdefg", "short"),
])
def test_a_fault_is_named_and_the_next_puzzle_is_answered(redgrid, puzzle, named):
    result = redgrid("check", stdin=lines(puzzle, EASY), status=2)
    assert named in result.stderr and result.lines[-1] == "unique"


@pytest.mark.parametrize("form", ["Puzzle 1: {}", "7\t{}", "`{}`", "<b>{}</b>", "{} # a good one"])
def test_words_around_a_variant_never_hide_its_rules(redgrid, form):
    (own,) = made(redgrid, "killer", "--size", 4, count=1)
    (theirs,) = redgrid("convert", "--to", "fpuzzles", own).lines
    solo = [] if form[0] in "`<" else ["2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a"]
    for text in [own, theirs, *solo]:
        assert redgrid("check", stdin=lines(form.format(text))).lines == ["unique"]


def test_prose_on_an_improper_puzzle_may_hide_a_rule(redgrid):
    plain, told = variant(cage(3, "r1c1", "r1c2")), variant(text="Pink cells add up to 9.")
    assert redgrid("check", plain, status=1).stderr == ""
    assert "rule" in redgrid("check", told, status=1).stderr


def test_a_long_count_ends_at_its_timeout(redgrid):
    puzzle = variant({"rule": "anti-king"}, puzzle="." * 81)
    (answer,) = redgrid("count", "--limit", 0, "--timeout", 0.2, puzzle, status=1).lines
    assert "timeout" in answer or answer.endswith("+")


def test_the_corpus_has_its_verdicts_and_solutions(redgrid, corpus):
    entries = list(map(json.loads, (corpus / "variants/puzzles.jsonl").read_text().splitlines()))
    text = lines(*(json.dumps(entry["fpuzzles"]) for entry in entries))
    answers = redgrid("solve", stdin=text, status=1).lines
    assert len(answers) == len(entries) > 250
    for entry, answer in zip(entries, answers):
        expected = ["none", entry.get("solution"), "multiple"][min(entry["solutions"], 2)]
        assert answer.split()[-1] == expected, entry["name"]


@pytest.mark.parametrize("name", ["killer", "jigsaw", "x"])
def test_solos_puzzles_are_proper_and_need_no_trial(redgrid, corpus, name):
    path = corpus / "variants" / f"solo-{name}.txt"
    hardest = [rating.split()[1] for rating in redgrid("rate", path).lines]
    assert len(hardest) == len(path.read_text().splitlines()) and "trial" not in hardest


def test_no_excluded_puzzle_comes_again_and_minutes_are_as_asked(redgrid, tmp_path):
    (tmp_path / "old.txt").write_text(redgrid("generate", "--seed", 1, "-n", 5).stdout)
    old = (tmp_path / "old.txt").read_text().split()
    disguised = lines(*(line[::-1] for line in old))
    (tmp_path / "turned.txt").write_text(disguised)
    new = redgrid("generate", "--seed", 1, "-n", 5, "--exclude", "turned.txt").lines
    assert len(new) == 5 and not set(new) & set(old)
    timed = redgrid("generate", "--seed", 1, "-n", 5, "--minutes", "8-10").stdout
    minutes = redgrid("rate", "--scale", "minutes", stdin=timed).lines
    assert len(minutes) == 5 and all(8 <= float(each) <= 10 for each in minutes)
