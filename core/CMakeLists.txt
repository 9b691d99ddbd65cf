wheelwork_need_headers(Eigen3::Eigen PACKAGE Eigen3
  URL https://gitlab.com/libeigen/eigen/-/archive/5.0.1/eigen-5.0.1.tar.gz
  SHA256 e9c326dc8c05cd1e044c71f30f1b2e34a6161a3b6ecf445d56b53ff1669e3dec)
wheelwork_need_headers(nlohmann_json::nlohmann_json PACKAGE nlohmann_json 3.11 FOLDER include
  URL https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
  SHA256 4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
wheelwork_need_by_header(fast_float fast_float/fast_float.h FOLDER include
  URL https://github.com/fastfloat/fast_float/archive/v8.1.0.tar.gz
  SHA256 4bfabb5979716995090ce68dce83f88f99629bc17ae280eae79311c5340143e1)
wheelwork_need_by_header(fmt fmt/compile.h FOLDER include
  URL https://github.com/fmtlib/fmt/archive/12.2.0.tar.gz
  SHA256 8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0)
wheelwork_need_by_header(utfcpp utf8/cpp17.h FOLDER source
  URL https://github.com/nemtrif/utfcpp/archive/v4.09.tar.gz
  SHA256 0902218f606e942ccc10724df8a988fc993c12da4b3adeace28a7f0211970e08)
wheelwork_need_by_header(xtl xtl/xbase64.hpp FOLDER include
  URL https://github.com/xtensor-stack/xtl/archive/0.8.2.tar.gz
  SHA256 8fb38d6a5856aab5740d2ccb3d791d289f648d4cc506b94a1338fe5fce100c11)
wheelwork_need_by_header(boost boost/token_functions.hpp
  URL https://archives.boost.io/release/1.91.0/source/boost_1_91_0.tar.bz2
  SHA256 de5e6b0e4913395c6bdfa90537febd9028ea4c0735d2cdb0cd9b45d5f51264f5)

# The core does no I/O, so the built-in documents are compiled in as rows of {name, text}.
file(GLOB machines CONFIGURE_DEPENDS machines/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${machines})
set(rows "")
foreach(machine IN LISTS machines)
  get_filename_component(name ${machine} NAME_WE)
  file(READ ${machine} text)
  string(APPEND rows "{\"${name}\", R\"json(${text})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/built_in_texts.inc CONTENT "@rows@" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
# A snapshot's exact part is taken up only by a build of the same sources.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS src/*.hpp include/*.hpp)
set(digest ${CMAKE_CURRENT_BINARY_DIR}/generated/source_digest.inc)
add_custom_command(OUTPUT ${digest} COMMAND ${CMAKE_COMMAND} -DOUTPUT=${digest} -P cmake/source_digest.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DEPENDS ${sources} ${headers} ${machines} VERBATIM)

# What all of the core's sources are compiled with.
add_library(wheelwork_flags INTERFACE)
target_compile_features(wheelwork_flags INTERFACE cxx_std_20)
target_include_directories(wheelwork_flags INTERFACE include src ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(wheelwork_flags INTERFACE
  nlohmann_json::nlohmann_json Eigen3::Eigen wheelwork::fast_float wheelwork::fmt wheelwork::utfcpp wheelwork::xtl
  wheelwork::boost)

# The same bits on every target: no fused multiply-add, no SIMD sums, and block sizes that ignore the processor.
if(NOT MSVC)
  target_compile_options(wheelwork_flags INTERFACE -ffp-contract=off)
endif()
target_compile_definitions(wheelwork_flags INTERFACE
  EIGEN_DONT_VECTORIZE EIGEN_NO_CPUID EIGEN_ARCH_DEFAULT_NUMBER_OF_REGISTERS=16
  EIGEN_DEFAULT_L1_CACHE_SIZE=32768 EIGEN_DEFAULT_L2_CACHE_SIZE=262144 EIGEN_DEFAULT_L3_CACHE_SIZE=2097152)
# A program's own Eigen has other settings, and the linker would mix its functions with ours. The core prints nothing.
set_source_files_properties(src/math/linear_system.cpp PROPERTIES COMPILE_DEFINITIONS "Eigen=wheelwork_eigen;EIGEN_NO_IO")

# A parent project's fast math would undo the compensated sums and the checks for values that are not finite.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
get_directory_property(inherited COMPILE_OPTIONS)
if("${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}} ${inherited}" MATCHES "-ffast-math|-Ofast")
  target_compile_options(wheelwork_flags INTERFACE "SHELL:-fno-fast-math -ffp-contract=off")
endif()

# The digest changes with every edit, so its small file is compiled apart from the layers.
add_library(wheelwork STATIC src/model/source_digest.cpp ${digest})
add_library(wheelwork::wheelwork ALIAS wheelwork)
target_compile_features(wheelwork PUBLIC cxx_std_20)
target_include_directories(wheelwork PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(wheelwork
  PUBLIC $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PRIVATE $<BUILD_INTERFACE:wheelwork_flags>)

# Each layer is a target of its own, so that a build can give a whole folder its flags. So are the folders within
# layers that wasm/CMakeLists.txt treats apart from the rest of their layer.
file(GLOB layers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/src CONFIGURE_DEPENDS src/*)
set(taken_sources ${CMAKE_CURRENT_SOURCE_DIR}/src/model/source_digest.cpp)
foreach(folder format/csv gearbox/spec kinds/drawing math/text planar/shapes solids/gearbox solids/meshing solver/start ${layers})
  string(REPLACE / _ layer ${folder})
  file(GLOB_RECURSE layer_sources CONFIGURE_DEPENDS src/${folder}/*.cpp)
  list(REMOVE_ITEM layer_sources ${taken_sources})
  list(APPEND taken_sources ${layer_sources})
  add_library(wheelwork_${layer} OBJECT ${layer_sources})
  target_link_libraries(wheelwork_${layer} PRIVATE wheelwork_flags)
  wheelwork_compile_by_folder(wheelwork_${layer})
  target_sources(wheelwork PRIVATE $<TARGET_OBJECTS:wheelwork_${layer}>)
  set_property(TARGET wheelwork APPEND PROPERTY WHEELWORK_FOLDERS ${layer})
endforeach()
target_compile_definitions(wheelwork_analysis PRIVATE Eigen=wheelwork_eigen EIGEN_NO_IO)
target_compile_definitions(wheelwork_model PRIVATE WHEELWORK_VERSION="${PROJECT_VERSION}")

if(WHEELWORK_INSTALL)
  include(cmake/install.cmake)
endif()
