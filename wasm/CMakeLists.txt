set(generated "${CMAKE_CURRENT_SOURCE_DIR}/generated")

add_executable(jumpboard_module bindings.cpp)
target_link_libraries(jumpboard_module PRIVATE jumpboard_core embind)
# No eval and no file system, so that the module runs under a strict Content-Security-Policy.
target_link_options(jumpboard_module PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
set_target_properties(jumpboard_module PROPERTIES
    OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY "${generated}")

# A build-time program that prints the TypeScript types of everything that crosses the boundary.
add_executable(jumpboard_typescript typescript.cpp)
target_link_libraries(jumpboard_typescript PRIVATE jumpboard_core)
target_compile_options(jumpboard_typescript PRIVATE -O0)
target_link_options(jumpboard_typescript PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME)
set_target_properties(jumpboard_typescript PROPERTIES SUFFIX ".cjs")

add_custom_command(
    OUTPUT "${generated}/types.ts" "${generated}/core.d.ts"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${generated}"
    COMMAND jumpboard_typescript "${generated}/types.ts" "${generated}/core.d.ts"
    DEPENDS jumpboard_typescript)
add_custom_target(jumpboard_wasm ALL DEPENDS jumpboard_module "${generated}/types.ts")
