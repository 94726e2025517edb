add_library(jumpboard_core STATIC)
add_sources_by_folder(jumpboard_core)
target_include_directories(jumpboard_core PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
