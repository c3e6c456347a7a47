"""Starts `redgrid serve` and talks to it."""

import json
import re
import signal
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection


@contextmanager
def serving(program, data, *arguments, env=None, end=signal.SIGINT):
    """Gives the port. Without a data folder the server chooses its own."""
    command = [program, "serve", "--port", "0", *(["--data", data] if data else []), *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\n", process.stdout.readline())[1])
        finally:
            process.send_signal(end)
        assert process.wait(timeout=60) == (0 if end == signal.SIGINT else -end)


def fetch(port, method, path, body=None, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


def failure(response):
    return response.status, json.loads(response.body)["error"]["code"]
