"""Whatever fails around a command, it says so, ends with status 2 and damages nothing.

Nothing here is timed. Work that should not have begun, or should have ended, is endless.
"""

import os
import re
import subprocess

import pdf
import pytest
from commands import ENDLESS, FILES, HEAVY, QUICK
from grids import EASY, EMPTY

GIBIBYTE = 1 << 30
# Without these powers, permissions hold for root too.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.getuid() == 0 else []
# A new thread's stack is as large as that limit, so there is no room for one.
WITHOUT_THREADS = ["prlimit", f"--as={GIBIBYTE}", f"--stack={GIBIBYTE}"]

WRITERS = [call for call in QUICK if call.takes_output]
READERS = [call for call in QUICK + HEAVY if call.input]


def each(calls):
    return pytest.mark.parametrize("call", calls, ids=str)


@pytest.fixture
def run(program, stocked):
    def run(words, *, under=(), redirect="", **streams):
        """`under` is a command that runs the program, and `redirect` is for the shell."""
        shell = ["sh", "-c", f'exec "$@" {redirect}', "sh"]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [*shell, *under, program, *words]
        return subprocess.run(command, cwd=stocked, timeout=300, **(pipes | streams))

    return run


@pytest.fixture
def fails(run, stocked):
    def fails(words, message, **how):
        result = run(words, **how)
        last = result.stderr.decode().splitlines()[-1]
        assert result.returncode == 2 and re.fullmatch(f"redgrid: {message}", last), result.stderr
        assert {path.name: path.read_text() for path in stocked.iterdir()} == FILES

    return fails


@each(QUICK + ENDLESS)
def test_a_full_device(fails, call):
    fails(call.words(), "cannot write standard output: No space.*", redirect=">/dev/full")


@each(QUICK + ENDLESS)
def test_a_closed_standard_output(fails, call):
    fails(call.words(), "cannot write standard output: it is closed", redirect=">&-")


@each(WRITERS)
def test_a_disk_that_fills_during_the_write(fails, call):
    words = call.words(output="old.pdf")
    fails(words, "cannot write old.pdf: File too large", under=["prlimit", "--fsize=2"])


@each(ENDLESS)
def test_a_disk_that_is_full_from_the_start(fails, call):
    words = call.words(output="old.pdf")
    fails(words, "cannot write old.pdf: File too large", under=["prlimit", "--fsize=0"])


@each(WRITERS + HEAVY + ENDLESS)
def test_a_missing_or_read_only_folder_or_file(fails, stocked, call):
    fails(call.words(output="no/new.pdf"), "cannot write no/new.pdf: No such file.*")
    for locked in (stocked / "old.pdf", stocked):
        locked.chmod(0o555)
        fails(call.words(output="old.pdf"), ".* old.pdf: Permission denied", under=AS_A_USER)
        locked.chmod(0o755)


@pytest.mark.parametrize(
    "line",
    [
        "skills paper --seeds 1000 --figures {}/deep",
        "coach simulate --players 10000 --figures {}/deep",
        "print hard.txt --on-fault keep -o {}/deep/{{n}}.svg",
    ],
)
def test_a_folder_that_cannot_be_made(fails, stocked, line):
    fails(line.format("one.txt").split(), "cannot write one.txt/deep/.*: Not a directory")
    stocked.chmod(0o555)
    fails(line.format("new").split(), ".* new/deep/.*: Permission denied", under=AS_A_USER)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@each(QUICK + ENDLESS[:2])
def test_a_closed_pipe(fails, closed_pipe, call):
    fails(call.words(), ".* standard output: its reader closed the pipe", stdout=closed_pipe)


def test_a_failed_write_does_not_wait_for_more_input(fails, closed_pipe):
    reader, writer = os.pipe()
    with open(reader) as source, open(writer, "w") as feed:
        print(EASY, file=feed, flush=True)
        fails(["solve", "--threads", "4"], ".* closed the pipe", stdin=source, stdout=closed_pipe)


@each(WRITERS)
def test_results_do_not_depend_on_the_streams_that_they_do_not_use(run, stocked, closed_pipe, call):
    def written(**how):
        assert run(call.words(output="new.pdf"), **how).returncode == 0
        file = stocked / "new.pdf"
        return list(pdf.drawings(file)) or file.read_bytes()  # A PDF's bytes hold its date.

    usual = written()
    assert written(redirect="<&- >&- 2>&-") == usual
    assert written(redirect="2>/dev/full") == usual
    assert written(stderr=closed_pipe) == usual


