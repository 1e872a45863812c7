# The shell and the games' views, which otherwise run only as WebAssembly, as `fuzz_cartridges`.

arcade_library(fuzz_shell FOLDERS engine/ui engine/assets engine/app engine/shell USES arcade_scene)
arcade_atlas(fuzz_shell "${ARCADE_ROOT}/engine/ui/art" arcade::kit 1
             "${CMAKE_CURRENT_BINARY_DIR}/ui.png")

# Views are slow to compile, so the short run has only those of refereed games, which draw the
# actions that a save holds before any rule has checked them.
set(views "")
file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/games/*/view/view.h")
foreach(header IN LISTS headers)
  string(REGEX REPLACE "/view/view.h$" "" folder "${header}")
  cmake_path(GET folder FILENAME id)
  string(REPLACE "-" "_" name "${id}")
  string(REGEX REPLACE "^([0-9].*)" "game_\\1" name "${name}")
  file(STRINGS "${header}" refereed REGEX "public SeenView")
  if(NOT TARGET ${name}_headless OR NOT (ARCADE_FUZZ OR refereed OR ARCADE_GAMES))
    continue()
  endif()
  set(view fuzz_${name}_view)
  arcade_library(${view} BASE "${folder}" FOLDERS view USES ${name}_headless fuzz_shell)
  arcade_atlas(${view} "${folder}/art" arcade::${name}::art 2 "${CMAKE_CURRENT_BINARY_DIR}/${id}.png")
  file(CONFIGURE OUTPUT ${name}.cpp @ONLY CONTENT [[
#include "engine/shell/cartridge.h"
#include "view/view.h"
namespace arcade { const Cartridge* @name@_cartridge() { return &cartridge_of<@name@::View>; } }
]])
  target_sources(${view} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  list(APPEND views ${view})
  string(APPEND declarations "const Cartridge* ${name}_cartridge();\n")
  string(APPEND calls "${name}_cartridge(), ")
endforeach()

file(CONFIGURE OUTPUT cartridges.cpp @ONLY CONTENT [[
#include <vector>
namespace arcade {
struct Cartridge;
@declarations@
std::vector<const Cartridge*> all_cartridges() { return {@calls@}; }
}
]])
add_library(fuzz_cartridges STATIC "${CMAKE_CURRENT_BINARY_DIR}/cartridges.cpp")
target_link_libraries(fuzz_cartridges PRIVATE ${views})

# clang-tidy reads these sources in the WebAssembly build.
set_target_properties(fuzz_shell ${views} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
if(NOT ARCADE_FUZZ)
  set_property(TARGET fuzz_shell ${views} APPEND PROPERTY COMPILE_OPTIONS -O0)
endif()
