# The `redgrid` program.

find_package(CLI11 REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)

pkg_check_modules(LIBMD REQUIRED IMPORTED_TARGET libmd)
redgrid_sources(store_sources store)
add_library(redgrid_store STATIC ${store_sources})
target_link_libraries(redgrid_store PUBLIC redgrid_coach PRIVATE SQLiteCpp PkgConfig::LIBMD)

# Only the headers: print/libraries.hpp says why the libraries are not linked.
pkg_check_modules(PANGOCAIRO REQUIRED pangocairo>=1.44)
redgrid_sources(print_sources print)
add_library(redgrid_print STATIC ${print_sources})
target_include_directories(redgrid_print SYSTEM PRIVATE ${PANGOCAIRO_INCLUDE_DIRS})
target_link_libraries(redgrid_print PUBLIC redgrid_api PRIVATE ${CMAKE_DL_LIBS})

redgrid_sources(server_sources server)
add_library(redgrid_server STATIC ${server_sources})
target_link_libraries(redgrid_server
  PUBLIC redgrid_api redgrid_store
  PRIVATE redgrid_print Boost::headers ZLIB::ZLIB)
# Beast is slow to optimise, and the time goes into the engine and the kernel.
# GCC warns that ThreadSanitizer ignores Asio's fences, which can only make it stricter.
set_source_files_properties(server/connection.cpp server/server.cpp PROPERTIES
  COMPILE_OPTIONS "-O1;$<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>")

redgrid_sources(cli_sources cli)
add_executable(redgrid_program ${cli_sources})
set_target_properties(redgrid_program PROPERTIES
  OUTPUT_NAME redgrid
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(redgrid_program PRIVATE
  redgrid redgrid_print redgrid_server redgrid_web CLI11::CLI11 Boost::headers)
set_source_files_properties(cli/usage/arguments.cpp cli/commands/manual.cpp PROPERTIES
  COMPILE_DEFINITIONS REDGRID_VERSION="${PROJECT_VERSION}"
  COMPILE_OPTIONS -O1) # CLI11 is slow to optimise, and these run once
