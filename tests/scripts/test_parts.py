"""The check of the architecture, on a small tree with known breaches."""

import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "parts.py"
TABLE = """
| [`board`](../src/redgrid/board) | Grids | | |
| [`logic`](../src/redgrid/logic) | Steps | board | |
| [`proof`](../src/redgrid/proof) | Checks | board | |
| [`rating`](../src/redgrid/rating) | Levels | logic | Eigen |
| [`cli`](../src/app/cli) | Commands | rating | system |
"""


@pytest.fixture
def check(tmp_path):
    def run(file, text, table=TABLE):
        headers = {f"src/redgrid/{part}/a.hpp": "" for part in ("board", "logic", "proof")}
        for name, content in {**headers, "docs/architecture.md": table, file: text}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content)
        return subprocess.run([SCRIPT, tmp_path], capture_output=True, text=True)

    return run


@pytest.mark.parametrize(
    "file, header",
    [
        ("src/redgrid/logic/b.cpp", '"redgrid/board/a.hpp"'),
        ("src/redgrid/logic/b.cpp", '"a.hpp"'),
        ("src/redgrid/rating/se/b.cpp", '"redgrid/board/a.hpp"'),
        ("src/redgrid/rating/b.cpp", "<Eigen/Core>"),
        ("src/redgrid/board/b.cpp", "<fmt/core.h>"),
        ("src/redgrid/board/b.cpp", "<vector>"),
        ("src/app/cli/b.cpp", "<fstream>"),
        ("src/app/cli/b.cpp", "<unistd.h>"),
    ],
)
def test_what_the_table_allows_passes(check, file, header):
    assert check(file, f"#include {header}\n").returncode == 0


@pytest.mark.parametrize(
    "file, header, cause",
    [
        ("src/redgrid/board/b.hpp", '"redgrid/logic/a.hpp"', "board may not use logic"),
        ("src/redgrid/proof/b.cpp", '"../logic/a.hpp"', "proof may not use logic"),
        ("src/redgrid/proof/b.cpp", "<redgrid/logic/a.hpp>", "proof may not use logic"),
        ("src/app/cli/b.cpp", "<Eigen/Core>", "cli may not use <Eigen/Core>"),
        ("src/redgrid/logic/b.cpp", "<sys/socket.h>", "logic may not use <sys/socket.h>"),
        ("src/redgrid/logic/b.cpp", "<fstream>", "the engine may not use <fstream>"),
    ],
)
def test_a_breach_is_named_with_its_line(check, file, header, cause):
    result = check(file, f"// A file.\n#include {header}\n")
    assert result.returncode == 1
    assert f"{file}:2: {cause}" in result.stdout


def test_a_new_folder_needs_a_row(check):
    result = check("src/redgrid/killer/cage.cpp", "")
    assert result.returncode == 1
    assert "not in the table" in result.stdout


def test_the_table_cannot_hold_a_cycle(check):
    result = check("src/app/cli/b.cpp", "", TABLE.replace("Grids | |", "Grids | logic |"))
    assert result.returncode == 1
    assert "board uses logic, which is not above it" in result.stderr
