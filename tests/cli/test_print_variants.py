"""`redgrid print` with variants: their rules are stated, and their clues count in a repeat."""

import base64
import csv
import json
import re
from xml.etree import ElementTree

import pdf
import pytest
from classroom import Room
from grids import EASY, EASY_SOLUTION, lines


def texts(path):
    pages = pdf.tool("pdftotext", path, "-").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


@pytest.fixture
def made(redgrid):
    def make(rules, count=1):
        options = "--size", 6, "--level", "easy", "--seed", 1
        return redgrid("generate", "--rules", rules, "-n", count, *options).lines

    return make


def test_a_mixed_booklet_states_the_rules_of_each_kind(redgrid, tmp_path, made):
    killers, (knight,) = made("killer", 2), made("anti-knight")
    puzzles = lines(killers[0], EASY, knight, killers[1])
    redgrid("print", "-o", "sorted.pdf", stdin=puzzles)
    pages = texts(tmp_path / "sorted.pdf")
    assert [("knight's move" in page, "cage" in page) for page in pages] == [
        (True, False),
        (False, True),
        (False, False),
    ]
    redgrid("print", "--keep-order", "-o", "mixed.pdf", stdin=puzzles)
    text = " ".join(texts(tmp_path / "mixed.pdf"))
    assert re.search(r"Killer: puzzles 1 and 4 .*cage.* Anti-Knight: puzzle 3 .*knight", text)
    assert text.count("Killer · Easy") == 2


def test_a_chapters_recipe_takes_rules(redgrid, tmp_path, made):
    chapter = 'rules = ["killer", "diagonal"]\nsize = 6\nlevel = "easy"\ncount = 3\nseed = 1'
    (tmp_path / "book.toml").write_text(f"teaching = true\n[[chapters]]\n{chapter}")
    redgrid("print", "--book", "book.toml")
    listed = (tmp_path / "book-puzzles.txt").read_text().splitlines()
    assert sorted(listed) == sorted(made("killer,diagonal", 3))
    opening = next(page for page in texts(tmp_path / "book.pdf") if page.startswith("Diagonal + K"))
    assert "cage" in opening and "diagonal" in opening


def test_a_picture_and_its_manifest_have_the_rules(redgrid, tmp_path, made):
    puzzles = made("thermo", 2)
    for day, puzzle in enumerate(puzzles, 1):
        options = "--from-date", f"2027-01-0{day}", "--yesterday", "-o", "{date}.svg"
        redgrid("print", *options, stdin=puzzle)
    with open(tmp_path / "manifest.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["puzzle"] for row in rows] == puzzles
    svg = ElementTree.parse(tmp_path / "2027-01-02.svg")
    words = [text.text for text in svg.findall(".//{*}text")]
    assert "thermometer" in " ".join(words) and "".join(words[-36:]) == rows[0]["solution"]


def test_a_classs_worksheet_states_the_rules(port, tmp_path):
    room = Room(port)
    assignment = room.set(kind="puzzles", rules="killer", size=6, level="easy")
    sheets = room.teacher.call("POST", f"{assignment}/worksheets")
    (tmp_path / "sheets.pdf").write_bytes(base64.b64decode(sheets["pdf"]))
    sheet, key = texts(tmp_path / "sheets.pdf")
    assert "cage" in sheet and "Key" in key


def mirrored(line):
    """From left to right."""
    puzzle = json.loads(re.sub(r"(r\dc)(\d)", lambda cell: f"{cell[1]}{7 - int(cell[2])}", line))
    puzzle["puzzle"] = "".join(row[::-1] for row in re.findall(".{6}", puzzle["puzzle"]))
    return json.dumps(puzzle)


@pytest.mark.parametrize("rules", ["killer", "thermo", "kropki"])
def test_a_repeat_is_judged_with_its_clues(redgrid, made, rules):
    first, second = made(rules, 2)
    result = redgrid("print", "-o", "a.pdf", stdin=lines(first, second, mirrored(first)), status=1)
    assert re.findall(r"stdin:(\d): .*repeat of stdin:(\d)", result.stderr) == [("3", "1")]


def test_different_puzzles_with_one_answer_get_a_warning(redgrid, made):
    [killer] = made("killer")
    easier = EASY_SOLUTION[:9] + EASY[9:]
    warned = redgrid("print", "-o", "a.pdf", stdin=lines(EASY, killer, easier))
    assert "warning: 1 puzzle has the same answer as an earlier one" in warned.stderr
    assert "same answer" not in redgrid("print", "-o", "a.pdf", stdin=lines(EASY, killer)).stderr


def test_a_broken_clue_is_named(redgrid):
    givens = ".1" + "." * 10 + "1" + "." * 68
    puzzle = {"format": "redgrid", "version": 2, "puzzle": givens}
    puzzle["rules"] = [{"rule": "anti-knight"}]
    result = redgrid("print", "-o", "a.pdf", stdin=json.dumps(puzzle), status=1)
    assert "r1c2 and r2c4 break the anti-knight rule" in result.stderr
