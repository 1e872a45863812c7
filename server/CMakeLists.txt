find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(CURL REQUIRED)
find_package(PostgreSQL REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(spdlog REQUIRED)
find_package(ZLIB REQUIRED)
find_library(SODIUM sodium REQUIRED)
find_library(UTF8PROC utf8proc REQUIRED)

# server_library(<folder> <target or library>...)
function(server_library folder)
  arcade_library(server_${folder} FOLDERS server/${folder} USES ${ARGN})
endfunction()

# Plumbing, which knows nothing of the arcade.
server_library(base arcade_rules spdlog::spdlog ${SODIUM} ${UTF8PROC})
server_library(http server_base Boost::json ZLIB::ZLIB)
server_library(net server_http)
server_library(store server_base PostgreSQL::PostgreSQL SQLite::SQLite3)
server_library(ranks server_store)

# The site changes often, so it is a library of its own that only the linker sees.
server_library(embedded)
set(embedded "${CMAKE_BINARY_DIR}/generated/embedded/site.cpp")
add_custom_target(
  embed_site
  COMMAND node "${ARCADE_ROOT}/tools/embed.js" "${ARCADE_SITE}" "${embedded}"
  BYPRODUCTS "${embedded}")
add_library(arcade_site OBJECT "${embedded}")
add_dependencies(arcade_site embed_site)
set_target_properties(arcade_site PROPERTIES UNITY_BUILD OFF)

server_library(api server_http server_store)
server_library(games server_api server_embedded arcade_headless)
server_library(boards server_games server_ranks)
server_library(runs server_boards)
server_library(accounts server_runs)
server_library(comments server_accounts)
server_library(admin server_comments)
server_library(wechat server_accounts CURL::libcurl)
server_library(site server_runs)
server_library(app server_admin server_wechat server_site server_net)

arcade_test(server_test "tests/*.cpp" server_ranks)
