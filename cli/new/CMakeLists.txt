arcade_library(arcade_new FOLDERS cli/new USES arcade_commands server_base)

# The program carries the starter, so that `arcade new` works wherever it is.
set(starter "${ARCADE_ROOT}/kit/starter")
file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE "${starter}" "${starter}/*")
list(FILTER paths EXCLUDE REGEX "^(build|data)/")
foreach(path IN LISTS paths)
  file(READ "${starter}/${path}" hex HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
  string(APPEND rows "      {\"${path}\", \"${escaped}\"sv},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${starter}/${path}")
endforeach()
configure_file(starter.cpp.in starter.cpp @ONLY)
target_sources(arcade_new PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/starter.cpp")
