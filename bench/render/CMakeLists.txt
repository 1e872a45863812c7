# Part of every build, since a test holds its size to a budget.
arcade_module(sprites "${CMAKE_CURRENT_BINARY_DIR}/sprites.wasm" scenes/ours.cpp
              "${ARCADE_ROOT}/engine/wasm/window.cpp" arcade_scene)
set_source_files_properties(scenes/ours.cpp PROPERTIES COMPILE_OPTIONS -O2)
