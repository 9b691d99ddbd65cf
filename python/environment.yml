# What builds, tests and checks the Python package. The compilers are those of ../environment.yml.
name: wheelwork-python
channels:
  - conda-forge
dependencies:
  - python=3.12
  - nanobind
  - scikit-build-core
  - pip
  - numpy
  - pytest
  - ruff
  - mypy
