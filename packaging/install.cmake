# What is installed, as two components: `runtime` serves the arcade, and `kit` builds new games.
# Installing the native build installs the WebAssembly build's share too.

set(kit lib/pocket-arcade)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME kit)

# Installs these libraries and all of ours that they use, for <half>-libraries.cmake to import.
function(install_libraries half)
  set(waiting ${ARGN})
  set(libraries "")
  while(waiting)
    list(POP_FRONT waiting library)
    if(NOT TARGET ${library} OR library IN_LIST libraries)
      continue()
    endif()
    get_property(foreign TARGET ${library} PROPERTY IMPORTED)
    if(NOT foreign)
      get_property(used TARGET ${library} PROPERTY LINK_LIBRARIES)
      list(APPEND libraries ${library})
      list(APPEND waiting ${used})
    endif()
  endwhile()
  set_property(TARGET ${libraries} PROPERTY EXPORT_PROPERTIES ARCADE_VISIBLE)
  install(TARGETS ${libraries} EXPORT ${half}-libraries DESTINATION ${kit}/${half})
  install(EXPORT ${half}-libraries DESTINATION ${kit}/cmake)
endfunction()

if(ARCADE_WASM)
  install_libraries(wasm arcade_runtime arcade_window arcade_game_exports)
  install(FILES "${CMAKE_BINARY_DIR}/generated/arcade_ui/kit.h" DESTINATION ${kit})
  install(DIRECTORY "${CMAKE_BINARY_DIR}/site" DESTINATION ${kit} REGEX "/site/games$" EXCLUDE)
  return()
endif()

install(TARGETS arcade DESTINATION bin COMPONENT runtime)
install(FILES packaging/arcade.service DESTINATION lib/systemd/system COMPONENT runtime)
install(DIRECTORY docs/ DESTINATION share/doc/pocket-arcade COMPONENT runtime)
install(FILES packaging/nginx.conf DESTINATION share/doc/pocket-arcade COMPONENT runtime)
install(FILES LICENSE RENAME copyright DESTINATION share/doc/pocket-arcade COMPONENT runtime)

install_libraries(native arcade_main)
cmake_path(GET ARCADE_SITE PARENT_PATH wasm_build)
install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" --install \"${wasm_build}\"
                              --prefix \"\${CMAKE_INSTALL_PREFIX}\"
                              OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY engine DESTINATION ${kit} FILES_MATCHING PATTERN *.h PATTERN inherited_test.cpp
        PATTERN tests EXCLUDE PATTERN art EXCLUDE)
install(FILES server/embedded/files.h DESTINATION ${kit}/server/embedded)
install(DIRECTORY cmake tools DESTINATION ${kit} PATTERN tidy.js EXCLUDE)
install(FILES package.json DESTINATION ${kit})
# Debian's wasm-opt is too old to lower sign extension.
install(PROGRAMS node_modules/binaryen/bin/wasm-opt DESTINATION ${kit}/node_modules/.bin)
install(FILES node_modules/binaryen/bin/package.json node_modules/binaryen/LICENSE
        DESTINATION ${kit}/node_modules/.bin)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(pocket-arcade-config-version.cmake COMPATIBILITY SameMinorVersion
                                 ARCH_INDEPENDENT)
install(FILES "${CMAKE_BINARY_DIR}/pocket-arcade-config-version.cmake" DESTINATION ${kit}/cmake)

include("${CMAKE_CURRENT_LIST_DIR}/packages.cmake")
