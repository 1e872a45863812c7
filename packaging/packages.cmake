# CPack's settings: a .deb for each component, and one tarball of both.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME pocket-arcade)
set(CPACK_PACKAGE_CONTACT "Pocket Arcade")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Small games with scores verified by replay")
set(CPACK_PACKAGE_FILE_NAME pocket-arcade-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)

set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME pocket-arcade)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION "The server, with the portal and the games inside it.")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SHLIBDEPS ON)
# For WeChat's API, and for --time-zone.
set(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS "ca-certificates, tzdata")

# A game is built with the packages that the arcade is, which ./dev lists.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS dev)
file(READ dev script)
string(REGEX MATCH "build_packages=\\(([^)]*)" listed "${script}")
separate_arguments(depends UNIX_COMMAND "${CMAKE_MATCH_1}")
list(REMOVE_ITEM depends ccache git libcli11-dev)
list(APPEND depends libgmock-dev libgtest-dev librapidcheck-dev "nodejs (>= 18)"
     "pocket-arcade (= ${PROJECT_VERSION})")
list(JOIN depends ", " CPACK_DEBIAN_KIT_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_KIT_PACKAGE_NAME pocket-arcade-dev)
set(CPACK_DEBIAN_KIT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_KIT_DESCRIPTION "The engine and tools that build a game from `arcade new`.")

include(CPack)
