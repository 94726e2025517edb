function(add_core name)
    add_library(${name} STATIC)
    add_sources_by_folder(${name})
    target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

add_core(jumpboard_core)

if(EMSCRIPTEN)
    # See judge/tools.hpp.
    add_core(jumpboard_starter_core)
    target_compile_definitions(jumpboard_starter_core PUBLIC JUMPBOARD_STARTER)
    target_compile_options(jumpboard_starter_core PUBLIC -Oz)
    target_link_options(jumpboard_starter_core PUBLIC -Oz)
endif()
