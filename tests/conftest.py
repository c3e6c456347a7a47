"""What the tests of the command line, the Python package and the manual share."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def program():
    return os.environ.get("REDGRID", str(ROOT / "build" / "release" / "redgrid"))
