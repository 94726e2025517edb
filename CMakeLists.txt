cmake_minimum_required(VERSION 3.22)
project(jumpboard LANGUAGES CXX)

option(JUMPBOARD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(JUMPBOARD_FUZZ "Build the libFuzzer target; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)

# Designated initializers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)

if(EMSCRIPTEN)
    add_compile_options(-msimd128 -fwasm-exceptions)
    # conda-forge's Emscripten runs with a newer Binaryen than the one that it names.
    add_link_options(-msimd128 -fwasm-exceptions -Wno-version-check
                     -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB)
elseif(JUMPBOARD_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(JUMPBOARD_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -O1)
endif()

# Compiles the target's sources of each folder as one unit. Most of a compiler's time goes on the
# headers and templates that they share. The price: a private name must be unique in its folder.
function(compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(core)
if(EMSCRIPTEN)
    add_subdirectory(wasm)
endif()

# For tests/core/transcode.cpp. iconv is a library of its own on macOS and beside conda's compilers.
if(NOT EMSCRIPTEN)
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
    find_library(ICONV iconv HINTS "${compiler_folder}/../lib")
endif()
set(iconv "$<$<BOOL:${ICONV}>:${ICONV}>")

if(JUMPBOARD_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests/core)
endif()
