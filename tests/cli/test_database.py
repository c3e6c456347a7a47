"""The server's database as a file that outlives it: earlier versions, and backups."""

import re
import shlex
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from serving import GAME, Player, moves, query, serving

ROOT = Path(__file__).resolve().parents[2]


def test_opens_a_database_of_version_1(program, tmp_path):
    with closing(sqlite3.connect(tmp_path / "redgrid.sqlite")) as database:
        database.executescript((ROOT / "tests/fixtures/store-1.sql").read_text())
    with serving(program, tmp_path) as port:
        first, second = (Player(port, "redgrid_player=" + letter * 32) for letter in "ab")
        assert first.games() == [
            {**GAME, "ms": 200, "moves": moves(3)},
            {**GAME, "id": "h", "level": "easy", "ms": 0, "moves": []},
        ]
        assert second.games() == [{**GAME, "ms": 0, "moves": moves(1)}]
        assert first.ask("/changes", since=4) == {
            "journal": "cff8344bdb89e418b4553b01df5a2ddbafa28812a2fecd32ae8881d416545afb",
            "deletions": 1,
            "revision": 4,
            "more": False,
            "lines": [],
        }
        phone = Player(port)
        phone.ask("/join", token="7231eb030e01e9274fdf3b88a464929d")
        assert phone.cookie == first.cookie
        assert phone.add(moves(5)) == "stored"


def run_as_documented(word, data, backups):
    """Runs the `sqlite3` command of the page on hosting that has this word."""
    page = (ROOT / "docs/hosting.md").read_text().replace("\\\n", "")
    (command,) = re.findall(rf"^sudo .*(sqlite3 .*{word}.*)$", page, re.MULTILINE)
    command = command.replace("/var/lib/redgrid", str(data)).replace("/var/backups", str(backups))
    subprocess.run(shlex.split(command), check=True)


def test_a_backup_is_made_and_restored_while_players_write(program, tmp_path):
    data = tmp_path / "data"
    with serving(program, data) as port, ThreadPoolExecutor() as pool:
        player, busy = Player(port), Player(port)
        player.add(moves(3))
        edition = player.ask("/changes")["journal"]

        def while_busy(word):
            command = pool.submit(run_as_documented, word, data, tmp_path)
            for number in range(10**9):
                assert busy.add(moves(50), id=f"{word} {number}") == "stored"
                if command.done():
                    return command.result()

        while_busy("VACUUM")
        player.add(moves(6))
        while_busy("restore")
        assert player.games()[0]["moves"] == moves(3)
        # This is what makes a browser send again what the backup lacks.
        assert player.ask("/changes")["journal"] != edition
        assert player.add(moves(6)) == "stored"
    assert query(data, "PRAGMA integrity_check") == [("ok",)]
    assert query(data, "PRAGMA journal_mode") == [("wal",)]
    with serving(program, data) as port:
        assert Player(port, player.cookie).games()[0]["moves"] == moves(6)
