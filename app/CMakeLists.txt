find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(sukima-cli ${cli_sources})
target_link_libraries(sukima-cli PRIVATE sukima_figures CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(sukima-cli PRIVATE <nlohmann/json.hpp> ${SUKIMA_STANDARD_HEADERS})

add_executable(sukima WIN32 MACOSX_BUNDLE window/main.cpp)
target_link_libraries(sukima PRIVATE sukima_window)
