"""A git URL of this working tree, and ways to build from it.

Every build folder is two levels below its sources, as build/release is, and gets the same flags. So
ccache has already seen all that is compiled here.
"""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def same_flags():
    return "-DREDGRID_WERROR=" + os.environ.get("REDGRID_WERROR", "OFF")


@pytest.fixture(scope="session")
def run(same_flags, tmp_path_factory):
    """Runs a command away from any checkout, and gives its output."""
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    environment = {
        **os.environ,
        "CCACHE_BASEDIR": str(tmp_path_factory.getbasetemp()),
        "TMPDIR": str(tmp_path_factory.mktemp("tmp")),
        "CMAKE_ARGS": same_flags,
        "npm_config_prefer_offline": "true",
    }

    def call(*command, cwd=elsewhere, status=0):
        result = subprocess.run(
            list(map(str, command)), cwd=cwd, env=environment, capture_output=True, text=True
        )
        assert result.returncode == status, result.stdout[-4000:] + result.stderr[-4000:]
        return result.stdout

    return call


@pytest.fixture(scope="session")
def url(run, tmp_path_factory):
    repository = tmp_path_factory.mktemp("origin") / "redgrid"
    shutil.copytree(
        ROOT, repository, ignore=shutil.ignore_patterns(".git", "build", "node_modules", ".*cache")
    )
    for command in ("init -b main", "add -A", "commit --no-gpg-sign -m copy"):
        run("git", "-c", "user.name=test", "-c", "user.email=", *command.split(), cwd=repository)
    return repository.as_uri()
