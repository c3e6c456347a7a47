"""The journal's routes, as an HTTP client with a cookie jar sees them."""

import json
import signal
import sqlite3
from contextlib import closing

import pytest
from serving import failure, fetch, serving

MOVES = [{"ms": 100 * i, "do": "place", "cell": "r1c1", "digit": 1 + i % 4} for i in range(6)]
GAME = {"version": 1, "id": "g", "started": "2026-01-05T10:00:00Z", "puzzle": "..3434122143432."}


class Player:
    def __init__(self, port, cookie=""):
        self.port, self.cookie = port, cookie

    def send(self, method, path="", body=None):
        cookies = f"other=1; {self.cookie}"
        response = fetch(self.port, method, "/api/v1/journal" + path, body, Cookie=cookies)
        self.cookie = response.headers.get("Set-Cookie", self.cookie).split(";")[0]
        return response

    def ask(self, path, **fields):
        return json.loads(self.send("POST", path, json.dumps(fields)).body)

    def add(self, moves, **fields):
        return self.ask("", **{**GAME, "moves": moves, **fields})["games"][0]["outcome"]

    def games(self):
        return [json.loads(line) for line in self.send("GET").body.splitlines()]


@pytest.fixture(scope="module")
def port(program, tmp_path_factory):
    with serving(program, tmp_path_factory.mktemp("data")) as port:
        yield port


def test_an_export_can_be_imported_twice(port):
    first, second = Player(port), Player(port)
    first.add(MOVES, mood={"is": "<b>é'; --"})
    for _ in range(2):
        second.send("POST", body=first.send("GET").body)
    assert second.games() == [{**GAME, "ms": 500, "moves": MOVES, "mood": {"is": "<b>é'; --"}}]


def test_a_damaged_line_is_named_and_the_rest_is_stored(port):
    player = Player(port)
    text = "{\n\n" + json.dumps({**GAME, "moves": MOVES})
    receipts = json.loads(player.send("POST", body=text).body)["games"]
    assert [(r["line"], r["outcome"]) for r in receipts] == [(1, "damaged"), (3, "stored")]
    assert len(player.games()) == 1


def test_players_cannot_see_or_change_each_others_games(port):
    owner, other = Player(port), Player(port)
    owner.add(MOVES)
    assert (other.games(), other.ask("/changes")["lines"]) == ([], [])
    assert other.add(MOVES[::-1]) == "stored"
    other.send("DELETE")
    assert Player(port, "redgrid_player=" + owner.ask("/changes")["journal"]).games() == []
    assert owner.games()[0]["moves"] == MOVES


def test_the_cookie_is_hidden_from_scripts_and_other_sites(port):
    cookie = Player(port).send("POST", "/changes").headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Strict"} <= set(cookie.split("; "))
    assert "Secure" not in cookie
    assert "Set-Cookie" not in Player(port).send("GET").headers


def test_only_the_latest_private_link_leads_to_the_player(port):
    owner, phone = Player(port), Player(port)
    owner.add(MOVES)
    old, new = owner.ask("/link"), owner.ask("/link")
    assert failure(phone.send("POST", "/join", json.dumps(old))) == (404, "not-found")
    assert phone.games() == []
    phone.ask("/join", **new)
    assert phone.games() == owner.games() != []


def test_answers_have_the_documented_fields(port):
    paths = json.loads(fetch(port, "GET", "/api/v1/openapi.json").body)["paths"]
    player = Player(port)
    link = json.dumps(player.ask("/link"))
    calls = [("post", "/join", link), ("post", "", ""), ("post", "/changes", "")]
    for method, path, body in [*calls, ("post", "/link", ""), ("delete", "", "")]:
        content = paths["/journal" + path][method]["responses"]["200"]["content"]
        answer = json.loads(player.send(method.upper(), path, body).body)
        assert list(answer) == content["application/json"]["schema"]["required"]


def test_a_killed_server_keeps_what_it_acknowledged(program, tmp_path):
    cookie = ""
    for number, move in enumerate(MOVES):
        with serving(program, tmp_path, end=signal.SIGKILL) as port:
            player = Player(port, cookie)
            assert player.add([move], **{"from": number}) == "stored"
            cookie = player.cookie
    with serving(program, tmp_path) as port:
        assert Player(port, cookie).games()[0]["moves"] == MOVES
    with closing(sqlite3.connect(tmp_path / "redgrid.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA journal_mode").fetchall() == [("wal",)]


def test_games_go_to_the_users_data_folder_and_are_private(program, tmp_path):
    with serving(program, None, env={"XDG_DATA_HOME": str(tmp_path)}):
        assert (tmp_path / "redgrid" / "redgrid.sqlite").stat().st_mode & 0o777 == 0o600


def test_a_damaged_database_is_named_and_left_alone(redgrid, tmp_path):
    (tmp_path / "redgrid.sqlite").write_text("not a database" * 100)
    assert "redgrid.sqlite" in redgrid("serve", "--port", 0, "--data", ".", status=2).stderr
    assert (tmp_path / "redgrid.sqlite").read_text() == "not a database" * 100
