# Finds the games and builds each from the parts of its folder. docs/engine.md names those parts.

# Each folder of `parent` that ARCADE_GAMES allows, and natively their list as `arcade_games`.
function(arcade_add_games parent)
  file(GLOB found CONFIGURE_DEPENDS RELATIVE "${parent}" "${parent}/*/rules/rules.h")
  list(TRANSFORM found REPLACE "/.*" "")
  set(names "")
  foreach(id IN LISTS found)
    if(ARCADE_GAMES AND NOT id IN_LIST ARCADE_GAMES)
      file(REMOVE_RECURSE "${CMAKE_BINARY_DIR}/site/games/${id}")
      continue()
    endif()
    arcade_add_game(${id} "${parent}/${id}" name)
    list(APPEND names ${name})
  endforeach()

  if(NOT ARCADE_WASM)
    _arcade_game_list(arcade_games ${names})
  endif()
endfunction()

# Sets `name_variable` to the game's namespace, which is also the stem of its targets.
function(arcade_add_game id folder name_variable)
  file(READ "${folder}/rules/rules.h" rules)
  if(NOT rules MATCHES "namespace arcade::([A-Za-z0-9_]+) {")
    message(FATAL_ERROR "${folder}/rules/rules.h must open a namespace such as arcade::lamps")
  endif()
  set(name ${CMAKE_MATCH_1})
  set(${name_variable} ${name} PARENT_SCOPE)

  arcade_library(${name}_rules BASE "${folder}" FOLDERS rules opponent USES arcade_rules
                 HOT "/opponent/[^/]*$")
  if(ARCADE_WASM)
    _arcade_game_for_players(${id} ${name} "${folder}")
  else()
    _arcade_game_without_screen(${name} "${folder}")
  endif()
endfunction()

function(_arcade_game_for_players id name folder)
  set(site "${CMAKE_CURRENT_BINARY_DIR}/site/games/${id}")
  file(GLOB adviser CONFIGURE_DEPENDS "${folder}/hint/adviser.h")
  set(hints "")
  if(adviser)
    set(hints ${name}_hint)
    arcade_library(${hints} BASE "${folder}" FOLDERS hint USES ${name}_rules HOT ".")
    set(entry "${CMAKE_BINARY_DIR}/generated/${name}_hint.cpp")
    configure_file("${ARCADE_ROOT}/cmake/hint_module.cpp.in" "${entry}" @ONLY)
    arcade_module(${name}_adviser "${site}/hint.wasm" "${entry}" ${hints})
  endif()

  # The view takes only the types of question and answer from the hints, so none of them is linked.
  arcade_library(${name}_view BASE "${folder}" FOLDERS view USES ${name}_rules ${hints} arcade_shell)
  arcade_atlas(${name}_view "${folder}/art" arcade::${name}::art 2 "${site}/art.png")
  file(GLOB pictures CONFIGURE_DEPENDS "${folder}/art/*.svg" "${folder}/art/*.png")
  add_custom_command(
    OUTPUT "${site}/cover.png" "${site}/thumbnail.png"
    COMMAND node "${ARCADE_ROOT}/tools/cover.js" "${site}" "${folder}/cover.svg" ${pictures}
    DEPENDS "${folder}/cover.svg" ${pictures} "${ARCADE_ROOT}/tools/cover.js")
  add_custom_target(${name}_cover ALL DEPENDS "${site}/cover.png")

  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/files/*")
  foreach(file IN LISTS files)
    configure_file("${folder}/${file}" "${site}/${file}" COPYONLY)
  endforeach()

  file(GLOB view CONFIGURE_DEPENDS "${folder}/view/view.h")
  if(view)
    set(entry "${CMAKE_BINARY_DIR}/generated/${name}_module.cpp")
    configure_file("${ARCADE_ROOT}/cmake/game_module.cpp.in" "${entry}" @ONLY)
    target_sources(${name}_view PRIVATE "${entry}")
    arcade_module(${name} "${site}/game.wasm" "${CMAKE_BINARY_DIR}/empty.cpp" arcade_window
                  arcade_game_exports ${name}_view)
  endif()
endfunction()

function(_arcade_game_without_screen name folder)
  arcade_library(${name}_headless BASE "${folder}" FOLDERS headless hint
                 USES ${name}_rules arcade_headless)
  file(GLOB has_notation CONFIGURE_DEPENDS "${folder}/headless/notation.h")
  set(entry "${CMAKE_BINARY_DIR}/generated/${name}_game.cpp")
  configure_file("${ARCADE_ROOT}/cmake/game_headless.cpp.in" "${entry}" @ONLY)
  target_sources(${name}_headless PRIVATE "${entry}")

  # Programs that tune a game. Each is built only when asked for, as <game>_<file>.
  file(GLOB tools CONFIGURE_DEPENDS "${folder}/tools/*.cpp")
  foreach(source IN LISTS tools)
    cmake_path(GET source STEM tool)
    add_executable(${name}_${tool} EXCLUDE_FROM_ALL "${source}")
    target_link_libraries(${name}_${tool} PRIVATE ${name}_headless)
  endforeach()

  if(ARCADE_TESTS)
    _arcade_game_list(${name}_alone ${name})
    arcade_test(${name}_test "${folder}/tests/*.cpp" arcade_inherited_tests ${name}_alone)
    if(NOT TARGET ${name}_test)
      message(FATAL_ERROR "${folder}/tests has no C++ test")
    endif()
    set_property(TEST ${name}_test PROPERTY WORKING_DIRECTORY "${folder}")
  endif()
endfunction()

# A library that defines `all_games` as the games named.
function(_arcade_game_list target)
  foreach(name IN LISTS ARGN)
    string(APPEND declarations "namespace ${name} { extern const Game game; }\n")
    string(APPEND addresses "&${name}::game, ")
  endforeach()
  set(source "${CMAKE_BINARY_DIR}/generated/${target}.cpp")
  configure_file("${ARCADE_ROOT}/cmake/game_list.cpp.in" "${source}" @ONLY)
  add_library(${target} OBJECT "${source}")
  list(TRANSFORM ARGN APPEND _headless OUTPUT_VARIABLE libraries)
  target_link_libraries(${target} PUBLIC ${libraries})
endfunction()
