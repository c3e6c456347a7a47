"""`redgrid serve`, as an HTTP client sees it."""

import gzip
import json
import os
import re
import socket
import subprocess
from datetime import datetime, timedelta, timezone
from email.utils import format_datetime, parsedate_to_datetime

import pytest
from serving import GAME, failure, fetch, moves, serving

PUZZLE = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
SOLUTION = "483921657967345821251876493548132976729564138136798245372689514814253769695417382"
MIB = 1 << 20
ALLOWED = [f"--allow-host={name}" for name in ("class.example", "192.0.2.9", "2001:db8::9")]


@pytest.fixture(scope="module")
def port(program, tmp_path_factory):
    with serving(program, tmp_path_factory.mktemp("data"), *ALLOWED) as port:
        yield port


def test_solves_a_puzzle(port):
    answer = json.loads(fetch(port, "POST", "/api/v1/solve", json.dumps({"puzzle": PUZZLE})).body)
    assert (answer["verdict"], answer["solution"]) == ("unique", SOLUTION)


def test_gives_the_verdict_with_a_diagnosis_cut_short(port):
    request = json.dumps({"puzzle": "." * 256, "why": True, "seconds": 0})
    answer = json.loads(fetch(port, "POST", "/api/v1/check", request).body)
    assert (answer["verdict"], answer["complete"]) == ("multiple", False)


def test_lists_a_shifted_given_apart_from_the_changes_of_one_cell(port):
    request = json.dumps({"puzzle": ".3." + PUZZLE[3:], "why": True})
    answer = json.loads(fetch(port, "POST", "/api/v1/check", request).body)
    assert answer["swaps"][0] == {"cells": ["r1c2", "r1c3"], "rank": 0}
    assert {"cell": "r1c2", "digit": 0} in answer["repairs"]


def test_serves_the_page_and_its_files_under_a_policy(port):
    page = fetch(port, "GET", "/?from=a-link")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    files = re.findall(r'(?:src|href)="\.(/[^"]+)"', page.body.decode())
    types = {fetch(port, "GET", file).headers.get_content_type() for file in files}
    assert types == {"text/javascript", "text/css", "image/svg+xml"}
    assert fetch(port, "HEAD", "/").headers["Content-Length"] == str(len(page.body))


@pytest.mark.parametrize("path", ["/licences.txt", "/api/v1/openapi.json"])
def test_compresses_for_a_client_that_asks(port, path):
    def get(codings):
        return fetch(port, "GET", path, **{"Accept-Encoding": codings})

    plain, packed = get("br, gzip;q=0.0"), get("br, GZIP; q=0.5")
    assert [response.headers["Content-Encoding"] for response in (plain, packed)] == [None, "gzip"]
    assert gzip.decompress(packed.body) == plain.body == get("identity").body


def test_every_documented_route_answers_its_method_and_no_other(port):
    paths = json.loads(fetch(port, "GET", "/api/v1/openapi.json").body)["paths"]
    assert {"/health", "/solve", "/generate", "/journal"} <= paths.keys()
    for path, methods in paths.items():
        for method in ("GET", "POST", "PUT", "DELETE"):
            response = fetch(port, method, "/api/v1" + path, "{" if method == "POST" else None)
            documented = methods.get(method.lower())
            if not documented:
                assert failure(response) == (405, "method-not-allowed"), (method, path)
            elif "{class}" in path:  # test_classes.py tries these as a member.
                assert failure(response) == (404, "not-found"), (method, path)
            elif "application/json" in documented.get("requestBody", {}).get("content", {}):
                assert failure(response) == (400, "invalid-json"), (method, path)
            else:
                assert response.status == 200, (method, path)
                content = documented["responses"]["200"]["content"]
                assert response.headers.get_content_type() in content, (method, path)


@pytest.mark.parametrize("path", ["/api/v1/nothing", "/nothing", "/../CMakeLists.txt"])
def test_knows_no_other_path(port, path):
    assert failure(fetch(port, "GET", path)) == (404, "not-found")


@pytest.mark.parametrize("chunked", [False, True])
def test_takes_a_body_of_one_mebibyte_and_no_more(port, chunked):
    def post(size):
        body = json.dumps({"puzzle": PUZZLE}).ljust(size).encode()
        chunks = (body[start:][:4096] for start in range(0, size, 4096))
        return fetch(port, "POST", "/api/v1/solve", chunks if chunked else body)

    assert post(MIB).status == 200
    assert failure(post(MIB + 1)) == (413, "too-large")
    assert b"1 MiB" in post(3 * MIB).body


def test_dates_its_answers(port):
    # The server reads whole seconds from a clock that lags this one by some milliseconds.
    before = datetime.now(timezone.utc) - timedelta(seconds=2)
    date = fetch(port, "GET", "/nothing").headers["Date"]
    assert before <= parsedate_to_datetime(date) <= datetime.now(timezone.utc)
    assert format_datetime(parsedate_to_datetime(date), usegmt=True) == date


def test_a_client_that_has_closed_its_side_hears_that_its_moves_are_stored(port):
    game = json.dumps({**GAME, "moves": moves(15_000)})
    head = f"POST /api/v1/journal HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(game)}"
    with socket.create_connection(("127.0.0.1", port), 60) as client:
        client.sendall(f"{head}\r\n\r\n{game}".encode())
        client.shutdown(socket.SHUT_WR)
        assert b'"outcome":"stored"' in client.makefile("rb").read()


def test_refuses_huge_headers(port):
    assert failure(fetch(port, "GET", "/", Cookie="x" * 20_000)) == (413, "too-large")


@pytest.mark.parametrize(
    "headers, status",
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:8199"}, 200),
        ({"Host": "192.0.2.7:8199", "Origin": "http://192.0.2.7:8199"}, 200),
        ({"Host": "Class.Example"}, 200),
        ({"Origin": "https://class.example"}, 200),
        ({"Origin": "https://192.0.2.9"}, 200),
        ({"Origin": "https://[2001:db8::9]:8443"}, 200),
        ({"Origin": "https://192.0.2.8"}, 403),
        ({"Host": "other.example"}, 403),
        ({"Host": "127.0.0.1.other.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_checks_host_and_origin(port, headers, status):
    assert fetch(port, "GET", "/api/v1/health", **headers).status == status


def test_starts_a_browser_that_keeps_no_hold_on_the_port(program, tmp_path):
    said, release = tmp_path / "said", tmp_path / "release"
    os.mkfifo(said)
    os.mkfifo(release)
    for name in ("xdg-open", "open"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho $$ "$1" > "{said}"\nread _ < "{release}"\n')
        (tmp_path / name).chmod(0o755)
    with serving(program, tmp_path, "--open", env={"PATH": str(tmp_path)}) as port:
        browser, address = subprocess.check_output(["cat", said], text=True, timeout=60).split()
    try:
        assert address == f"http://127.0.0.1:{port}/"
        assert os.getpgid(int(browser)) != os.getpgrp()
        socket.create_server(("127.0.0.1", port)).close()
    finally:
        release.write_text("\n")
