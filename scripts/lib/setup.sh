# shellcheck shell=bash
# What the scripts share: the packages that each job needs, and how to build. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# With paths taken as relative to the checkout, any copy of it shares the compiler's cache. The
# tests of packaging build several.
export CCACHE_BASEDIR=$root
export CCACHE_SLOPPINESS=locale # Python sets one for its children where there was none.

# Debian 12 names. An entry "package:command" is also satisfied by that command on the path.
build_packages=(
  g++ cmake:cmake ninja-build:ninja ccache:ccache nodejs:node npm:npm ca-certificates
  libfmt-dev nlohmann-json3-dev libcli11-dev
  libcadical-dev
  libeigen3-dev
  libpugixml-dev zlib1g-dev
  libboost1.81-dev libsqlitecpp-dev libsqlite3-dev libmd-dev
  pkgconf:pkg-config libcairo2-dev libpango1.0-dev fonts-open-sans
)
# shellcheck disable=SC2034 # used by the scripts that source this file
site_packages=(
  cmake:cmake ninja-build:ninja nodejs:node npm:npm ca-certificates
  emscripten:emcmake libfmt-dev nlohmann-json3-dev libeigen3-dev
)
# shellcheck disable=SC2034
test_packages=(
  emscripten:emcmake git:git dpkg-dev file:file man-db:man zsh:zsh fish:fish
  python3-dev python3-pybind11 python3-build python3-venv python3-wheel python3-mypy
  python3-setuptools python3-pip python3-numpy python3-distributed
  libgtest-dev libgmock-dev librapidcheck-dev libsimde-dev python3-pytest
  chromium:chromium curl:curl graphviz:dot poppler-utils:pdftotext sqlite3:sqlite3
)
# shellcheck disable=SC2034
fuzz_packages=(clang-19 libclang-rt-19-dev llvm-19)
# shellcheck disable=SC2034
lint_packages=(git:git clang-format-19 clang-tidy-22 python3-flake8 shellcheck)

say() { printf 'redgrid: %s\n' "$*" >&2; }

is_debian_12() {
  # shellcheck disable=SC1091
  [[ -r /etc/os-release && $(. /etc/os-release && echo "$ID ${VERSION_ID:-}") == "debian 12" ]]
}

# Installs those of the given packages that are missing. Other systems have other package names,
# so there it does nothing, and `build` lists what is needed if the build fails.
install_missing() {
  is_debian_12 || return 0
  local entry installed missing=() as_root=()
  # shellcheck disable=SC2016 # dpkg-query expands these
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${@%:*}" 2>/dev/null || true)
  for entry in "$@"; do
    if [[ $entry == *:* ]] && command -v "${entry#*:}" >/dev/null; then continue; fi
    grep -qxF "installed ${entry%:*}" <<<"$installed" || missing+=("${entry%:*}")
  done
  ((${#missing[@]})) || return 0

  say "installing ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "there is no sudo here. As root, run: apt-get install ${missing[*]}"
      exit 2
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

build_failed() {
  say "the build failed."
  is_debian_12 || say "Packages are installed automatically only on Debian 12. Install your" \
    "system's equivalents of these, then try again: ${build_packages[*]%:*} ${test_packages[*]%:*}" \
    "(the last ${#test_packages[@]} only for the tests)"
  exit 2
}

# configure PRESET [CMAKE-ARGUMENT...]
configure() {
  local preset=$1
  shift
  cmake -S "$root" --preset "$preset" --log-level=WARNING "$@" </dev/null >&2 || build_failed
}

# configure_with_tests PRESET. The build folder may remember that scripts/run wanted none.
configure_with_tests() {
  local python=OFF # An interpreter cannot load a module that was built with sanitizers.
  if [[ $1 == release ]]; then python=ON; fi
  configure "$1" -DREDGRID_TESTS=ON -DREDGRID_PYTHON_MODULE=$python \
    ${REDGRID_WERROR:+"-DREDGRID_WERROR=$REDGRID_WERROR"}
}

# build PRESET TARGET. Silent when there is nothing to do.
build() {
  cmake --build "$root/build/$1" --target "$2" -j "$(getconf _NPROCESSORS_ONLN)" </dev/null 2>&1 |
    sed -u -e '/^ninja: no work to do/d' -e '/Re-checking globbed directories/d' >&2 || build_failed
}
