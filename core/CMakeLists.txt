include(flaws.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.cpp")

add_library(jumpboard_core OBJECT ${sources})
target_include_directories(jumpboard_core PUBLIC .)
compile_by_folder(jumpboard_core)
add_flawed_headers(jumpboard_core)
