# The `redgrid` program.

find_package(CLI11 REQUIRED)

redgrid_sources(cli_sources cli)
add_executable(redgrid_program ${cli_sources})
set_target_properties(redgrid_program PROPERTIES
  OUTPUT_NAME redgrid
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(redgrid_program PRIVATE redgrid CLI11::CLI11)
set_source_files_properties(cli/main.cpp PROPERTIES
  COMPILE_DEFINITIONS REDGRID_VERSION="${PROJECT_VERSION}"
  COMPILE_OPTIONS -O1) # CLI11 is slow to optimise and runs once
