# The engine as WebAssembly, for the offline site: engine.js and engine.wasm in the build folder.
# The target `scanner` adds scanner.js and scanner.wasm.

# The system's include folder also holds its C library, so only these are let through.
set(borrowed ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${borrowed})
redgrid_find_headers(headers)
foreach(header ${headers})
  cmake_path(GET header PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK ${folder} ${borrowed}/${name} SYMBOLIC)
endforeach()

# Left out: what no operation uses, and what needs CaDiCaL.
redgrid_sources(sources ${PROJECT_SOURCE_DIR}/src/redgrid)
list(FILTER sources EXCLUDE REGEX "/src/redgrid/(library|proof)/")
list(FILTER sources EXCLUDE REGEX "/search/sat\\.cpp$")

# A batch for each part, since two parts may give one name to different things.
foreach(source ${sources})
  string(REGEX REPLACE ".*/src/redgrid/([a-z]+)/.*" [[\1]] part ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${part})
endforeach()

# Scanning has a module of its own, and the browser decodes its pictures.
set(scan_sources ${sources})
list(FILTER sources EXCLUDE REGEX "/src/redgrid/(scan/|api/.*/scan\\.cpp$)")
list(REMOVE_ITEM scan_sources ${sources})
list(FILTER scan_sources EXCLUDE REGEX "/(scan/decode|operations/scan)\\.cpp$")

add_library(engine_parts OBJECT ${sources})
set_target_properties(engine_parts PROPERTIES POSITION_INDEPENDENT_CODE OFF UNITY_BUILD_MODE GROUP)
redgrid_add_catalogues(engine_parts)
target_include_directories(engine_parts PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_include_directories(engine_parts SYSTEM PUBLIC ${borrowed})
target_compile_definitions(engine_parts PUBLIC
  FMT_HEADER_ONLY EIGEN_DONT_VECTORIZE REDGRID_ISA=portable REDGRID_LANES=4 REDGRID_NO_SCANNING)
target_compile_options(engine_parts PUBLIC -fwasm-exceptions -msimd128)

# Builds `name`.js and `name`.wasm, with only as much of the engine as `entry` uses.
function(redgrid_module name entry)
  add_executable(${name} ${name}.cpp ${ARGN})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    POSITION_INDEPENDENT_CODE OFF
    UNITY_BUILD_MODE GROUP)
  target_link_libraries(${name} PRIVATE engine_parts)
  target_link_options(${name} PRIVATE
    -fwasm-exceptions -msimd128 --no-entry
    -O1 # Any higher runs wasm-opt over it all, which takes minutes.
    -Wl,--strip-all
    -sENVIRONMENT=worker -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
    -sTOTAL_STACK=5MB # Newer emscriptens give 64 KB, which is too little for the scanner.
    -sEXPORTED_FUNCTIONS=_${entry},_reply,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString)
endfunction()

redgrid_module(engine call)
redgrid_module(scanner scan_pixels ${scan_sources})
# Debian's emscripten turns inlining off unless it is asked for, and Eigen crawls without it.
target_compile_options(scanner PRIVATE -O2 -finline-functions)
