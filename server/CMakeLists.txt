include("${ARCADE_ROOT}/cmake/server-dependencies.cmake")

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
server_library(backup server_store ZLIB::ZLIB)

server_library(embedded)
server_library(api server_http server_store)
server_library(games server_api server_embedded arcade_headless)
server_library(boards server_games server_ranks)
server_library(runs server_boards)
server_library(accounts server_runs)
server_library(comments server_accounts)
server_library(admin server_comments)
server_library(wechat server_accounts CURL::libcurl)
server_library(site server_runs)
server_library(metrics server_net server_store)
server_library(app server_admin server_wechat server_site server_metrics server_backup)

arcade_test(server_test "tests/*.cpp" server_ranks server_backup)
