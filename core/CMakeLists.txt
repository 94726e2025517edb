file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.cpp")

# Not a static library: nothing names a fast.cpp, so the linker would leave those out.
add_library(jumpboard_core OBJECT ${sources})
target_include_directories(jumpboard_core PUBLIC .)
compile_by_folder(jumpboard_core)
