"""The Python package, installed with pip. tests/python covers what it does."""

import json
import sys

import pytest

USE = """
import redgrid
found = redgrid.solve("123.3.12214.4.21")
print(found.verdict, found.solution, redgrid.check(redgrid.generate(2)), redgrid.__file__)
"""


def expect_it_to_work(run, environment):
    said = run(environment / "bin/python", "-c", USE)
    assert said.startswith(f"unique 1234341221434321 ['unique', 'unique'] {environment}")


def test_a_wheel_needs_no_other_package_and_has_type_hints(run, url, tmp_path):
    clone = tmp_path / "clone"
    run("git", "clone", url, clone)
    # This makes a source archive first, and the wheel from that.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, clone)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare")
    python = tmp_path / "bare/bin/python"
    [wheel] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-index", wheel)
    expect_it_to_work(run, tmp_path / "bare")

    use = "import redgrid; reveal_type(redgrid.count('')); redgrid.rate([''], scale='stars')"
    said = run(sys.executable, "-m", "mypy", "--python-executable", python, "-c", use, status=1)
    assert 'Revealed type is "redgrid._types.Count"' in said
    assert 'No overload variant of "rate"' in said


def test_pip_installs_from_a_git_url_with_the_dask_extra(run, url, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", "--system-site-packages", tmp_path)
    pip = [tmp_path / "bin/python", "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    run(*pip, "redgrid[dask] @ git+" + url.replace("///", "//localhost/"))  # pip wants a host
    expect_it_to_work(run, tmp_path)
    run(tmp_path / "bin/python", "-c", "import redgrid.dask")


@pytest.mark.parametrize("option", ["CMAKE_CXX_FLAGS=-O1", "CMAKE_POSITION_INDEPENDENT_CODE=ON"])
def test_other_flags_get_position_independent_code_throughout(run, url, tmp_path, option):
    run("git", "clone", url, tmp_path)
    wanted = ["REDGRID_PROGRAM=OFF", "REDGRID_PYTHON_MODULE=ON", "CMAKE_EXPORT_COMPILE_COMMANDS=ON"]
    run("cmake", "-B", "build", *(f"-D{setting}" for setting in [option, *wanted]), cwd=tmp_path)
    units = json.loads((tmp_path / "build/compile_commands.json").read_text())
    assert len(units) > 100
    assert [unit["file"] for unit in units if "-fPIC" not in unit["command"]] == []
