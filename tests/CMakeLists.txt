find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)

set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# Tests spend their time in the code under test, and compile far faster unoptimised.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
add_library(sukima_test_archives STATIC support/archives.cpp)
set_target_properties(sukima_test_archives PROPERTIES AUTOMOC OFF)
target_include_directories(sukima_test_archives PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sukima_test_archives PRIVATE PkgConfig::libzip)

add_library(sukima_test_support OBJECT support/suite.cpp support/fixtures.cpp support/projects.cpp
            support/failing_disk.cpp support/readings.cpp support/rivals.cpp support/treebanks.cpp support/planted.cpp)
target_link_libraries(sukima_test_support PUBLIC sukima_core SQLiteCpp SQLite::SQLite3 Qt6::Test Qt6::Widgets
                      sukima_test_archives)
target_compile_definitions(sukima_test_support PUBLIC QT_NO_KEYWORDS SUKIMA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           SUKIMA_CLI="$<TARGET_FILE:sukima-cli>")

# A program for a folder, and a test for each NAME_test.cpp in it.
function(add_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE sukima_test_support ${ARGN})
  target_precompile_headers(${folder}_tests PRIVATE support/fixtures.h support/suite.h)
  add_dependencies(${folder}_tests sukima-cli)
  foreach(source IN LISTS sources)
    if(source MATCHES "/([a-z_]+)_test.cpp$")
      add_test(NAME ${folder}.${CMAKE_MATCH_1} COMMAND ${folder}_tests ${CMAKE_MATCH_1})
      set_tests_properties(${folder}.${CMAKE_MATCH_1} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endif()
  endforeach()
endfunction()

find_package(hwy REQUIRED)
add_test_folder(core hwy::hwy)
add_test_folder(journeys sukima_window)
target_precompile_headers(journeys_tests PRIVATE journeys/driver.h)

add_executable(sukima_probe bench/probe.cpp bench/frame_scores.cpp bench/gold_readings.cpp)
set_target_properties(sukima_probe PROPERTIES AUTOMOC OFF)
target_link_libraries(sukima_probe PRIVATE sukima_core)

# Compiled always, so that it keeps up with the code, but linked only where libFuzzer is.
add_library(sukima_fuzz_target OBJECT fuzz/fuzzer.cpp)
set_target_properties(sukima_fuzz_target PROPERTIES AUTOMOC OFF)
target_link_libraries(sukima_fuzz_target PUBLIC sukima_core sukima_test_archives)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(sukima_fuzzer)
  target_link_libraries(sukima_fuzzer PRIVATE sukima_fuzz_target)
  target_link_options(sukima_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
