import json
import pickle
import signal
import subprocess
import sys
from pathlib import Path

import numpy
import pytest
from grids import HARD

import redgrid

# The example of Wikipedia's article on Sudoku.
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CLASHING, UNSOLVABLE, EMPTY = "55" + PUZZLE[2:], "531" + PUZZLE[3:], "." * 81


def array(lines, dtype=numpy.uint8):
    size = round(len(lines[0]) ** 0.5)
    digits = [[int(cell, 36) for cell in line.replace(".", "0")] for line in lines]
    return numpy.array(digits, dtype).reshape(-1, size, size)


@pytest.fixture(scope="module")
def puzzles(command):
    return command("generate", "-n", 3000, "--seed", 1)


def test_one_puzzle_gets_one_answer():
    assert redgrid.solve(PUZZLE) == redgrid.Solution("unique", SOLUTION)
    assert redgrid.solve(PUZZLE, first=True) == redgrid.Solution("solved", SOLUTION)
    assert redgrid.solve(CLASHING) == redgrid.Solution("invalid", None)
    assert redgrid.solve("ABC.\nC.AB\nBAD.\nD.BA").solution == "ABCDCDABBADCDCBA"
    assert (redgrid.solve(array([PUZZLE])[0]).solution == array([SOLUTION])[0]).all()
    assert redgrid.solve(array([UNSOLVABLE])[0]).solution is None
    assert redgrid.check(EMPTY) == "multiple"
    assert redgrid.count("." * 16) == redgrid.Count(288, True)
    assert redgrid.count(EMPTY, limit=0, timeout=0.01).exact is False
    assert redgrid.explain(PUZZLE)["solution"] == SOLUTION
    assert redgrid.hint(PUZZLE, placed=["r1c3=1"])["kind"] == "wrong-digit"


def test_a_batch_of_strs_is_solved_in_order(command, puzzles):
    odd = [UNSOLVABLE, "123.3.12214.4.21", PUZZLE + "\n", CLASHING]
    found = redgrid.solve(iter(odd + puzzles + odd), threads=3)
    verdicts = ["none", "unique", "unique", "invalid"]
    solutions = [None, "1234341221434321", SOLUTION, None]
    assert found.verdicts == verdicts + ["unique"] * len(puzzles) + verdicts
    assert found.solutions == solutions + command("solve", lines=puzzles) + solutions
    assert redgrid.check(numpy.array(odd)) == verdicts
    assert redgrid.count([EMPTY, CLASHING], limit=50) == redgrid.Counts([50, 0], [False, True])
    assert redgrid.solve([]) == redgrid.Solutions([], [])
    assert redgrid.rate([]) == []


@pytest.mark.parametrize("dtype", ["uint8", "int64", "float32", ">i2"])
def test_an_array_is_solved_whatever_its_type_and_layout(command, puzzles, dtype):
    grids = array([*puzzles, CLASHING], dtype)
    solutions = array([*command("solve", lines=puzzles), EMPTY])
    before = grids.copy()
    assert (redgrid.solve(grids).solutions == solutions).all()
    turned = redgrid.solve(grids[::-2].transpose(0, 2, 1))
    assert (turned.solutions == solutions[::-2].transpose(0, 2, 1)).all()
    assert turned.verdicts[:2] == ["invalid", "unique"]
    assert (grids == before).all()
    assert redgrid.solve(grids[:0]).solutions.shape == (0, 9, 9)


def test_an_array_may_hold_other_sizes(command):
    puzzles = command("generate", "-n", 3, "--size", 12, "--level", "easy", "--seed", 1)
    assert (redgrid.solve(array(puzzles)).solutions == array(command("solve", lines=puzzles))).all()


@pytest.mark.parametrize(
    "function, options",
    [("rate", {}), ("rate", {"scale": "se"}), ("rate", {"scale": "level"}), ("explain", {})],
)
def test_ratings_and_explanations_are_those_of_the_commands(command, puzzles, function, options):
    lines = [*puzzles[:40], EMPTY]
    flags = [f"--{name}={value}" for name, value in options.items()]
    expected = [json.loads(line) for line in command(function, "--json", *flags, lines=lines)]
    for batch in (lines, array(lines)):
        found = getattr(redgrid, function)(batch, **options)
        assert [{"puzzle": line, **each} for line, each in zip(lines, found)] == expected


@pytest.mark.parametrize(
    "recipe, flags",
    [
        ({}, ""),
        ({"size": 6, "symmetry": "mirror"}, "--size 6 --symmetry mirror"),
        ({"level": "medium", "clues": (26, 30)}, "--level medium --clues 26-30"),
        ({"needs": "pointing", "se": 2.6}, "--needs pointing --se 2.6"),
        ({"rules": ["killer", "diagonal"], "size": 6}, "--rules killer,diagonal --size 6"),
        ({"boxes": "3x2"}, "--boxes 3x2"),
        ({"minutes": (8, 10)}, "--minutes 8-10"),
    ],
)
def test_a_seed_gives_the_puzzles_of_the_command(command, recipe, flags):
    expected = command("generate", "-n", 12, "--seed", 2**63, *flags.split())
    assert redgrid.generate(12, seed=2**63, **recipe) == expected
    assert redgrid.generate(3, seed=2**63, start=9, **recipe) == expected[9:]


