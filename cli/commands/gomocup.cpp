#include "cli/commands/gomocup.h"

#include <iostream>

#include "engine/headless/game.h"

namespace arcade::cli {

Result<std::string> gomocup() {
  const auto game = find_game("gomoku");
  if (!game) return game.error();
  (*game)->speak_protocol(std::cin, std::cout);
  return std::string();
}

}  // namespace arcade::cli
