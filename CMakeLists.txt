cmake_minimum_required(VERSION 3.25)
project(redgrid VERSION 0.1.0 DESCRIPTION "A Sudoku engine and coach" LANGUAGES CXX)

option(REDGRID_PROGRAM "Build the redgrid program, not only the library" ${PROJECT_IS_TOP_LEVEL})
option(REDGRID_TESTS "Build the tests" OFF)
option(REDGRID_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/compiler.cmake)

add_subdirectory(src/redgrid)
if(REDGRID_PROGRAM)
  add_subdirectory(src/app)
endif()
if(REDGRID_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
