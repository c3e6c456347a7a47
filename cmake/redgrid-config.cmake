# What find_package(redgrid CONFIG) reads. It defines redgrid::redgrid.

include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(pugixml)
find_dependency(Threads)
find_dependency(ZLIB)
find_library(CADICAL_LIBRARY cadical)
if(NOT CADICAL_LIBRARY)
  set(redgrid_FOUND FALSE)
  set(redgrid_NOT_FOUND_MESSAGE "Redgrid needs the CaDiCaL library (on Debian, libcadical-dev).")
  return()
endif()

if(NOT TARGET redgrid::redgrid)
  include(${CMAKE_CURRENT_LIST_DIR}/redgrid-targets.cmake)
  target_link_libraries(redgrid::redgrid INTERFACE ${CADICAL_LIBRARY})
endif()
