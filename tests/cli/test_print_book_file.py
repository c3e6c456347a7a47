"""`redgrid print --book`: a bound book and its cover from one file."""

import base64
import itertools
import json
import re
import shutil
from pathlib import Path

import pdf
import pytest
from grids import EASY, HARD, TWO_SOLUTIONS, lines
from serving import failure, fetch

EXAMPLES = Path(__file__).parents[2] / "examples" / "books"
LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"]


def chapter(count=4, seed=1, **keys):
    rows = (f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
    return f"[[chapters]]\ncount = {count}\nseed = {seed}\n" + "".join(rows)


@pytest.fixture
def make(redgrid, tmp_path):
    def run(text, *options, name="book", status=0):
        (tmp_path / f"{name}.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return redgrid("print", "--book", f"{name}.toml", *options, status=status)

    return run


@pytest.fixture
def listed(tmp_path):
    return lambda name="book": (tmp_path / f"{name}-puzzles.txt").read_text().splitlines()


def texts(path):
    """Each page's, in reading order and with single spaces."""
    pages = pdf.tool("pdftotext", "-layout", path, "-").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def ratings(redgrid, puzzles):
    return [json.loads(line) for line in redgrid("rate", "--json", stdin=lines(*puzzles)).lines]


def test_the_example_is_a_whole_book(redgrid, tmp_path, listed):
    shutil.copy(EXAMPLES / "variety.toml", tmp_path)
    assert "warning" not in redgrid("print", "--book", "variety.toml").stderr
    pages, words = pdf.read(tmp_path / "variety.pdf"), texts(tmp_path / "variety.pdf")
    assert words[0].startswith("Rainy Day Sudoku") and words[0].endswith("The Puzzle Desk")
    assert "© 2027 The Puzzle Desk All rights reserved." in words[1]
    assert len(pages) % 2 == 0

    puzzles = listed("variety")
    givens = [json.loads(line)["puzzle"] if "{" in line else line for line in puzzles]
    printed = {}
    for page in pages:
        for board in page.boards:
            if found := re.fullmatch(r"Puzzle (\d+) page (\d+)", board.caption):
                assert printed[int(found[1])] == (int(found[2]), givens[int(found[1]) - 1])
            elif "·" in board.caption:  # Walls and totals keep a variant from being read back.
                printed[board.number] = page.number, givens[board.number - 1]
            elif board.caption.startswith("Puzzle "):
                printed[board.number] = page.number, board.line
    assert sorted(printed) == list(range(1, len(puzzles) + 1))

    entries = re.findall(r"([A-Z][a-z ]+) Puzzles (\d+)–(\d+) page (\d+)", words[2])
    assert len(entries) == (EXAMPLES / "variety.toml").read_text().count("[[chapters]]")
    for name, *numbers in entries:
        first, last, page = map(int, numbers)
        assert page % 2 == 1 and words[page - 1].startswith(name)
        assert printed[first][0] == page + 1
        rated = ratings(redgrid, puzzles[:last][first - 1:])
        order = [(LEVELS.index(each["level"]), each.get("minutes", 0)) for each in rated]
        assert order == sorted(order)


def test_a_recipe_gives_what_generate_does_however_the_file_is_saved(make, redgrid, listed):
    text = 'title = "Żółw"\n' + chapter(40, 7, level="medium", symmetry="rotate-180")
    options = "-n", 40, "--seed", 7, "--level", "medium", "--symmetry", "rotate-180"
    made = redgrid("generate", *options).lines
    windows = text.replace("\n", "\r\n")
    for threads, saved in enumerate([text, windows.encode("utf-8-sig"), windows.encode("utf-16")]):
        make(saved, "--keep-order", "--threads", threads + 1)
        assert listed() == made


def test_earlier_volumes_are_not_used_again_in_any_disguise(make, tmp_path, listed):
    make(chapter(5), name="one")
    turned = [line[::-1].translate(str.maketrans("12", "21")) for line in listed("one")]
    (tmp_path / "turned.txt").write_text(lines(*turned))
    make('exclude = "turned.txt"\n' + chapter(5), name="two")
    make('exclude = ["two.toml"]\n' + chapter(5) + chapter(5), name="three")
    assert len({*listed("one"), *listed("two"), *listed("three")}) == 20

    own = 'exclude = "one-puzzles.txt"\n[[chapters]]\nfile = "turned.txt"'
    assert "turned.txt:1: the puzzle is a repeat of one-puzzles.txt:1" in make(own, status=1).stderr


def test_chapters_with_one_seed_have_different_answers(make, redgrid, listed):
    make(chapter(10) + chapter(10, symmetry="rotate-180") + chapter(10, rules="kropki"))
    assert len(set(redgrid("solve", stdin=lines(*listed())).lines)) == 30


def test_a_chapters_file_is_found_beside_the_book_file(make, tmp_path):
    (tmp_path / "shelf").mkdir()
    (tmp_path / "shelf" / "own.txt").write_text(lines(HARD, TWO_SOLUTIONS, EASY))
    text = '[[chapters]]\nfile = "own.txt"'
    assert "shelf/own.txt:2: " in make(text, name="shelf/book", status=1).stderr
    make(text, "--on-fault", "skip", name="shelf/book")
    pages = pdf.read(tmp_path / "shelf" / "book.pdf")
    assert [board.line for board in pages[5].boards] == [EASY, HARD]


def test_small_boards_run_out_into_disguises_but_never_into_copies(make, listed):
    assert "in disguise" in make(chapter(60, size=4)).stderr
    assert len(set(listed())) == 60


def test_the_levels_and_lessons_name_just_the_techniques_used(make, redgrid, tmp_path, listed):
    make("teaching = true\n" + chapter(needs="skyscraper") + chapter(needs="xy-wing"))
    known = map(json.loads, redgrid("techniques", "--json").lines)
    names = {each["id"]: each["name"] for each in known}
    used = {use["technique"] for each in ratings(redgrid, listed()) for use in each["techniques"]}
    words = texts(tmp_path / "book.pdf")
    promised = re.search(r"these puzzles use (.*)\.", words[2])[1]
    assert set(re.split(", | and ", promised)) == {names[id] for id in used if "single" not in id}
    lessons = " ".join(page for page in words if "This is from puzzle" in page)
    assert lessons.count("This is from puzzle") == len(used)
    assert all(names[id] in lessons for id in used)
    colours = re.findall(rb"(\S+) (\S+) (\S+) rg", b"".join(pdf.drawings(tmp_path / "book.pdf")))
    assert all(red == green == blue for red, green, blue in colours)


def test_classic_techniques_are_taught_before_those_of_variants(make, tmp_path):
    variants = chapter(rules="killer", level="easy") + chapter(1, rules="jigsaw", level="easy")
    make("teaching = true\n" + chapter(1, needs="x-wing") + variants)
    lessons = " ".join(it for it in texts(tmp_path / "book.pdf") if "This is from puzzle" in it)
    assert lessons.index("Hidden Single") < lessons.index("X-Wing") < lessons.index("Cage")
    assert "what is said of a box holds for a region" in lessons


def test_a_cage_s_last_cell_is_taught_on_a_cage_of_several(make, tmp_path):
    make("teaching = true\n" + chapter(rules="killer", level="easy"))
    (lesson,) = (it for it in texts(tmp_path / "book.pdf") if "When a cage has one empty" in it)
    assert "So its last cell" in lesson and lesson.count("7 8 9") < 3


def test_a_setter_s_words_are_printed_or_else_missed_aloud(redgrid, tmp_path):
    made = redgrid("generate", "--rules", "thermo", "--size", 6, "--seed", 1, "-n", 2).lines
    notes = [{"title": "Fever", "author": "A. Setter", "text": "Warm\nup."}, {"text": "\U0010ffff"}]
    puzzles = [json.dumps(json.loads(line) | more) for line, more in zip(made, notes)]
    result = redgrid("print", "-o", "book.pdf", stdin=lines(*puzzles))
    assert "· Fever · by A. Setter Warm up." in " ".join(texts(tmp_path / "book.pdf"))
    assert re.search(r"U\+10FFFF.* in a note of puzzle \d, so it is left out", result.stderr)


def test_no_line_ends_within_a_technique_s_name(make, tmp_path):
    words = " ".join("i" * (count % 7) + " 2-String X-Wing" for count in range(100))
    make(f'front_text = "{words}"\n' + chapter(level="easy"))
    text = pdf.tool("pdftotext", "-layout", tmp_path / "book.pdf", "-").decode()
    assert text.count("2-String") == text.count("X-Wing") == 100


@pytest.mark.parametrize(
    "stock, thickness, count", [("white", 0.002252, 30), ("cream", 0.0025, 110)]
)
def test_the_cover_has_bleed_a_spine_and_room_for_the_barcode(
    make, tmp_path, stock, thickness, count
):
    head = f'title = "Tides"\npaper = "6x9in"\nstock = "{stock}"\nper_page = 1\n'
    make(head + f'cover_text = "{"Many words. " * 150}"\n' + chapter(count))
    spine = len(texts(tmp_path / "book.pdf")) * thickness
    path = tmp_path / "book-cover.pdf"
    (cover,) = pdf.read(path)
    assert (cover.width / 72, cover.height / 72) == pytest.approx((12.25 + spine, 9.25), abs=0.001)
    assert pdf.ink(path, 1, 36) == pytest.approx([0, 0, cover.width, cover.height], abs=2)
    with pytest.raises(IndexError):  # It finds no ink.
        pdf.ink(path, 1, 72, (3.875 * 72 + 1, 7.675 * 72 + 1, 2 * 72 - 2, 1.2 * 72 - 2))

    left, right = 6.125 * 72, (6.125 + spine) * 72
    on_spine = [word for word in cover.words if word.right > left - 18 and word.left < right + 18]
    assert [word.text for word in on_spine] == (["Tides"] if count > 100 else [])
    assert all(left + 3.5 < word.left and word.right < right - 3.5 for word in on_spine)


def test_the_cover_takes_a_picture_and_warns_of_a_coarse_one(make, redgrid, tmp_path):
    redgrid("print", EASY, "-o", "grid.pdf")
    for name, dpi in ("-jpeg", 300), ("-png", 30):
        picture = pdf.tool("pdftoppm", name, "-r", str(dpi), tmp_path / "grid.pdf")
        (tmp_path / "front").write_bytes(picture)
        text = 'paper = "6x9in"\ncover_picture = "front"\n' + chapter()
        assert ("dots to the inch" in make(text).stderr) == (dpi == 30)
        assert b" image " in pdf.tool("pdfimages", "-list", tmp_path / "book-cover.pdf")
        (tmp_path / "front").write_bytes(picture[: len(picture) // 2])
        assert "book.toml:2: the picture is damaged" in make(text, status=2).stderr


@pytest.mark.parametrize(
    "head, count, warning",
    [
        ("", 4, "binds from 24"),
        ('paper = "9x9in"', 30, "8.5in wide"),
        ('margin = "0.2in"', 30, "asks for 0.25in"),
        ('margin = "0.3in"\ngutter = "0.1in"', 150, "asks for 0.5in"),
        ('paper = "letter"', 590, "to 590"),
    ],
)
def test_a_printers_limits_are_warned_of(make, head, count, warning):
    result = make(f"{head}\nper_page = 1\nanswers = false\n" + chapter(count, size=6))
    assert result.stderr.count("warning") == 1 and warning in result.stderr


def test_worksheets_have_a_line_for_a_name_and_no_title_page(redgrid, tmp_path, listed):
    shutil.copy(EXAMPLES / "children.toml", tmp_path)
    redgrid("print", "--book", "children.toml")
    assert not (tmp_path / "children-cover.pdf").exists()
    pages = pdf.read(tmp_path / "children.pdf")
    sheets = [page for page in pages if "Answers" not in page.head]
    assert all("Name:" in page.head and len(page.boards) == 4 for page in sheets)
    assert "circle, square, triangle and diamond" in sheets[0].head
    assert not any(board.digits for board in sheets[0].boards)
    in_letters = str.maketrans("123456", "ABCDEF")
    assert [board.line for board in sheets[-1].boards] == [
        line.translate(in_letters) for line in listed("children")[-4:]
    ]


def test_each_digit_has_a_shape_of_its_own(redgrid, tmp_path):
    redgrid("print", "12343412214343.1", "--symbols", "shapes", "-o", "shapes.svg")
    svg = (tmp_path / "shapes.svg").read_text()
    marks = re.findall(r'<(circle|path d="[^"]*").*fill="#000000"', svg)
    corners = {"1": 0, "2": 3, "3": 2, "4": 3}
    assert [mark.count("L") for mark in marks] == [corners[digit] for digit in "123434122143431"]


def test_a_long_text_runs_over_pages_whole(make, tmp_path):
    words = [f"word{number}" for number in range(1500)]
    paragraphs = "\n\n".join(" ".join(words[at:at + 50]) for at in range(0, len(words), 50))
    make(f'paper = "a5"\nback_text = """\n# <i>Last</i>\n{paragraphs}"""\n' + chapter())
    pages = [page for page in pdf.read(tmp_path / "book.pdf") if "word" in page.text]
    assert len(pages) > 2 and all("<i>Last</i>" in page.text for page in pages)
    assert list(itertools.chain(*(re.findall(r"word\d+", page.text) for page in pages))) == words
    assert all(word.bottom < page.height - 30 for page in pages for word in page.words)


ENDLESS = chapter(clues=17)


@pytest.mark.parametrize(
    "text, line, cause",
    [
        ('title = "A\n', 1, "not TOML"),
        ("title = “A”\n", 1, "straight quotation marks"),
        ('title = "A\n', 1, "a quotation mark is missing"),
        ('exclude = "C:\\Users\\a.txt"\n', 1, "with /"),
        ('\ntitel = "A"\n', 2, "no key 'titel'"),
        ("isbn = 9780306406157\n", 1, "quotation marks"),
        ('isbn = "978-0-306-40615-8"\n', 1, "last digit"),
        ('paper = "cream"\n', 1, "'stock'"),
        ('title = "A"\nmargin = "5in"\n', 2, "less than 2in"),
        ('font = "No Such Face"\n', 1, "not installed"),
        ('cover_colour = "blue"\n', 1, "#1d3557"),
        ('cover_picture = "book.toml"\n', 1, "not a PNG"),
        ('exclude = "book.toml"\n', 1, "itself"),
        ('exclude = "gone.txt"\n', 1, "cannot read gone.txt"),
        ("per_page = 13\n", 1, "1 to 12"),
        ('novelty = 1\nversion = 2\n', 2, "version 1"),
        (f'front_text = "{"x" * 20001}"\n', 1, "20000 characters"),
        (chapter(size=4, level="hard"), 5, "cannot be made at 4x4"),
        (chapter(level="hard", size=4, symmetry="none"), 5, "cannot be made at 4x4"),
        (chapter(size=7, rules="jigsaw", needs="magic"), 6, "magic"),
        (chapter(clues="24-28"), 4, "'clues' takes a number, or a range"),
        (chapter() + "minutes = [1, inf]\n", 4, "must be a number"),
        (chapter(rules="samurai"), 4, "'rules' must be killer"),
        (chapter() + "rules = killer\n", 4, "straight quotation marks"),
        (chapter(size=16, symbols="shapes"), 1, "up to 9x9"),
        (chapter(rules="killer", symbols="letters"), 1, "values"),
        (chapter(rules=["killer", "samurai"]), 4, "must be killer"),
        (chapter(title="A"), 4, "above the first"),
        (chapter(file="own.txt"), 2, "no use"),
        ("[[chapters]]\ncount = 3\n", 1, "'seed'"),
        (chapter(50000), 4, "limit of 50000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_reported_by_its_line_before_any_work(make, tmp_path, text, line, cause):
    result = make(text + ENDLESS, status=2)
    assert f"book.toml:{line}: " in result.stderr and cause in result.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["book.toml"]


@pytest.mark.parametrize("text", ["answers = True\n", chapter() + "count = 3\n"])
def test_quotation_marks_are_advised_only_for_text(make, text):
    message = make(text, status=2).stderr
    assert "not TOML" in message and "quotation" not in message


def test_an_accented_letter_is_no_space(make, tmp_path):
    assert "book.toml:1: " in make('title = é"A"\n' + chapter(), status=2).stderr
    make('title = """Un \\\n  été"""\n' + chapter())
    assert "Un été" in texts(tmp_path / "book.pdf")[0]


def test_the_option_for_a_worksheet_takes_off_the_binding(make, tmp_path):
    make(chapter(size=6), "--worksheet")
    assert all("Name:" in text for text in texts(tmp_path / "book.pdf") if "Answers" not in text)
    assert not (tmp_path / "book-cover.pdf").exists()


def test_a_stock_is_only_for_a_bound_book(redgrid):
    assert "--bound" in redgrid("print", EASY, "--stock=cream", "-o", "a.pdf", status=2).stderr


@pytest.mark.parametrize(
    "book, name, text",
    [
        ({"chapters": [{"file": "easy/a.txt"}, {"file": "hard/a.txt"}]}, "a.txt", EASY),
        ({"puzzles": EASY, "exclude": ["a.toml"]}, "a.toml", 'exclude = "b/a.toml"\n' + chapter()),
    ],
    ids=["chapters", "without end"],
)
def test_a_request_does_not_take_one_file_for_two_of_its_name(port, book, name, text):
    files = [{"name": name, "data": base64.b64encode(text.encode()).decode()}]
    refused = fetch(port, "POST", "/api/v1/print", json.dumps(book | {"files": files}))
    assert "cannot be told apart" in json.loads(refused.body)["error"]["message"]


def test_a_key_of_very_many_parts_is_refused(make):
    assert "too large" in make("a." * 200_000 + "a = 1", status=2).stderr


def test_options_a_file_and_a_request_make_one_book(make, redgrid, tmp_path, port):
    book = {"title": "One", "isbn": "0-306-40615-2", "paper": "a5", "cover": True, "answers": True}
    head = "".join(f"{key} = {json.dumps(value)}\n" for key, value in book.items())
    (tmp_path / "own.txt").write_text(lines(EASY))
    make(head + '[[chapters]]\nfile = "own.txt"')
    options = [f"--{key}" + ("" if value is True else f"={value}") for key, value in book.items()]
    redgrid("print", "own.txt", *options, "-o", "options.pdf")

    request = book | {"chapters": [{"file": str(tmp_path / "own.txt")}]}
    refused = fetch(port, "POST", "/api/v1/print", json.dumps(request))
    assert failure(refused) == (400, "invalid-request")  # It reads none of the server's files.
    request["files"] = [{"name": "own.txt", "data": base64.b64encode(EASY.encode()).decode()}]
    answer = json.loads(fetch(port, "POST", "/api/v1/print", json.dumps(request)).body)
    for field, ending in ("pdf", ".pdf"), ("cover", "-cover.pdf"):
        (tmp_path / f"served{ending}").write_bytes(base64.b64decode(answer[field]))
        made = [pdf.read(tmp_path / f"{name}{ending}") for name in ("book", "options", "served")]
        assert made[0] == made[1] == made[2]
    assert "ISBN 0-306-40615-2" in texts(tmp_path / "book.pdf")[1]
