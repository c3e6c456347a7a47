import json
from pathlib import Path

import pytest

import redgrid


@pytest.fixture
def games():
    """Of a player who follows the ladder's own steps."""
    games = []
    for day, puzzle in enumerate(redgrid.generate(3, seed=1, needs="pointing"), 1):
        placements = [each for step in redgrid.explain(puzzle)["steps"] for each in step["place"]]
        moves = [
            {"ms": 4000 * number, "do": "place", "cell": each[:4], "digit": int(each[5])}
            for number, each in enumerate(placements, 1)
        ]
        started = f"2026-01-0{day}T10:00:00Z"
        games.append({"version": 1, "started": started, "puzzle": puzzle, "moves": moves})
    return games


def test_the_coach_says_what_the_command_does_from_any_form_of_journal(command, games, tmp_path):
    text = "".join(json.dumps(game) + "\n" for game in games)
    file = tmp_path / "journal.jsonl"
    file.write_text(text)
    skills = [json.loads(line) for line in command("coach", "assess", file, "--json")]
    [advice] = map(json.loads, command("coach", "next", file, "--json", "--seed", 3))
    for journal in (games, text, file, str(file)):
        assert redgrid.coach.assess(journal)["skills"] == skills
        assert redgrid.coach.next(journal, seed=3)["puzzle"] == advice["puzzle"]


def test_a_rating_for_a_player_is_the_commands(command, games, tmp_path):
    file = tmp_path / "journal.jsonl"
    file.write_text("".join(json.dumps(game) + "\n" for game in games))
    [puzzle] = redgrid.generate(1, seed=2, needs="x-wing")
    [rating] = map(json.loads, command("rate", "--for", file, "--json", puzzle))
    found = redgrid.coach.rate(games, puzzle)
    assert (found["minutes"], found["stalls"]) == (rating["minutes"], rating["stalls"])
    assert found["stalls"]


def test_weights_change_the_estimates_as_they_do_the_commands(command, tmp_path):
    file = Path(__file__).parents[1] / "release/0.2/weights.json"
    weights, journal = json.loads(file.read_text()), tmp_path / "journal.jsonl"
    journal.touch()
    lines = command("coach", "assess", journal, "--weights", file, "--json")
    skills = redgrid.coach.assess("", weights=weights)["skills"]
    assert [json.loads(line) for line in lines] == skills != redgrid.coach.assess("")["skills"]


def test_a_damaged_line_is_reported_and_the_rest_is_used(games):
    found = redgrid.coach.assess([games[0], {"version": 1}, games[1]])
    assert (found["games"], [problem["line"] for problem in found["problems"]]) == (2, [2])


def test_a_new_player_gets_a_puzzle_but_a_missing_file_is_an_error():
    assert redgrid.check(redgrid.coach.next()["puzzle"]) == "unique"
    with pytest.raises(FileNotFoundError):
        redgrid.coach.assess("no-such-journal.jsonl")
