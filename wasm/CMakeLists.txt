set(generated "${CMAKE_CURRENT_SOURCE_DIR}/generated")

function(add_module name library)
    add_executable(${name}_module bindings.cpp)
    target_link_libraries(${name}_module PRIVATE ${library} embind)
    # No eval and no file system, so that the module runs under a strict Content-Security-Policy.
    target_link_options(${name}_module PRIVATE
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node
        -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
    set_target_properties(${name}_module PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${generated}")
endfunction()

add_module(core jumpboard_core)
add_module(starter jumpboard_starter_core)

# A build-time program that prints the TypeScript types of everything that crosses the boundary.
add_executable(jumpboard_typescript typescript.cpp)
target_link_libraries(jumpboard_typescript PRIVATE jumpboard_core)
target_compile_options(jumpboard_typescript PRIVATE -O0)
target_link_options(jumpboard_typescript PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME)
set_target_properties(jumpboard_typescript PROPERTIES SUFFIX ".cjs")

add_custom_command(
    OUTPUT "${generated}/types.ts" "${generated}/core.d.ts" "${generated}/starter.d.ts"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${generated}"
    COMMAND jumpboard_typescript "${generated}/types.ts" "${generated}/core.d.ts"
    COMMAND "${CMAKE_COMMAND}" -E copy "${generated}/core.d.ts" "${generated}/starter.d.ts"
    DEPENDS jumpboard_typescript)
add_custom_target(jumpboard_wasm ALL DEPENDS core_module starter_module "${generated}/types.ts")
