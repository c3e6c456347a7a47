# Programs that the benchmarks run. They are built only when named.

add_executable(techniques_audit EXCLUDE_FROM_ALL techniques_audit.cpp)
set_target_properties(techniques_audit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(techniques_audit PRIVATE redgrid)
