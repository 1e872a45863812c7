arcade_bundle(web_player web/player.ts "${CMAKE_BINARY_DIR}/site/player.js")
configure_file(web/play.html "${CMAKE_BINARY_DIR}/site/play.html" COPYONLY)
