# What `find_package(pocket-arcade)` reads in an installed kit. The kit is laid out as the source
# tree is, with built libraries in place of sources, so the same functions work in both.

if(NOT CMAKE_CXX_COMPILER)
  set(CMAKE_CXX_COMPILER clang++-19)
endif()
enable_language(CXX)
if(NOT "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^Clang 19\\.")
  message(FATAL_ERROR "Pocket Arcade's libraries need clang++-19, not ${CMAKE_CXX_COMPILER}. "
                      "Remove the build folder, and write `LANGUAGES NONE` in project().")
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(ARCADE_WASM)
  include("${CMAKE_CURRENT_LIST_DIR}/wasm-libraries.cmake")
else()
  option(ARCADE_TESTS "Build the game's tests" ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
  endif()
  include("${CMAKE_CURRENT_LIST_DIR}/server-dependencies.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/native-libraries.cmake")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/games.cmake")

# arcade_project(<id>): builds the game in this folder. The build folder gets `arcade`, a server
# that ranks it; `web` and `wechat`, its exports; `watch`; and the tests.
function(arcade_project id)
  arcade_add_game(${id} "${CMAKE_CURRENT_SOURCE_DIR}" name)
  if(ARCADE_WASM)
    file(COPY "${ARCADE_ROOT}/site" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}")
    return()
  endif()

  # A build has one compiler, so the player's half is this project again, built for WebAssembly.
  include(ExternalProject)
  set(wasm "${CMAKE_CURRENT_BINARY_DIR}/wasm")
  ExternalProject_Add(
    player
    SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}"
    BINARY_DIR "${wasm}"
    CMAKE_ARGS --log-level=warning "--toolchain=${ARCADE_ROOT}/cmake/wasm-toolchain.cmake"
               "-Dpocket-arcade_DIR=${pocket-arcade_DIR}" -DCMAKE_BUILD_TYPE=
    BUILD_ALWAYS ON
    INSTALL_COMMAND "")

  _arcade_game_list(arcade_games ${name})
  arcade_program("${wasm}/site")
  add_dependencies(embed_site player)
  foreach(host IN ITEMS web wechat)
    add_custom_target(export_${host} ALL COMMAND arcade export ${host} --out ${host})
  endforeach()

  if(ARCADE_TESTS)
    add_test(NAME native_and_webassembly_agree
             COMMAND node "${ARCADE_ROOT}/tools/lockstep.js" $<TARGET_FILE:arcade> ${id}
                     "${wasm}/site/games/${id}/game.wasm" 20)
  endif()
  configure_file("${ARCADE_ROOT}/cmake/watch.in" watch @ONLY
                 FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()