@each(READERS)
def test_an_input_that_cannot_be_read(fails, stocked, call):
    def reading(input):
        return call.words(input, output="old.pdf")

    fails(reading("."), r"cannot read \.: Is a directory")
    fails(reading("absent.txt"), ".*absent.txt: [Nn]o such file.*")
    fails(reading("-"), "cannot read standard input: it is closed", redirect="<&-")
    fails(reading("-"), "cannot read standard input: Is a directory", redirect="<.")


@each(READERS)
def test_an_input_that_is_also_the_output(fails, call):
    fails(call.words("old.pdf", output="./old.pdf"), "./old.pdf is also an input.*")
    fails(call.words("-", output="old.pdf"), "old.pdf is also an input.*", redirect="<old.pdf")
    fails(call.words("old.pdf"), "standard output .* also an input", redirect=">>old.pdf")


@pytest.mark.parametrize("line", ["solve --engine neural one.txt", "skills test"])
def test_a_skill_file_that_is_also_the_output(fails, line):
    fails([*line.split(), "--skills", "old.pdf", "-o", "old.pdf"], "old.pdf is also an input.*")


def with_many_threads(run, words):
    return [*words, "--threads", "1024"] if b"--threads" in run([*words, "-h"]).stdout else words


@each(QUICK + HEAVY)
def test_a_gibibyte_is_enough_with_any_number_of_threads(run, unsanitized, call):
    result = run(with_many_threads(run, call.words()), under=["prlimit", f"--as={GIBIBYTE}"])
    assert result.returncode == 0 and result.stdout, result.stderr


@each([call for call in WRITERS if call.line != "print"])
def test_a_system_that_grants_no_threads_changes_nothing(run, unsanitized, call):
    result = run(with_many_threads(run, call.words()), under=WITHOUT_THREADS)
    assert (result.returncode, result.stdout) == (0, run(call.words()).stdout)


def test_but_pango_insists_on_a_thread(fails, unsanitized):
    fails("print one.txt -o old.pdf".split(), "cannot print: .*thread.*", under=WITHOUT_THREADS)


@pytest.mark.parametrize(
    "line, opening",
    [
        (f"trace --strategy breadth-first --max-nodes 10000000 {EMPTY} -o /dev/null", None),
        ("coach assess -o old.pdf", b""),
        ("solve -o old.pdf", b"<opensudoku>\n"),
    ],
    ids=["tree", "journal", "document"],
)
def test_running_out_of_memory(fails, unsanitized, line, opening):
    cap = GIBIBYTE // 16
    text = b"" if opening is None else opening + b"<game/>\n" * (cap // 8)
    fails(line.split(), "out of memory", under=["prlimit", f"--as={cap}"], stdin=None, input=text)


def numeric_options(redgrid, *path):
    commands, _, options = redgrid(*path, "--help").stdout.partition("Options:")
    pattern = r"^  (-[\w-]+) (?:N|SECONDS|LENGTH|A-B|I/K) "
    yield from ([*path, name] for name in re.findall(pattern, options, re.MULTILINE))
    for name in re.findall(r"^  ([a-z]+) ", commands, re.MULTILINE):
        yield from numeric_options(redgrid, *path, name)


def test_every_numeric_option_refuses_what_is_no_such_number(redgrid):
    options = list(numeric_options(redgrid))
    assert len(options) > 50
    for *command, name in options:
        for value in ("-1", "nan", "inf", "1e999", "9" * 400, "0x10", " "):
            assert f"redgrid: {name}: " in redgrid(*command, name, value, status=2).stderr


@pytest.mark.parametrize(
    "line, status",
    [
        ("generate -n 0", 0),
        ("generate -n 3 --seed 0 --shard 1/1000000", 0),
        ("generate --seed 18446744073709551615", 0),
        ("generate --shard 0/0", 2),
        ("generate --size 0", 2),
        ("generate --clues 0", 2),
        ("generate --se 1e300", 2),
        ("count one.txt --limit 18446744073709551615", 0),
        ("count one.txt --timeout 1e308", 0),
        ("count empty-25.txt --timeout 1e-300", 1),
        ("count one.txt --timeout 0", 2),
        ("count one.txt --threads 0", 2),
        ("trace one.txt --max-nodes 18446744073709551615", 0),
        ("print one.txt -o new.pdf --margin 0 --gutter 0", 0),
        ("print one.txt -o new.pdf --margin 1e308in", 2),
        ("print one.txt -o new.pdf --paper nanxnan", 2),
    ],
)
def test_numbers_at_the_ends_of_their_ranges(run, line, status):
    assert run(line.split()).returncode == status
