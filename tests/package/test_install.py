"""The program and the C++ library, used once the sources that they came from are gone."""

import gzip
import re
import shutil
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "library"


@pytest.fixture(scope="module")
def built(run, url, same_flags, tmp_path_factory):
    """Holds prefix/, moved since it was installed; the Debian packages; and usr/, from those."""
    folder = tmp_path_factory.mktemp("built")
    source = folder / "source"
    run("git", "clone", url, source)
    run("cmake", "--preset", "release", same_flags, cwd=source)
    run("cmake", "--build", "--preset", "release", cwd=source)
    run("cmake", "--install", source / "build/release", "--prefix", folder / "first")
    (folder / "first").rename(folder / "prefix")
    run("cpack", "-B", folder, cwd=source / "build/release")
    shutil.rmtree(source)
    for package in folder.glob("*.deb"):
        run("dpkg-deb", "--extract", package, folder)
    return folder


@pytest.mark.parametrize("prefix", ["prefix", "usr"])
def test_the_program_solves_prints_and_serves_the_game(run, built, prefix, tmp_path):
    program = built / prefix / "bin/redgrid"
    assert run(program, "solve", "123.3.12214.4.21") == "1234341221434321\n"
    run(program, "print", "123.3.12214.4.21", "-o", tmp_path / "book.pdf")
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")

    serve = [program, "serve", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip().rstrip("/")
            get = build_opener(ProxyHandler({})).open
            [script] = re.findall(r'src="\.(/\S+\.js)"', get(address).read().decode())
            assert b"New game" in get(address + script).read()
        finally:
            server.terminate()


@pytest.mark.parametrize(
    "prefix, zsh_folder", [("prefix", "site-functions"), ("usr", "vendor-completions")]
)
def test_the_man_page_and_completions_are_where_they_are_looked_for(run, built, prefix, zsh_folder):
    program, share = built / prefix / "bin/redgrid", built / prefix / "share"
    page = Path(run("man", "-M", share / "man", "-w", "redgrid").strip())
    assert gzip.decompress(page.read_bytes()).decode() == run(program, "manual")
    for shell, file in {
        "bash": "bash-completion/completions/redgrid",
        "fish": "fish/vendor_completions.d/redgrid.fish",
        "zsh": f"zsh/{zsh_folder}/_redgrid",
    }.items():
        assert (share / file).read_text() == run(program, "completion", shell)


def test_the_debian_package_depends_on_what_it_links_and_loads(run, built):
    [package] = built.glob("redgrid_*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends")
    assert {"libfmt9", "libsqlite3-0", "libpangocairo-1.0-0"} <= set(re.split("[, ]+", depends))
    assert "-dev" not in depends


def configure_example(run, build, *options):
    """As on a machine with nothing that only the program needs."""
    absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("Boost", "CLI11", "SQLiteCpp")]
    absent += ["-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON", "-DREDGRID_NPM=absent"]
    run("cmake", "-GNinja", "-S", EXAMPLE, "-B", build, *absent, *options)


def expect_example_to_agree_with(program, run, build):
    run("cmake", "--build", build)
    recipe = ["--level", "hard", "--symmetry", "rotate-180", "--seed", 1, "-n", 3]
    assert [line.split() for line in run(build / "workbook", "hard").splitlines()] == [
        [puzzle, run(program, "solve", puzzle).strip(), run(program, "rate", puzzle).split()[1]]
        for puzzle in run(program, "generate", *recipe).split()
    ]
    run(build / "workbook", "fiendish", status=2)


@pytest.mark.parametrize("prefix", ["prefix", "usr"])
def test_find_package_gives_the_library(run, built, prefix, tmp_path):
    headers = {file.name for file in (built / prefix / "include").rglob("*.hpp")}
    assert headers == {"redgrid.hpp", "v1.hpp"}
    configure_example(run, tmp_path, f"-DCMAKE_PREFIX_PATH={built / prefix}")
    expect_example_to_agree_with(built / prefix / "bin/redgrid", run, tmp_path)


def test_fetch_content_gives_the_library(run, url, built, same_flags, tmp_path):
    configure_example(run, tmp_path, f"-DREDGRID_URL={url}")
    # What was fetched is built from a second folder, in the place that suits the compiler's cache.
    fetched = tmp_path / "_deps/redgrid-src"
    build = fetched / "build/example"
    configure_example(
        run,
        build,
        f"-DREDGRID_URL={url}",
        f"-DFETCHCONTENT_SOURCE_DIR_REDGRID={fetched}",
        "-DCMAKE_BUILD_TYPE=Release",
        "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
        same_flags,
    )
    expect_example_to_agree_with(built / "prefix/bin/redgrid", run, build)
