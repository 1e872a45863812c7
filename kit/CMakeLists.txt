# The starter is linted and tested with the games, but is no part of the arcade's site or server.
arcade_add_game(starter "${CMAKE_CURRENT_SOURCE_DIR}/starter" name)
