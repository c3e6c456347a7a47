"""The package is held to the command line, which has tests of its own."""

import subprocess

import pytest


@pytest.fixture(scope="session")
def command(program):
    """The lines that `redgrid ARGUMENTS` prints for these lines of input."""

    def run(*arguments, lines=()):
        result = subprocess.run(
            [program, *map(str, arguments)],
            input="".join(line + "\n" for line in lines),
            capture_output=True,
            text=True,
        )
        assert result.returncode < 2, result.stderr
        return result.stdout.splitlines()

    return run
