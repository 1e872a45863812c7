# The kinds of target that the arcade, and a game maker's project, are made of.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers
                    -Wno-missing-designated-field-initializers -ffp-contract=off)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH ARCADE_ROOT)
set(ARCADE_NPM_BIN "${ARCADE_ROOT}/node_modules/.bin")
include_directories("${ARCADE_ROOT}")

if(NOT ARCADE_WASM)
  add_link_options(-fuse-ld=lld)
endif()

if(ARCADE_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_library(RAPIDCHECK rapidcheck REQUIRED)
  add_library(arcade_inherited_tests OBJECT "${ARCADE_ROOT}/engine/testing/inherited_test.cpp")
endif()

# arcade_library(<name> FOLDERS <folder>... [USES <target>...] [HOT <regex>])
#
# A static library of the folders' sources, which may include the headers of their own folders and
# of the targets that they use, and no others of the project. In WebAssembly, sources that match
# HOT are compiled for speed and the rest for size.
function(arcade_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HOT;BASE" "FOLDERS;USES")
  if(NOT arg_BASE)
    set(arg_BASE "${ARCADE_ROOT}")
  endif()
  set(files "")
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB found CONFIGURE_DEPENDS "${arg_BASE}/${folder}/*.cpp" "${arg_BASE}/${folder}/*.h")
    list(APPEND files ${found})
  endforeach()

  set(visible ${arg_FOLDERS})
  foreach(used IN LISTS arg_USES)
    if(TARGET ${used})
      get_property(folders TARGET ${used} PROPERTY ARCADE_VISIBLE)
      list(APPEND visible ${folders})
    endif()
  endforeach()
  _arcade_check_includes(${name} "${files}" "${visible}")

  # The empty source lets a folder hold headers alone.
  file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/empty.cpp" CONTENT "")
  add_library(${name} STATIC ${files} "${CMAKE_BINARY_DIR}/empty.cpp")
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${arg_BASE}>")
  target_link_libraries(${name} PUBLIC ${arg_USES})
  set_property(TARGET ${name} PROPERTY ARCADE_VISIBLE ${visible})
  if(ARCADE_WASM AND arg_HOT)
    list(FILTER files INCLUDE REGEX "${arg_HOT}")
    set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS -O2)
  endif()
endfunction()

function(_arcade_check_includes name files visible)
  foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include \".*/.*\"")
    foreach(line IN LISTS includes)
      string(REGEX REPLACE "^#include \"(.*)/[^/]*\".*" "\\1" folder "${line}")
      if(NOT folder IN_LIST visible)
        message(FATAL_ERROR "${file} includes from ${folder}/, which ${name} does not use")
      endif()
    endforeach()
  endforeach()
endfunction()

# arcade_test(<name> <glob> <library>...): one GoogleTest program, built by the target `tests`.
function(arcade_test name glob)
  file(GLOB sources CONFIGURE_DEPENDS "${glob}")
  if(NOT ARCADE_TESTS OR NOT sources)
    return()
  endif()
  if(NOT TARGET tests)
    add_custom_target(tests)
  endif()
  add_executable(${name} ${sources})
  # Test bodies are slow to optimise and quick to run.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gmock_main ${RAPIDCHECK})
  add_dependencies(tests ${name})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# arcade_module(<name> <output.wasm> <source or library>...): a checked WebAssembly 1.0 module.
function(arcade_module name output)
  set(sources ${ARGN})
  set(libraries ${ARGN})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(FILTER libraries EXCLUDE REGEX "\\.cpp$")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE arcade_runtime ${libraries})
  cmake_path(GET output PARENT_PATH folder)
  # wasm-opt is itself WebAssembly, and optimising it costs Node more than it saves.
  set(wasm_opt node --liftoff-only "${ARCADE_NPM_BIN}/wasm-opt")
  # Debian's C and C++ libraries use sign extension, which is later than 1.0.
  add_custom_command(
    OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}"
    COMMAND ${wasm_opt} $<TARGET_FILE:${name}> --signext-lowering
            --strip-target-features -o ${name}.lowered
    COMMAND ${wasm_opt} ${name}.lowered -mvp -Oz --low-memory-unused
            --zero-filled-memory --strip-debug --strip-producers -o "${output}"
    COMMAND wasm-validate --disable-mutable-globals --disable-saturating-float-to-int
            --disable-sign-extension --disable-simd --disable-multi-value --disable-bulk-memory
            --disable-reference-types "${output}"
    DEPENDS ${name})
  add_custom_target(${name}_wasm ALL DEPENDS "${output}")
endfunction()

# arcade_atlas(<target> <folder> <namespace> <texture> <output.png>): packs the folder's pictures,
# and lets the target include their names as "<namespace's last part>.h".
function(arcade_atlas target folder namespace texture output)
  string(REGEX REPLACE ".*::" "" stem "${namespace}")
  set(header "${CMAKE_BINARY_DIR}/generated/${target}/${stem}.h")
  file(GLOB pictures CONFIGURE_DEPENDS "${folder}/*.svg" "${folder}/*.png")
  add_custom_command(
    OUTPUT "${output}" "${header}"
    COMMAND node "${ARCADE_ROOT}/tools/atlas.js" ${namespace} ${texture} "${output}" "${header}"
            ${pictures}
    DEPENDS ${pictures} "${ARCADE_ROOT}/tools/atlas.js")
  target_sources(${target} PRIVATE "${header}")
  target_include_directories(${target} PUBLIC
                             "$<BUILD_INTERFACE:${CMAKE_BINARY_DIR}/generated/${target}>")
endfunction()

# arcade_bundle(<name> <entry> <output.js> [<esbuild flag>...]): one minified script.
function(arcade_bundle name entry output)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${ARCADE_ROOT}/hosts/*.ts" "*.ts" "*.tsx" "*.css")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${ARCADE_NPM_BIN}/esbuild" "${CMAKE_CURRENT_SOURCE_DIR}/${entry}" --bundle --minify
            --target=es2018 --log-level=warning "--outfile=${output}" ${ARGN}
    DEPENDS ${sources})
  add_custom_target(${name} ALL DEPENDS "${output}")
endfunction()

# arcade_program(<site>): `arcade`, with the games that were added and that folder inside it.
function(arcade_program site)
  # The site changes often, so only the linker sees it.
  set(source "${CMAKE_BINARY_DIR}/generated/embedded/site.cpp")
  add_custom_target(
    embed_site
    COMMAND node "${ARCADE_ROOT}/tools/embed.js" "${site}" "${source}"
    BYPRODUCTS "${source}")
  add_executable(arcade "${source}")
  add_dependencies(arcade embed_site)
  set_target_properties(arcade PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(arcade PRIVATE arcade_main arcade_games)
endfunction()
