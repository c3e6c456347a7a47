# A project of its own. It uses an installed Redgrid, or with -DREDGRID_URL=... fetches one.

cmake_minimum_required(VERSION 3.25)
project(workbook LANGUAGES CXX)

if(REDGRID_URL)
  include(FetchContent)
  FetchContent_Declare(redgrid GIT_REPOSITORY ${REDGRID_URL} GIT_TAG main)
  FetchContent_MakeAvailable(redgrid)
else()
  find_package(redgrid 0.1 CONFIG REQUIRED)
endif()

add_executable(workbook workbook.cpp)
target_link_libraries(workbook PRIVATE redgrid::redgrid)
