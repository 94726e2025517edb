set(generated "${CMAKE_CURRENT_SOURCE_DIR}/generated")

function(add_module name library)
    add_executable(${name}_module bindings.cpp)
    target_link_libraries(${name}_module PRIVATE ${library} embind)
    # No eval and no file system, so that the module runs under a strict Content-Security-Policy.
    # api/module.ts copies the first memory, to recover from a trap, so that starts small.
    target_link_options(${name}_module PRIVATE
        -sMODULARIZE -sEXPORT_ES6 -sTEXTDECODER=2 -sINCOMING_MODULE_JS_API=[]
        -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
        -sINITIAL_HEAP=1MB -sEXPORTED_RUNTIME_METHODS=HEAPU8,stackSave,stackRestore)
    set_target_properties(${name}_module PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${generated}")
endfunction()

add_module(core jumpboard_core)
target_link_options(core_module PRIVATE -sENVIRONMENT=web,worker,node)

# The same core, built small for the page's first answer, once for each puzzle.
get_target_property(sources jumpboard_core SOURCES)
list(FILTER sources EXCLUDE REGEX "/(fast|hiding|hunt|lesson|mistakes|play|word_list)\\.cpp$|/(api|judge|crack|format|guess)/[^/]*$")
add_library(starter_core OBJECT ${sources} ../core/api/convert.cpp ../core/api/value.cpp)
target_include_directories(starter_core PUBLIC ../core)
compile_by_folder(starter_core)
set_target_properties(starter_core PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_definitions(starter_core PUBLIC JUMPBOARD_WITHOUT_FAST_CODE)
# -flto at link time would also have Emscripten build its libraries a second time.
target_compile_options(starter_core PUBLIC -Oz -flto)
target_link_options(starter_core PUBLIC -Oz -sMALLOC=emmalloc -sENVIRONMENT=worker)

file(GLOB puzzles CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/core/puzzles" "../core/puzzles/*")
foreach(puzzle ${puzzles})
    set(starter starter-${puzzle}_module)
    string(REPLACE "-" "_" namespace ${puzzle})
    add_module(starter-${puzzle} starter_core)
    # These depend on the catalog. As one unit, they compile several times faster.
    target_sources(${starter} PRIVATE
        ../core/api/cases.cpp ../core/api/lookup.cpp ../core/api/solving.cpp)
    set_target_properties(${starter} PROPERTIES UNITY_BUILD ON EXPORT_COMPILE_COMMANDS OFF)
    target_compile_definitions(${starter} PRIVATE JUMPBOARD_STARTER=${namespace})
    list(APPEND starters ${starter})
endforeach()

# A build-time program that prints the TypeScript types of everything that crosses the boundary.
add_executable(jumpboard_typescript typescript.cpp)
target_link_libraries(jumpboard_typescript PRIVATE jumpboard_core)
target_compile_options(jumpboard_typescript PRIVATE -O0)
# It calls no operation, so it needs no `transcode`.
target_link_options(jumpboard_typescript PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME
    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
set_target_properties(jumpboard_typescript PROPERTIES SUFFIX ".cjs")

add_custom_command(
    OUTPUT "${generated}/types.ts" "${generated}/core.d.ts"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${generated}"
    COMMAND jumpboard_typescript "${generated}/types.ts" "${generated}/core.d.ts"
    DEPENDS jumpboard_typescript)
add_custom_target(jumpboard_wasm ALL DEPENDS core_module ${starters} "${generated}/types.ts")
