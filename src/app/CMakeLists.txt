# The `redgrid` program.

# It finds the libraries that it was built with, wherever they are, also once it is installed.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(PkgConfig REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)

pkg_check_modules(LIBMD REQUIRED IMPORTED_TARGET libmd)
redgrid_sources(store_sources store)
add_library(redgrid_store STATIC ${store_sources})
target_link_libraries(redgrid_store PUBLIC redgrid_coach PRIVATE SQLiteCpp PkgConfig::LIBMD)

# print/typesetter.hpp says why this is a plug-in.
pkg_check_modules(PANGOCAIRO REQUIRED IMPORTED_TARGET pangocairo>=1.44 fontconfig libturbojpeg)
redgrid_sources(cairo_sources print/cairo)
add_library(redgrid_cairo MODULE ${cairo_sources})
set_target_properties(redgrid_cairo PROPERTIES
  OUTPUT_NAME redgrid-cairo
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/plug-ins)
target_link_libraries(redgrid_cairo PRIVATE
  redgrid_draw PkgConfig::PANGOCAIRO ZLIB::ZLIB ${CMAKE_DL_LIBS})

redgrid_sources(print_sources print)
list(REMOVE_ITEM print_sources ${cairo_sources})
add_library(redgrid_print STATIC ${print_sources})
target_link_libraries(redgrid_print PUBLIC redgrid_api PRIVATE Boost::headers ${CMAKE_DL_LIBS})
# As headers alone, so that no command has one more library to load.
find_path(REDGRID_TOML toml++/toml.h REQUIRED)
target_include_directories(redgrid_print SYSTEM PRIVATE ${REDGRID_TOML})
# Asked whether a letter such as é is a space, toml++ takes a branch that it calls unreachable. The
# branches that a compiler may take instead all say no, rightly, and the tests check that.
set_source_files_properties(print/book_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -fno-sanitize=unreachable)
add_dependencies(redgrid_print redgrid_cairo)
# An RPATH, unlike the newer RUNPATH, also leads to the libraries' own libraries.
target_link_options(redgrid_print INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--disable-new-dtags>)

redgrid_sources(classes_sources classes)
add_library(redgrid_classes STATIC ${classes_sources})
target_link_libraries(redgrid_classes PUBLIC redgrid_print redgrid_store)

redgrid_sources(server_sources server)
add_library(redgrid_server STATIC ${server_sources})
target_link_libraries(redgrid_server
  PUBLIC redgrid_api redgrid_store
  PRIVATE redgrid_classes Boost::url ZLIB::ZLIB)
# GCC warns that ThreadSanitizer ignores Asio's fences, which can only make it stricter.
target_compile_options(redgrid_server PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)

# These are slow to optimise, and their time goes into the engine, the libraries and the kernel.
foreach(part store print cairo classes server)
  target_compile_options(redgrid_${part} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

redgrid_sources(cli_sources cli)
add_executable(redgrid_program ${cli_sources})
set_target_properties(redgrid_program PROPERTIES
  OUTPUT_NAME redgrid
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(redgrid_program PRIVATE
  redgrid redgrid_print redgrid_server redgrid_web Boost::headers)
target_compile_definitions(redgrid_program PRIVATE REDGRID_VERSION="${PROJECT_VERSION}")
