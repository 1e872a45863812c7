# What rules may use. The server links this and never a view.
arcade_library(arcade_rules FOLDERS engine/core engine/match engine/physics HOT "/physics/[^/]*$")

if(ARCADE_WASM OR ARCADE_TESTS)
  arcade_library(arcade_scene FOLDERS engine/host engine/render engine/input engine/audio engine/scene
                 USES arcade_rules HOT "/(painter|node|synth|dirty_rects)\\.cpp$")
endif()

if(ARCADE_WASM)
  add_library(arcade_runtime OBJECT wasm/runtime.cpp)
  target_compile_options(arcade_runtime PRIVATE -fno-lto)
  arcade_library(arcade_ui FOLDERS engine/ui engine/assets USES arcade_scene)
  arcade_atlas(arcade_ui "${CMAKE_CURRENT_SOURCE_DIR}/ui/art" arcade::kit 1
               "${CMAKE_BINARY_DIR}/site/ui.png")
  arcade_library(arcade_app FOLDERS engine/app USES arcade_ui)
  arcade_library(arcade_shell FOLDERS engine/shell USES arcade_app)
  arcade_library(arcade_lobby FOLDERS engine/lobby USES arcade_app)

  # Objects, since nothing but the host refers to a module's exports.
  add_library(arcade_window OBJECT wasm/window.cpp wasm/app_exports.cpp)
  add_library(arcade_game_exports OBJECT wasm/game_exports.cpp)
  target_link_libraries(arcade_window PRIVATE arcade_app)
  target_link_libraries(arcade_game_exports PRIVATE arcade_shell)
  arcade_module(lobby "${CMAKE_BINARY_DIR}/site/wechat/lobby.wasm" "${CMAKE_BINARY_DIR}/empty.cpp"
                arcade_window arcade_lobby)
else()
  arcade_library(arcade_headless FOLDERS engine/headless USES arcade_rules)
endif()

if(ARCADE_TESTS)
  arcade_test(engine_test "tests/*.cpp" arcade_headless arcade_scene)
  # The linker drops what would need the rest of a host, or a list of games.
  target_compile_options(arcade_scene PRIVATE -ffunction-sections)
  target_compile_options(arcade_headless PRIVATE -ffunction-sections)
  target_link_options(engine_test PRIVATE -Wl,--gc-sections)
  arcade_test(physics_test "physics/tests/*.cpp" arcade_rules)
endif()
