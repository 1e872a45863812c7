arcade_bundle(web_player web/player.ts "${CMAKE_BINARY_DIR}/site/player.js")
configure_file(web/play.html "${CMAKE_BINARY_DIR}/site/play.html" COPYONLY)

arcade_bundle(wechat_game wechat/main.ts "${CMAKE_BINARY_DIR}/site/wechat/game.js")
arcade_bundle(wechat_friends wechat/friends/main.ts "${CMAKE_BINARY_DIR}/site/wechat/friends.js")
