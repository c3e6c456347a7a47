"""Runs the built program the way a user's shell would."""

import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def redgrid(program, tmp_path):
    """Calls `redgrid ARGUMENTS` in an empty folder, and expects the given exit status."""

    def run(*arguments, stdin="", status=0, env=None):
        result = subprocess.run(
            [program, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env={**os.environ, **(env or {})},
            timeout=600,
        )
        assert result.returncode == status, result.stderr
        result.lines = result.stdout.splitlines()
        return result

    return run


@pytest.fixture
def corpus():
    if not os.environ.get("REDGRID_CORPUS"):
        pytest.skip("REDGRID_CORPUS is not set")
    return Path(os.environ["REDGRID_CORPUS"]).resolve()
