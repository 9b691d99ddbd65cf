# shellcheck shell=bash
# Installs the toolchain of environment.yml if it is missing, and puts it first on PATH. Source it from the root.

fail() {
  echo "tools/dev: $*" >&2
  exit 1
}

digest() { cat "$@" | { sha256sum 2>/dev/null || shasum -a 256; } | cut -c1-12; }

cache=${XDG_CACHE_HOME:-$HOME/.cache}/wheelwork
toolchain=$cache/toolchain-$(digest environment.yml)

# Installs the packages of a file into a folder, unless that has been done.
install_environment() {
  local file=$1 folder=$2 conda
  [ -e "$folder/.complete" ] && return
  conda=$(command -v micromamba || command -v mamba || command -v conda || echo "${MAMBA_EXE:-${CONDA_EXE:-}}")
  [ -n "$conda" ] || fail "install micromamba, mamba or conda first; it fetches the compilers."
  echo "Installing $file into $folder" >&2
  rm -rf "$folder"
  # shellcheck disable=SC2046 # one word a package
  "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
    $(sed -n '/^dependencies:/,$s/^  - //p' "$file") >&2
  touch "$folder/.complete"
}

install_environment environment.yml "$toolchain"

export PATH=$toolchain/bin:$PWD/node_modules/.bin:$PATH
export CONDA_PREFIX=$toolchain CMAKE_PREFIX_PATH=$toolchain CXX=clang++
export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
