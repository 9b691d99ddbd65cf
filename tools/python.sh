# shellcheck shell=bash disable=SC2154 # tools/toolchain.sh sets cache.
# Builds, tests and checks the Python package. Source it after tools/toolchain.sh.

use_python_tools() {
  python_tools=$cache/python-$(digest python/environment.yml)
  install_environment python/environment.yml "$python_tools"
}

# A build from a git URL is in a folder of pip's own. This gives the compiler cache the same paths from any folder.
# Its folder lies beside build/ and has the same flags, so the cache already holds the core.
pip_with_cache() {
  CMAKE_CXX_COMPILER_LAUNCHER=$PWD/tools/cache-from-build CMAKE_GENERATOR=Ninja \
    "$python_tools/bin/python" -m pip "$@" --quiet --no-build-isolation --no-deps --no-index --no-cache-dir \
    --config-settings build-dir=build-python --config-settings cmake.define.CMAKE_COMPILE_WARNING_AS_ERROR=ON
}

test_python() {
  use_python_tools
  step "The Python package, from a wheel and from a git URL"
  local scratch checkout=$PWD
  scratch=$(mktemp -d)
  pip_with_cache wheel . --wheel-dir "$scratch"
  pip_with_cache install --root-user-action=ignore --target "$scratch/from-wheel" "$scratch"/*.whl
  # The working tree as it stands, whether it is committed or not.
  git init --quiet "$scratch/repository"
  git --git-dir="$scratch/repository/.git" add --all
  git -C "$scratch/repository" -c user.name=test -c user.email=test@example.invalid commit --quiet --message "Working tree"
  pip_with_cache install --root-user-action=ignore --target "$scratch/from-git" "git+file://$scratch/repository"
  for installed in from-wheel from-git; do
    (cd "$scratch" && PYTHONPATH=$scratch/$installed "$python_tools/bin/python" -B -m pytest --quiet \
      -p no:cacheprovider --import-mode=importlib "$checkout/python/tests")
  done
  rm -rf "$scratch"
}

lint_python() {
  use_python_tools
  step "Ruff and mypy"
  "$python_tools/bin/ruff" check --quiet python
  "$python_tools/bin/ruff" format --quiet --diff python
  "$python_tools/bin/mypy" --cache-dir build/mypy
}

# clang-tidy needs only the flags of the module, so this is never built.
configure_python_for_tidy() {
  use_python_tools
  cmake -S . -B build/python-flags -G Ninja --log-level=WARNING -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DWHEELWORK_PYTHON=ON \
    -DWHEELWORK_CLI=OFF -DWHEELWORK_INSTALL=OFF -DPython_EXECUTABLE="$python_tools/bin/python" >/dev/null
}

format_python() {
  use_python_tools
  "$python_tools/bin/ruff" format --quiet python
}