def test_variants_are_answered_among_classic_puzzles(command):
    killer, jigsaw = (redgrid.generate(1, seed=1, rules=kind)[0] for kind in ("killer", "jigsaw"))
    mixed = [killer, PUZZLE, jigsaw]
    assert redgrid.solve(mixed).solutions == [command("solve", each)[0] for each in mixed]
    assert redgrid.rate(killer)["level"] == command("rate", killer)[0].split()[0]


def test_a_mask_and_a_search_give_the_puzzles_of_the_command(command):
    mask = "".join("." if cell == "." else "x" for cell in HARD)
    expected = command("generate", "-n", 3, "--seed", 1, "--mask", mask, "--minimal")
    assert redgrid.generate(3, seed=1, mask=mask, minimal=True) == expected
    expected = command("generate", "-n", 3, "--seed", 1, "--near", PUZZLE, "--clues", 21)
    assert redgrid.generate(3, seed=1, near=PUZZLE, clues=21) == expected
    assert redgrid.generate(2, seed=1, start=1, near=[PUZZLE], clues=21) == expected[1:]
    assert redgrid.generate(near=PUZZLE, se=11.9, timeout=0.05) == []
    with pytest.raises(redgrid.InputError, match="row 1: .* several solutions"):
        redgrid.generate(near=[PUZZLE, EMPTY])


def test_generating_says_which_puzzle_ran_out_of_time():
    with pytest.raises(TimeoutError, match="puzzle 5 "):
        redgrid.generate(2, seed=1, start=5, clues=17, timeout=0.01)


@pytest.mark.parametrize("function", ["solve", "check", "count", "rate", "explain"])
def test_bad_input_names_its_row(function):
    def refusal(batch):
        with pytest.raises(redgrid.InputError) as caught:
            getattr(redgrid, function)(batch)
        error = pickle.loads(pickle.dumps(caught.value))
        assert error.row == 1500
        return str(error)

    for bad in (PUZZLE[1:], "", None, b"1", "\ud800", "é" * 81, "\0" * 81, f"{PUZZLE}\n{PUZZLE}"):
        assert refusal([PUZZLE] * 1500 + [bad, bad]).startswith("row 1500: ")
    for bad in (10, -1, 257, 1.5, numpy.nan):
        grids = array([PUZZLE], type(bad)).repeat(1502, axis=0)
        grids[1500:, 1, 2] = bad
        assert refusal(grids) == "row 1500: r2c3 is not a whole number from 0 to 9"


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: redgrid.solve(""), "^no puzzle found"),
        (lambda: redgrid.solve(numpy.zeros((5, 81))), r"not \(5, 81\)"),
        (lambda: redgrid.solve(numpy.zeros((5, 7, 7))), "no 7x7 board"),
        (lambda: redgrid.solve(PUZZLE, threads=0), "threads must be"),
        (lambda: redgrid.count(PUZZLE, limit=-1), "limit must be"),
        (lambda: redgrid.rate(PUZZLE, scale="stars"), "level, minutes or se"),
        (lambda: redgrid.rate([PUZZLE, "." * 16], scale="se"), "^row 1: .*9x9"),
        (lambda: redgrid.generate(level="fiendish"), "expert or extreme"),
        (lambda: redgrid.generate(clues=16), "17"),
        (lambda: redgrid.generate(se=numpy.nan), "a number up to 20"),
        (lambda: redgrid.solve([[0] * 9] * 9), r"pass str\(grid\)"),
        (lambda: redgrid.solve(Path("puzzles.txt")), "pass the lines"),
        (lambda: redgrid.solve(PUZZLE.replace(".", "?")), r"blank as a dot\)$"),
        (lambda: redgrid.call("guess"), "no operation"),
    ],
)
def test_a_bad_argument_is_refused_with_the_reason(call, message):
    with pytest.raises(redgrid.InputError, match=message):
        call()


@pytest.mark.parametrize(
    "endless",
    [
        "count(['.' * 81] * 9, limit=0)",
        "count('.' * 625, limit=0)",
        "generate(9, clues=17)",
        "generate(10**5, size=25)",
        f"rate(['{HARD}'] * 10**5, scale='se')",
        f"explain(['{HARD}'] * 10**5)",
        "call('count', puzzle='.' * 81, limit=0)",
    ],
)
def test_endless_work_lets_other_threads_run_and_stops_on_ctrl_c(endless):
    script = f"""
import redgrid, signal, threading, time
def report():
    start = time.process_time()
    while time.process_time() < start + 0.2: time.sleep(0.02)
    print("working", flush=True)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=report).start()
try: redgrid.{endless}
except KeyboardInterrupt: print(redgrid.check("{PUZZLE}"))
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"working\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=120)[0] == b"unique\n"
        finally:
            process.kill()
