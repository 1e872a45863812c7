# arcade_fuzzer(<name> <runs> <source or library>...): a libFuzzer program from sources that define
# what fuzz/fuzzer.h declares. It is the test fuzz_<name>_test, which starts from the seeds and from
# fuzz/findings/<name>/, and stops after <runs> inputs or, under the preset `fuzz`, ten minutes.
function(arcade_fuzzer name runs)
  set(target fuzz_${name}_test)
  set(sources ${ARGN})
  set(libraries ${ARGN})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(FILTER libraries EXCLUDE REGEX "\\.cpp$")
  add_executable(${target} ${sources})
  target_compile_options(${target} PRIVATE -O0 -fsanitize=fuzzer-no-link)
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${target} PRIVATE fuzz_start ${libraries})
  add_dependencies(fuzzers ${target})

  set(work "${CMAKE_BINARY_DIR}/fuzz/${name}")
  file(MAKE_DIRECTORY "${work}/corpus")
  file(GLOB findings CONFIGURE_DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/findings/${name}")
  if(ARCADE_FUZZ)
    set(limit -max_total_time=600 "${work}/corpus")
  else()
    # The libraries report no coverage here, so no seed would look worth keeping.
    set(limit -runs=${runs} -seed=1 -keep_seed=1)
  endif()
  add_test(NAME ${target} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
           COMMAND ${target} ${limit} "${work}/seeds" ${findings} -len_control=20
                   -dict=fuzz/extremes.dict -timeout=120 -print_final_stats=1 "-artifact_prefix=${work}/")
  set_tests_properties(${target} PROPERTIES ENVIRONMENT "ARCADE_FUZZ_SEEDS=${work}/seeds")
endfunction()

add_custom_target(fuzzers)
add_dependencies(tests fuzzers)
add_library(fuzz_start OBJECT start.cpp)
target_compile_options(fuzz_start PRIVATE -O0)

add_library(fuzz_replays STATIC replays.cpp)
target_compile_options(fuzz_replays PRIVATE -O0)
target_link_libraries(fuzz_replays PUBLIC arcade_headless)

arcade_fuzzer(replay 5000 replay.cpp fuzz_replays arcade_games)
arcade_fuzzer(positions 20000 positions.cpp arcade_games)
arcade_fuzzer(hints 2000 hints.cpp arcade_games)
if(TARGET gomoku_headless)
  arcade_fuzzer(gomocup 300 gomocup.cpp arcade_games)
endif()
include(shell.cmake)
arcade_fuzzer(saves 300 saves.cpp device.cpp ../engine/tests/fake_host.cpp fuzz_replays
              fuzz_cartridges arcade_games)
arcade_fuzzer(backup 20000 backup.cpp server_backup)
