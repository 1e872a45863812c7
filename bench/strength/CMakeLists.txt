# strength_<id> is <id>.cpp with that game's rules, bot and hints. None is in the default build:
#
#   cmake --build build/native --target strength_2048 && build/bin/strength_2048

file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program STEM id)
  string(REGEX REPLACE "^([0-9].*)" "game_\\1" name "${id}")
  if(TARGET ${name}_headless)
    add_executable(strength_${id} "${program}")
    # The game's own library first, so that "rules/rules.h" is its own.
    target_link_libraries(strength_${id} PRIVATE ${name}_headless arcade_games)
  endif()
endforeach()
