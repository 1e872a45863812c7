arcade_module(physics_bench "${CMAKE_CURRENT_BINARY_DIR}/discs.wasm" module.cpp arcade_rules)
