find_path(CATCH2_INCLUDE_DIR catch2/catch.hpp)
if(NOT CATCH2_INCLUDE_DIR)
    # The project's set-up script finds Catch2 in its cache, or puts it there.
    execute_process(COMMAND node "${PROJECT_SOURCE_DIR}/wasm/toolchain/bootstrap.js" catch2
                    OUTPUT_VARIABLE installed OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(NOT EXISTS "${installed}/catch2/catch.hpp")
        message(FATAL_ERROR "The tests need Catch2 2.13. Install it, or pass -DBUILD_TESTING=OFF.")
    endif()
    set(CATCH2_INCLUDE_DIR "${installed}" CACHE PATH "The folder of catch2/catch.hpp" FORCE)
endif()

# A copy, because the folder may be /usr/include, whose other headers would break a Wasm build.
configure_file("${CATCH2_INCLUDE_DIR}/catch2/catch.hpp" include/catch2/catch.hpp COPYONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.cpp")
add_executable(core_tests ${sources})
compile_by_folder(core_tests)
target_link_libraries(core_tests PRIVATE jumpboard_core ${iconv})
target_include_directories(core_tests PRIVATE .)
target_include_directories(core_tests SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
target_compile_definitions(core_tests PRIVATE CATCH_CONFIG_FAST_COMPILE)

if(EMSCRIPTEN)
    # The core is tested as it ships. Optimising the tests too would only slow their build.
    target_compile_options(core_tests PRIVATE -O0)
    target_compile_definitions(core_tests PRIVATE CATCH_CONFIG_NO_POSIX_SIGNALS)
    target_link_options(core_tests PRIVATE -O1 -sEXIT_RUNTIME)
    # The package is an ES module, and Emscripten's programs are CommonJS.
    set_target_properties(core_tests PROPERTIES SUFFIX ".cjs")
endif()

add_test(NAME puzzles COMMAND core_tests "[puzzle]")
add_test(NAME shared COMMAND core_tests "~[puzzle]")
