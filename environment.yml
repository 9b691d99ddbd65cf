# The toolchain that tools/dev installs. Emscripten 3.1.58 needs clang 19 and Binaryen 117: move the three together.
name: wheelwork
channels:
  - conda-forge
dependencies:
  - emscripten=3.1.58
  - clang=19
  - clang-tools=19
  - compiler-rt=19
  - binaryen=117
  - python=3.12
  - nodejs=22
  - eigen=5.0
  - nlohmann_json=3.12
  - fast_float=8
  - fmt=12
  - utfcpp=4
  - xtl=0.8
  - libboost-headers=1.91
  - catch2=3
  - cli11
  - cmake
  - ninja
  - ccache
