# The engine as WebAssembly, for the offline site: engine.js and engine.wasm in the build folder.

# The system's include folder also holds its C library, so only these are let through.
set(borrowed ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${borrowed})
foreach(header fmt/core.h nlohmann/json.hpp Eigen/Core)
  cmake_path(GET header PARENT_PATH folder)
  find_path(REDGRID_${folder}_HEADERS ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/include /usr/local/include /opt/homebrew/include PATH_SUFFIXES eigen3)
  file(CREATE_LINK ${REDGRID_${folder}_HEADERS}/${folder} ${borrowed}/${folder} SYMBOLIC)
endforeach()

# Left out: what no operation uses, and what needs CaDiCaL or pugixml.
redgrid_sources(sources ${PROJECT_SOURCE_DIR}/src/redgrid)
list(FILTER sources EXCLUDE REGEX "/src/redgrid/(library|proof)/")
list(FILTER sources EXCLUDE REGEX "/(search/sat|formats/opensudoku)\\.cpp$")
list(APPEND sources ${PROJECT_SOURCE_DIR}/src/redgrid/experiments/red_network.cpp) # For the Lab.

add_executable(engine engine.cpp ${sources})
set_target_properties(engine PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  CXX_COMPILER_LAUNCHER "") # ccache passes over whatever has a precompiled header
target_include_directories(engine PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(engine SYSTEM PRIVATE ${borrowed})
target_compile_definitions(engine PRIVATE
  FMT_HEADER_ONLY EIGEN_DONT_VECTORIZE REDGRID_ISA=portable REDGRID_LANES=4)
target_compile_options(engine PRIVATE -fwasm-exceptions -msimd128)
target_precompile_headers(engine PRIVATE
  <algorithm> <chrono> <functional> <optional> <span> <vector> <fmt/format.h> <nlohmann/json.hpp>)
target_link_options(engine PRIVATE
  -fwasm-exceptions -msimd128 --no-entry
  -O1 # Any higher runs wasm-opt over it all, which takes minutes.
  -Wl,--strip-all
  -sENVIRONMENT=worker -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_call,_reply,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString)
