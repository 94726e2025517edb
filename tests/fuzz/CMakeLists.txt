add_executable(catalog_fuzzer catalog_fuzzer.cpp ../core/transcode.cpp)
target_link_libraries(catalog_fuzzer PRIVATE jumpboard_core ${iconv})
target_include_directories(catalog_fuzzer PRIVATE ../core)
target_link_options(catalog_fuzzer PRIVATE -fsanitize=fuzzer)
