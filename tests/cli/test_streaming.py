"""What all batch commands share: order, bad records, pipes and terminals."""

import json
import os
import pty
import subprocess

import pytest
from grids import (
    CLASHING,
    EASY,
    EASY_SOLUTION,
    HARD,
    HARD_SOLUTION,
    IMPOSSIBLE,
    TWO_SOLUTIONS,
    lines,
)


@pytest.mark.parametrize("threads", [1, 4])
def test_results_keep_the_order_of_the_input(redgrid, threads):
    picks = [i * i % 7 == 1 for i in range(5000)]
    puzzles = lines(*(HARD if pick else EASY for pick in picks))
    answers = redgrid("solve", "--threads", threads, stdin=puzzles).lines
    assert answers == [HARD_SOLUTION if pick else EASY_SOLUTION for pick in picks]


@pytest.mark.parametrize("command", ["solve", "check", "count", "minimize"])
def test_a_bad_record_is_reported_by_line_and_the_rest_goes_on(redgrid, tmp_path, command):
    stray = EASY[:40] + "?" + EASY[41:]
    (tmp_path / "in.txt").write_text(lines(EASY, EASY[:80], TWO_SOLUTIONS, stray, EASY))
    result = redgrid(command, "in.txt", status=2)
    assert [line == "unreadable" for line in result.lines] == [False, True, False, True, False]
    assert [line.split()[0] for line in result.stderr.splitlines()] == ["in.txt:2:", "in.txt:4:"]
    objects = [json.loads(line) for line in redgrid(command, "--json", "in.txt", status=2).lines]
    assert objects[1]["error"].startswith("in.txt:2:") and len(objects) == 5


@pytest.mark.parametrize("form", ["--json", "--csv"])
@pytest.mark.parametrize("command", ["solve", "check", "count", "minimize"])
def test_plain_lines_are_answered_in_batches_as_other_formats_are_singly(redgrid, command, form):
    plain = lines(EASY, IMPOSSIBLE, HARD, CLASHING) * 20
    boxed = redgrid("convert", "--to", "grid", stdin=plain).stdout
    status = 0 if command == "count" else 1
    answers = [redgrid(command, form, stdin=text, status=status).lines for text in (plain, boxed)]
    assert answers[0] == answers[1] and len(answers[0]) >= 80


def test_a_program_can_ask_one_puzzle_at_a_time(program):
    pipe = subprocess.PIPE
    with subprocess.Popen([program, "solve"], stdin=pipe, stdout=pipe, text=True) as process:
        for puzzle, solution in [(EASY, EASY_SOLUTION), (HARD, HARD_SOLUTION)]:
            print(puzzle, file=process.stdin, flush=True)
            assert process.stdout.readline() == solution + "\n"


def on_terminal(program, *arguments, no_color=""):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "NO_COLOR": no_color}
    subprocess.run([program, *arguments], stdin=subprocess.DEVNULL, stdout=theirs, env=environment)
    os.close(theirs)
    with open(ours, "rb", buffering=0) as screen:
        text = b""
        try:
            while chunk := screen.read(4096):
                text += chunk
        except OSError:  # how Linux says that the other side has closed
            pass
    return text.decode()


def test_a_terminal_gets_a_board_for_one_puzzle_and_lines_for_more(program):
    board = on_terminal(program, "solve", EASY, no_color="1")
    assert "|" in board and "\x1b" not in board
    assert "".join(filter(str.isdigit, board)) == EASY_SOLUTION
    assert on_terminal(program, "solve", EASY).count("\x1b[31m") == EASY.count(".")
    assert on_terminal(program, "solve", EASY, HARD).split() == [EASY_SOLUTION, HARD_SOLUTION]


@pytest.mark.parametrize("command", ["check", "solve"])
def test_a_terminal_is_told_why_without_asking(program, command):
    assert "r6c5, r6c6, r7c5 and r7c6" in on_terminal(program, command, TWO_SOLUTIONS)
