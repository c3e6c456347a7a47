import csv
import json
from xml.etree import ElementTree

import pytest

EASY = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
FOUR = {"naked-single", "hidden-single", "naked-pair", "hidden-pair"}


def objects(result):
    return [json.loads(line) for line in result.lines]


def test_the_neural_engine_answers_each_line_and_reports_its_skills(redgrid):
    lines = [EASY, HARD, "11" + "." * 79, "short"]
    result = redgrid("solve", "--engine", "neural", stdin="\n".join(lines) + "\n", status=2)
    assert result.lines == [redgrid("solve", EASY).lines[0], "stuck", "invalid", "unreadable"]
    assert "naked-single 49" in result.stderr
    assert "1 of 2 solved" in result.stderr


def test_it_solves_the_real_puzzles_that_the_four_techniques_solve(redgrid, corpus):
    puzzles = "".join((corpus / "speed/17-clue.txt").read_text().splitlines(True)[:300])
    explained = objects(redgrid("explain", "--json", stdin=puzzles))
    answers = objects(redgrid("solve", "--engine", "neural", "--json", stdin=puzzles, status=1))
    within_reach = 0
    for exact, neural in zip(explained, answers, strict=True):
        if "solution" in exact and {step["technique"] for step in exact["steps"]} <= FOUR:
            within_reach += 1
            assert neural["solution"] == exact["solution"]
    assert within_reach > 100


def test_training_repeats_for_a_seed_and_shows_progress(redgrid, tmp_path):
    first = redgrid("skills", "train", "-o", "a", "--epochs", 2)
    seed = first.stderr.split()[1]
    redgrid("skills", "train", "-o", "b", "--epochs", 2, "--seed", seed, "--threads", 1)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert "pairs   epoch   2" in first.stderr


@pytest.mark.parametrize("model", ["tuple", "pooling", "paper"])
def test_untrained_networks_get_stuck(redgrid, model):
    redgrid("skills", "train", "-o", "file", "--model", model, "--epochs", 0, "--seed", 1)
    result = redgrid("solve", "--engine", "neural", "--skills", "file", HARD, EASY, status=1)
    assert result.lines == ["stuck", "stuck"]


def test_skills_can_be_left_out_or_half_trained(redgrid, tmp_path):
    redgrid("skills", "train", "-o", "file", "--skill", "x-wing=1", "--skill", "hidden-single")
    skills = json.loads((tmp_path / "file").read_text())["skills"]
    assert [(s["skill"], s["epochs"]) for s in skills] == [("hidden-single", 8), ("x-wing", 1)]
    [answer] = objects(redgrid("solve", "--engine", "neural", "--skills", "file", "--json", EASY))
    assert answer["skills_used"] == {"hidden-single": 49, "x-wing": 0}
    assert answer["degrees_of_freedom"] == 0


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cut", "truncated"),
        ("foreign", "not a Redgrid skill file"),
        ("detects", "only detects"),
        ("missing", "No such file"),
        (".", "Is a directory"),
    ],
)
def test_a_skill_file_that_cannot_be_used_is_refused_by_name(redgrid, tmp_path, name, cause):
    redgrid("skills", "train", "-o", "detects", "--task", "detection", "--epochs", 0)
    (tmp_path / "cut").write_bytes((tmp_path / "detects").read_bytes()[:2000])
    (tmp_path / "foreign").write_text(EASY)
    result = redgrid("solve", "--engine", "neural", "--skills", name, EASY, status=2)
    assert result.stdout == ""
    assert f"{name}: " in result.stderr and cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "--skills", "file", EASY], "--engine neural"),
        (["skills", "train"], "--output"),
        (["skills", "train", "-o", "file", "--skill", "guessing"], "not one of naked-single"),
        (["skills", "train", "-o", "file", "--skill", "x-wing=many"], "many"),
        (["skills", "paper", "--seed", 1, "1234341221434321"], "9x9"),
    ],
)
def test_wrong_usage_is_explained(redgrid, tmp_path, arguments, cause):
    assert cause in redgrid(*arguments, status=2).stderr
    assert not (tmp_path / "file").exists()


def test_skills_test_scores_slices_and_the_solver(redgrid):
    *scores, last = objects(redgrid("skills", "test", "--puzzles", 20, "--seed", 1, "--json"))
    assert {score["skill"] for score in scores} == FOUR | {"x-wing"}
    for score in scores:
        assert 0 < score["positives"] < score["slices"]
        assert min(score["detection"]["f1"], score["localisation"]["f1"]) > 0.99
    assert last == {"solver": {"puzzles": 20, "solved": 20, "broken": 0, "always_yes": 0}}


def test_skills_test_passes_over_what_it_cannot_use(redgrid):
    result = redgrid("skills", "test", "-", stdin=f"{EASY}\n{'.' * 81}\n", status=1)
    assert ":2: not a proper puzzle" in result.stderr
    assert "hidden-pair" in result.stdout


def test_exported_slices_carry_their_answers(redgrid):
    result = redgrid("skills", "export", "--skill", "hidden-single", "-n", 30, "--seed", 1)
    samples = list(csv.DictReader(result.lines))
    assert len(samples) == 30
    for sample in samples:
        rows = range(1, 10)
        singles = [sum(int(sample[f"r{r}c{c}"]) for c in rows) == 1 for r in rows]
        assert [sample[f"row{r}"] == "1" for r in rows] == singles
        assert (sample["present"] == "1") == any(singles)


def test_the_papers_experiment_gives_tables_and_figures(redgrid, tmp_path):
    result = redgrid("skills", "paper", "--puzzles", 5, "--seeds", 1, "--seed", 1, "--json")
    [tables] = objects(result)
    assert tables["detection"]["untrained"]["paper"]["degrees_of_freedom"] == 153
    assert tables["always-yes"]["solved"] == 1
    figures = {path.stem: ElementTree.parse(path) for path in (tmp_path / "figures").iterdir()}
    assert len(figures) == 6
    assert "validation" in figures["detection-error"].getroot().itertext()
    left = tables["localisation"]["trained"]["example"]["degrees_of_freedom"]
    assert f"trained ({left} left)" in figures["localisation-freedom"].getroot().itertext()
