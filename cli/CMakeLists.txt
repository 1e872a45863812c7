arcade_library(arcade_commands FOLDERS cli/commands USES arcade_headless)
arcade_library(arcade_export FOLDERS cli/export USES arcade_commands server_site)
add_subdirectory(new)

add_library(arcade_main OBJECT main.cpp)
target_compile_definitions(arcade_main PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise. Not -O0: the whole program links this file's copy of std::string.
target_compile_options(arcade_main PRIVATE -O1)
target_link_libraries(arcade_main PUBLIC arcade_commands arcade_export arcade_new server_app)

arcade_program("${ARCADE_SITE}")
