cmake_minimum_required(VERSION 3.25)
project(pocket_arcade VERSION 0.1.0 LANGUAGES CXX)

option(ARCADE_TESTS "Build the C++ tests" OFF)
set(ARCADE_GAMES "" CACHE STRING "The ids of the games to build, or nothing for all")
set(ARCADE_SITE "${PROJECT_SOURCE_DIR}/build/wasm/site" CACHE PATH "What browsers download")

include(cmake/targets.cmake)
include(cmake/games.cmake)

add_subdirectory(engine)
arcade_add_games("${PROJECT_SOURCE_DIR}/games")
add_subdirectory(kit EXCLUDE_FROM_ALL)

if(ARCADE_WASM)
  add_subdirectory(hosts)
  add_subdirectory(portal)
  add_subdirectory(bench/physics EXCLUDE_FROM_ALL)
else()
  add_subdirectory(server)
  add_subdirectory(cli)
  add_subdirectory(bench/strength EXCLUDE_FROM_ALL)
  add_subdirectory(bench/verify EXCLUDE_FROM_ALL)
  if(ARCADE_TESTS)
    add_subdirectory(fuzz)
  endif()
endif()

include(packaging/install.cmake)
