"""Ctrl-C and its kin end every command, with whole lines written and nothing left behind.

The work is endless, so that it ends at all is the test. bench/interruption.py measures how soon.
"""

import fcntl
import json
import os
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

import pytest
from commands import ENDLESS, FILES, QUICK
from grids import EASY, EASY_SOLUTION


def end_when(process, is_ready, number=signal.SIGINT):
    try:
        while not is_ready():
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(number)
        assert process.wait(timeout=60) == -number
    finally:
        process.kill()


def has_worked(process):
    """For a tenth of a second of CPU time."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return int(fields[11]) + int(fields[12]) >= os.sysconf("SC_CLK_TCK") / 10


def new_files(folder):
    assert {name: (folder / name).read_text() for name in FILES} == FILES
    return {path.name: path.read_text() for path in folder.iterdir() if path.name not in FILES}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "sigterm"])
@pytest.mark.parametrize("call", ENDLESS, ids=str)
def test_work_ends_and_leaves_at_most_its_whole_lines(program, stocked, call, number):
    process = subprocess.Popen([program, *call.words(output="old.pdf")], cwd=stocked)
    end_when(process, lambda: has_worked(process), number)
    left = new_files(stocked)
    assert left.pop("old.partial.pdf", "\n").endswith("\n") and not left


@pytest.mark.parametrize("call", [call for call in QUICK if call.input], ids=str)
def test_waiting_for_input_ends(program, stocked, call):
    command = [program, *call.words("-", output="old.pdf")]
    with subprocess.Popen(command, cwd=stocked, stdin=subprocess.PIPE) as process:
        end_when(process, lambda: any(stocked.glob(".*")))
    assert set(new_files(stocked)) <= {"old.partial.pdf"}  # It may hold a header.


def is_full(pipe):
    waiting = int.from_bytes(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)), sys.byteorder)
    return waiting > fcntl.fcntl(pipe, fcntl.F_GETPIPE_SZ) / 2


@pytest.mark.parametrize(
    "line",
    [
        "solve --json hard.txt",
        "solve --json --all --limit 0 endless.txt",
        "generate --json -n 1000000000",
        "trace --json --all --max-nodes 1000000000000 empty-25.txt",
    ],
)
def test_a_pipe_that_nobody_reads_is_left_with_whole_lines(program, stocked, line):
    with subprocess.Popen([program, *line.split()], cwd=stocked, stdout=subprocess.PIPE) as process:
        end_when(process, lambda: is_full(process.stdout))
        text = process.stdout.read().decode()
    assert text.endswith("\n") and all(map(json.loads, text.splitlines()))


def has_results(folder):
    try:
        return any(path.stat().st_size > 1 for path in folder.glob(".*"))
    except FileNotFoundError:  # The first temporary file only tries whether there is room.
        return False


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGXCPU], ids=["hang-up", "cpu-limit"])
def test_the_results_so_far_survive_other_signals_too(program, stocked, number):
    command = ["prlimit", "--core=0", program, "solve", "-o", "old.pdf"]
    default = ["env", "--default-signal=HUP"]
    with subprocess.Popen([*default, *command], cwd=stocked, stdin=subprocess.PIPE) as process:
        process.stdin.write(f"{EASY}\n".encode())
        process.stdin.flush()
        end_when(process, lambda: has_results(stocked), number)
    assert new_files(stocked) == {"old.partial.pdf": EASY_SOLUTION + "\n"}


def test_nohup_keeps_its_meaning(program):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["nohup", program, "check"], **pipes) as process:
        for _ in range(3):
            print(EASY, file=process.stdin, flush=True)
            assert process.stdout.readline() == "unique\n"
            process.send_signal(signal.SIGHUP)
    assert process.returncode == 0


def test_ctrl_c_keeps_the_puzzles_made_so_far(program, redgrid, tmp_path):
    arguments = ["generate", "--seed", "1", "-n"]
    process = subprocess.Popen([program, *arguments, "1000000000", "-o", tmp_path / "made.txt"])
    end_when(process, lambda: has_results(tmp_path))
    made = (tmp_path / "made.txt").read_text()
    assert made and made == redgrid(*arguments, made.count("\n")).stdout


def test_work_that_was_cut_short_gives_no_false_answer(program, stocked):
    command = [program, "count", "--limit", "0", "endless.txt"]
    with subprocess.Popen(command, cwd=stocked, stdout=subprocess.PIPE) as process:
        end_when(process, lambda: process.stdout.readline() == b"1\n")
        assert process.stdout.read() == b""
