# Code that is compiled in must travel with its licence. Debian keeps each in a known place.

# Writes to `file` the licences of the engine's libraries, and of any further packages named.
function(redgrid_gather_licences file)
  set(all "")
  foreach(package libeigen3-dev libfmt-dev nlohmann-json3-dev ${ARGN})
    set(text "See that project for its licence.\n")
    if(EXISTS /usr/share/doc/${package}/copyright)
      file(READ /usr/share/doc/${package}/copyright text)
    endif()
    string(APPEND all "==== ${package}\n\n${text}\n")
  endforeach()
  file(WRITE ${file} "${all}")
endfunction()
