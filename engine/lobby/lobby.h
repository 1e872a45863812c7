#pragma once

#include "engine/app/app.h"

namespace arcade {

/// The way into the games where there is no portal: their covers, and a bar while one downloads.
/// The launch lists `games` as `{id, en, zh}`, and may name one to `open` at once.
class Lobby : public App {
 public:
  Lobby(Parent parent, std::string launch);

  /// Downloads a game of the list, and then tells the host to open it.
  void open(Json game);
};

/// The title of a game of the list, in the stage's language.
std::string title_of(Json game, const Stage& stage);

}  // namespace arcade
