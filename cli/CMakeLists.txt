arcade_library(arcade_commands FOLDERS cli/commands USES arcade_headless)
arcade_library(arcade_export FOLDERS cli/export USES arcade_commands server_site)

add_executable(arcade main.cpp)
target_compile_definitions(arcade PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")
# Parsing a command line needs no speed, and CLI11 is slow to optimise.
target_compile_options(arcade PRIVATE -O0)
target_link_libraries(arcade PRIVATE arcade_commands arcade_export arcade_games server_app arcade_site)
