# The Python package's native module. setup.py builds it for a wheel.

# Debian's Python modules belong to /usr/bin/python3, which need not be first on the path.
find_program(Python_EXECUTABLE python3 HINTS /usr/bin REQUIRED)
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python_add_library(redgrid_python MODULE WITH_SOABI native/module.cpp)
set_target_properties(redgrid_python PROPERTIES
  OUTPUT_NAME _engine
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/redgrid
  CXX_VISIBILITY_PRESET hidden)
target_link_libraries(redgrid_python PRIVATE redgrid_library pybind11::headers)
install(TARGETS redgrid_python DESTINATION redgrid COMPONENT python EXCLUDE_FROM_ALL)
redgrid_gather_licences(${CMAKE_CURRENT_BINARY_DIR}/licences.txt libcadical-dev pybind11-dev)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/licences.txt
  DESTINATION redgrid COMPONENT python EXCLUDE_FROM_ALL)

# The plain way is to compile the engine as position-independent code. But where GCC makes
# position-independent executables anyway, the module can take the very objects that the program
# does, and the engine is not compiled twice. Such objects expect all data in their own file. So the
# C++ runtime and fmt's data are linked in, and nothing else is exported.
#
# That short cut is taken only with the default flags, and cannot go wrong silently. A thread_local
# in the engine, or data of one more shared library, makes the linker say "recompile with -fPIC".
# CMAKE_POSITION_INDEPENDENT_CODE=ON then takes the plain way.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__PIE__ "" REDGRID_IS_PIE)
if(REDGRID_IS_PIE AND LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CXX_FLAGS
   AND NOT CMAKE_POSITION_INDEPENDENT_CODE)
  target_sources(redgrid_python PRIVATE native/runtime.cpp)
  target_link_options(redgrid_python PRIVATE -static-libstdc++ LINKER:--as-needed
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map)
else()
  get_target_property(members redgrid_archive REDGRID_MEMBERS)
  set_target_properties(${members} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

# With these links, the build folder can be put on PYTHONPATH.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/redgrid)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} redgrid/*.py)
foreach(file ${files})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${CMAKE_CURRENT_BINARY_DIR}/${file} SYMBOLIC)
endforeach()
