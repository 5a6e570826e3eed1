# shellcheck shell=bash
# Installing and building, for the scripts that source this file. Messages go to standard error,
# since standard output belongs to the program that the script runs.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# shellcheck disable=SC2034  # read by the sourcing scripts
{
  build_packages=(g++ meson ninja-build pkg-config libboost-dev libgmp-dev libmpfr-dev libyaml-dev
    nlohmann-json3-dev libcli11-dev libfmt-dev libcsv-dev libzip-dev libpugixml-dev
    libutf8proc-dev)
  test_packages=("${build_packages[@]}" libboost-test-dev)
  python_packages=(python3-dev pybind11-dev python3-numpy python3-mpmath python3-scipy)
}

say() { echo "exactinfo: $*" >&2; }

die() {
  say "$@"
  exit 2
}

has_command() { command -v "$1" >/dev/null; }

has_header() {
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" |
    sh -c "${CXX:-c++} ${CPPFLAGS:-} -E -x c++ -" >/dev/null 2>&1
}

uses_apt() { has_command apt-get && has_command dpkg-query; }

# Debian's Python packages belong to its own interpreter, which may not be first on PATH.
system_python() { if uses_apt; then echo /usr/bin/python3; else echo python3; fi; }

# Whether a system without apt has what this Debian package provides.
has_equivalent() {
  case $1 in
    g++) sh -c "${CXX:-c++} --version" >/dev/null 2>&1 ;;
    ninja-build) has_command ninja ;;
    libboost-dev) has_header boost/multiprecision/gmp.hpp ;;
    libboost-test-dev) has_header boost/test/unit_test.hpp ;;
    libgmp-dev) has_header gmp.h ;;
    libmpfr-dev) has_header mpfr.h ;;
    libyaml-dev) has_header yaml.h ;;
    nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
    libcli11-dev) has_header CLI/CLI.hpp ;;
    libcsv-dev) has_header csv.h ;;
    libzip-dev) has_header zip.h ;;
    libpugixml-dev) has_header pugixml.hpp ;;
    libutf8proc-dev) has_header utf8proc.h ;;
    libfmt-dev) has_header fmt/format.h ;;
    libflint-dev) has_header flint/flint.h ;;
    libflint-arb-dev) has_header arb.h ;;
    libcalcium-dev) has_header calcium/ca.h ;;
    libantic-dev) has_header antic/nf.h ;;
    libopenmpi-dev) has_command mpic++ ;;
    openmpi-bin) has_command mpirun ;;
    python3-dev) has_command python3-config ;;
    pybind11-dev) has_header pybind11/pybind11.h ;;
    python3-*) python3 -c "import ${1#python3-}" 2>/dev/null ;;
    time) type -P time >/dev/null ;;
    *) has_command "$1" ;;
  esac
}

# Prints those of the given packages that are missing, one a line.
missing_packages() {
  local package installed
  if uses_apt; then
    installed=$(dpkg-query -W -f '<${Package} ${db:Status-Status}>' "$@" 2>/dev/null) || true
    for package; do [[ $installed == *"<$package installed>"* ]] || echo "$package"; done
  else
    for package; do has_equivalent "$package" || echo "$package"; done
  fi
}

apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=300 "$@")
  ((EUID == 0)) || command=(sudo "${command[@]}")
  "${command[@]}" </dev/null >&2
}

install_missing() {
  local package missing=()
  for package in $(missing_packages "$@"); do missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0
  uses_apt || die "install your system's equivalents of these Debian packages: ${missing[*]}"
  ((EUID == 0)) || has_command sudo || die "as root, run: apt-get install ${missing[*]}"
  say "installing ${missing[*]}"
  # Package lists are absent on a fresh machine and stale on an old one. One broken source fails
  # the update, though the install may still succeed.
  apt_get update || true
  apt_get install --no-install-recommends "${missing[@]}" || die "could not install ${missing[*]}"
}

# Runs a command while no other script installs or builds in this checkout.
exclusively() {
  (
    if has_command flock; then flock 9; fi
    "$@" 9<&-
  ) 9<"$root" || exit 2
}

need_packages() { exclusively install_missing "$@"; }

# For a command that is chatty when all is well: its output is shown only on failure.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  echo "$output" >&2
  die "$1 $2 failed"
}

run_meson() { quietly meson "$@"; }

# need_conda_packages FOLDER PACKAGE... gives FOLDER those packages from conda-forge.
need_conda_packages() {
  local action=create
  has_command micromamba || die "install micromamba, which fetches conda-forge's packages"
  [[ ! -d $1/conda-meta ]] || action=install
  quietly micromamba "$action" --yes --override-channels --channel conda-forge --prefix "$@"
}

# Meson looks for MPI only when it configures, so it is asked again if MPI has come or gone.
follow_mpi() {
  local folder=$1 record=$1/mpi-compiler before='' now
  now=$(command -v mpic++) || true
  [[ ! -f $record ]] || before=$(<"$record")
  [[ $now != "$before" ]] || return 0
  if [[ -f $folder/build.ninja ]]; then
    say "MPI has changed; configuring $folder again"
    run_meson configure --clearcache "$folder"
    run_meson setup --reconfigure "$folder" "$root"
  fi
  mkdir -p "$folder"
  echo "$now" >"$record"
}

# update_targets FOLDER FEATURE TARGET...; FEATURE is the Meson option the targets need, or ''.
update_targets() {
  local folder=$root/$1 feature=$2
  shift 2
  follow_mpi "$folder"
  if [[ ! -f $folder/build.ninja ]]; then
    say "configuring $folder"
    run_meson setup ${feature:+"-D$feature=enabled"} "$folder" "$root"
  elif [[ -n $feature ]] && ! ninja -C "$folder" -t query "$@" >/dev/null 2>&1; then
    run_meson configure "-D$feature=enabled" "$folder"
  fi
  [[ $(ninja -C "$folder" -n "$@" 2>&1) == *"no work to do"* ]] && return
  ninja -C "$folder" "$@" </dev/null >&2 || die "the build failed"
}

build() { exclusively update_targets "$@"; }

# sanitized FOLDER SANITIZERS TARGET... builds with clang, and with the standard library's own checks.
sanitized() {
  local flags="-fsanitize=$2 -fno-sanitize-recover=all -gline-tables-only -D_GLIBCXX_ASSERTIONS"
  flags+=" -DEXACTINFO_SANITIZED"
  [[ -f $root/$1/build.ninja ]] || CXX=clang++-19 CXXFLAGS=$flags LDFLAGS=$flags \
    run_meson setup -Dtests=enabled -Dmpi=disabled -Doptimization=1 -Db_lundef=false "$root/$1" "$root"
  ninja -C "$root/$1" "${@:3}" </dev/null >&2 || die "the build failed"
}
