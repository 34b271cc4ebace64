cmake_minimum_required(VERSION 3.25)
project(Sukima VERSION 0.1.0 DESCRIPTION "A workbench for gapped schemas and semantic frames" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  # Fused multiply-add would make results depend on the processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wnon-virtual-dtor
                      -Woverloaded-virtual -Wno-missing-field-initializers -ffp-contract=off)
endif()

include(GNUInstallDirs)
include(CTest)

# The moc of Qt 6.4 cannot read the <concepts> of libstdc++.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport LinguistTools Test)
set(SUKIMA_STANDARD_HEADERS <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <mutex> <numeric>
    <optional> <set> <span> <string> <variant> <vector> <tsl/robin_map.h>)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
