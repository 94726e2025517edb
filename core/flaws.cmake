# Makes the wrong programs that Watch plays. Each entry of a puzzle's flaws.json replaces a few lines
# of a taught header. The changed copy is compiled in the namespace flawed::ID, with its lines
# numbered from 1, and the page makes the same replacement in the text that it shows.

# Joins a flaw's list of lines, with a line break on both sides so that only whole lines match.
function(flaw_lines result flaw key)
    string(JSON count LENGTH "${flaw}" ${key})
    math(EXPR last "${count} - 1")
    set(text "\n")
    foreach(index RANGE ${last})
        string(JSON line GET "${flaw}" ${key} ${index})
        string(APPEND text "${line}\n")
    endforeach()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(flawed_header result folder flaw)
    string(JSON mistake GET "${flaw}" mistake)
    string(JSON file GET "${flaw}" file)
    flaw_lines(taught "${flaw}" replace)
    flaw_lines(wrong "${flaw}" with)
    file(READ "${folder}/${file}" header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${file}")

    string(FIND "${header}" "${taught}" first)
    string(FIND "${header}" "${taught}" last REVERSE)
    if(first EQUAL -1 OR NOT first EQUAL last)
        message(FATAL_ERROR "The lines that ${mistake} replaces must be in ${folder}/${file} once.")
    endif()
    string(REPLACE "${taught}" "${wrong}" header "${header}")

    string(MAKE_C_IDENTIFIER ${mistake} name)
    string(REGEX REPLACE "(namespace jumpboard::[a-z_]+)" "\\1::flawed::${name}" header "${header}")
    # Only the taught header solves the puzzle. This function is its last, so no line moves.
    string(REGEX REPLACE "inline [^\n]* Puzzle::solve[^\n]*\n[^\n]*\n}\n" "" header "${header}")
    set(${result} "#line 1\n${header}" PARENT_SCOPE)
endfunction()

# Writes <flawed/PUZZLE.hpp> for each puzzle, with all of its wrong programs.
function(add_flawed_headers target)
    set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
    target_include_directories(${target} PRIVATE "${generated}")

    file(GLOB lists CONFIGURE_DEPENDS "puzzles/*/flaws.json")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lists})
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        cmake_path(GET folder FILENAME puzzle)
        file(READ "${list}" flaws)
        string(JSON count LENGTH "${flaws}")
        math(EXPR last "${count} - 1")

        set(programs "")
        foreach(index RANGE ${last})
            string(JSON flaw GET "${flaws}" ${index})
            flawed_header(program "${folder}" "${flaw}")
            string(APPEND programs "${program}")
        endforeach()
        file(CONFIGURE OUTPUT "${generated}/flawed/${puzzle}.hpp" CONTENT "@programs@" @ONLY)
    endforeach()
endfunction()
