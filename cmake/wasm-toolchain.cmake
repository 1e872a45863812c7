# Plain WebAssembly 1.0, so that one module serves every browser and WeChat.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
find_program(CMAKE_AR llvm-ar-19)
find_program(CMAKE_RANLIB llvm-ranlib-19)

set(CMAKE_CXX_FLAGS_INIT
    "-mcpu=mvp -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-c++-static-destructors -Oz -flto")
# With any -O but -O0 last, clang would run whichever wasm-opt is on PATH.
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-mexec-model=reactor -Wl,--stack-first,-z,stack-size=262144,--strip-debug -O0")

set(ARCADE_WASM TRUE)
