"""The program and the C++ library, used once the sources that they came from are gone."""

import gzip
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from tools import need

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "library"


# conda's libraries are in no Debian package.
HAS_DEBIAN_PACKAGES = Path("/etc/debian_version").exists() and sys.base_prefix == "/usr"


@pytest.fixture(scope="module")
def built(run, url, same_flags, tmp_path_factory):
    """Holds prefix/, moved since it was installed; archive/; Debian's packages, and their usr/."""
    folder = tmp_path_factory.mktemp("built")
    source = folder / "source"
    run("git", "clone", url, source)
    run("cmake", "--preset", "release", same_flags, cwd=source)
    run("cmake", "--build", "--preset", "release", cwd=source)
    run("cmake", "--install", source / "build/release", "--prefix", folder / "first")
    (folder / "first").rename(folder / "prefix")
    if HAS_DEBIAN_PACKAGES:
        run("cmake", "--build", "--preset", "release", "--target", "archive", cwd=source)
        [archive] = source.glob("build/release/redgrid-*-linux-*.tar.gz")
        (folder / "archive").mkdir()
        run("tar", "--extract", "--strip-components=1", "--file", archive, cwd=folder / "archive")
        run("cpack", "-B", folder, cwd=source / "build/release")
    shutil.rmtree(source)
    for package in folder.glob("*.deb"):
        run("dpkg-deb", "--extract", package, folder)
    return folder


def installed(built, prefix):
    if prefix != "prefix" and not HAS_DEBIAN_PACKAGES:
        pytest.skip("the archive and the Debian packages are made only from apt's libraries")
    return built / prefix


@pytest.mark.parametrize("prefix", ["prefix", "usr", "archive"])
def test_the_program_solves_prints_and_serves_the_game(run, built, prefix, tmp_path):
    program = installed(built, prefix) / "bin/redgrid"
    assert run(program, "solve", "123.3.12214.4.21") == "1234341221434321\n"
    run(program, "print", "123.3.12214.4.21", "-o", tmp_path / "book.pdf")
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")

    serve = [program, "serve", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip().rstrip("/")
            get = build_opener(ProxyHandler({})).open
            scripts = re.findall(r'"\.(/\S+\.js)"', get(address).read().decode())
            assert any(b"New game" in get(address + script).read() for script in scripts)
        finally:
            server.terminate()


@pytest.mark.parametrize(
    "prefix, zsh_folder", [("prefix", "site-functions"), ("usr", "vendor-completions")]
)
def test_the_man_page_and_completions_are_where_they_are_looked_for(run, built, prefix, zsh_folder):
    need("man")
    program, share = installed(built, prefix) / "bin/redgrid", built / prefix / "share"
    page = Path(run("man", "-M", share / "man", "-w", "redgrid").strip())
    assert gzip.decompress(page.read_bytes()).decode() == run(program, "manual")
    for shell, file in {
        "bash": "bash-completion/completions/redgrid",
        "fish": "fish/vendor_completions.d/redgrid.fish",
        "zsh": f"zsh/{zsh_folder}/_redgrid",
    }.items():
        assert (share / file).read_text() == run(program, "completion", shell)


def test_the_debian_package_depends_on_what_it_links_and_loads(run, built):
    [package] = installed(built, "usr").parent.glob("redgrid_*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends")
    for library in (r"libfmt\d+", "libsqlite3-0", "libpangocairo-1.0-0"):
        assert re.search(rf"\b{library}\b", depends)
    assert "-dev" not in depends


def test_the_archive_prints_with_its_own_libraries_and_font(built, opened_by, tmp_path):
    archive = installed(built, "archive")
    command = [archive / "bin/redgrid", "print", "123.3.12214.4.21", "-o", tmp_path / "book.pdf"]
    libraries = opened_by(*command)
    assert {file.parent for file in libraries} == {archive / "lib/redgrid"}
    assert "libcairo.so.2" in {file.name for file in libraries}

    (tmp_path / "no-fonts.conf").write_text("<fontconfig/>")
    fontless = {"FONTCONFIG_FILE": tmp_path / "no-fonts.conf", "HOME": tmp_path}
    for prefix, status in [("archive", 0), ("prefix", 2)]:
        command[0] = built / prefix / "bin/redgrid"
        assert subprocess.run(command, env=fontless, capture_output=True).returncode == status
    assert (archive / "lib/redgrid/OpenSans-Regular.ttf").exists()


@pytest.mark.parametrize(
    "file, projects",
    [
        ("share/doc/redgrid/licences.txt", "boost cadical date eigen fmt nlohmann sqlitecpp"),
        ("lib/redgrid/licences.txt", "cairo fontconfig glib harfbuzz open-?sans pango pugixml"),
    ],
)
def test_the_archive_has_a_licence_for_all_that_it_holds(built, licences_in, file, projects):
    archive = installed(built, "archive")
    licences = licences_in(archive / file)
    assert [name for name in projects.split() if not re.search(name, " ".join(licences))] == []
    assert "GNU LESSER GENERAL" in (archive / "lib/redgrid/licences.txt").read_text()
    assert "preact" in (archive / "share/doc/redgrid/web-licences.txt").read_text()


def configure_example(run, build, *options):
    """As on a machine with nothing that only the program needs."""
    absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("Boost", "SQLiteCpp")]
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
    headers = {file.name for file in (installed(built, prefix) / "include").rglob("*.hpp")}
    assert headers == {"redgrid.hpp", "v1.hpp"}
    configure_example(run, tmp_path, f"-DCMAKE_PREFIX_PATH={built / prefix}")
    expect_example_to_agree_with(built / prefix / "bin/redgrid", run, tmp_path)


def test_fetch_content_gives_the_library(run, url, built, tmp_path):
    # Unoptimised and a part at a time, which is the quickest to compile.
    quickly = ["-DCMAKE_UNITY_BUILD_BATCH_SIZE=0", "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache"]
    configure_example(run, tmp_path, f"-DREDGRID_URL={url}", *quickly)
    expect_example_to_agree_with(built / "prefix/bin/redgrid", run, tmp_path)
