arcade_library(arcade_commands FOLDERS cli/commands USES arcade_headless)
arcade_library(arcade_export FOLDERS cli/export USES arcade_commands server_site)
add_subdirectory(new)

add_library(arcade_main OBJECT main.cpp)
target_compile_definitions(arcade_main PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")
# Parsing a command line needs no speed, and CLI11 is slow to optimise.
target_compile_options(arcade_main PRIVATE -O0)
target_link_libraries(arcade_main PUBLIC arcade_commands arcade_export arcade_new server_app)

arcade_program("${ARCADE_SITE}")
