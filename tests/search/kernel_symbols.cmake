# Fails if a kernel defines a function outside its own namespace. The linker could then give that
# copy to code that runs on a CPU without the kernel's instructions.

execute_process(COMMAND ${NM} --demangle --defined-only --extern-only ${OBJECT}
  OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " [TW] [^\n]*" functions "${symbols}")
if(NOT functions MATCHES "${NAME}::run")
  message(FATAL_ERROR "${OBJECT} is not the ${NAME} kernel")
endif()
list(FILTER functions EXCLUDE REGEX "lanes::${NAME}::|__clang_call_terminate")
if(functions)
  message(FATAL_ERROR "The ${NAME} kernel defines shared functions: ${functions}")
endif()
