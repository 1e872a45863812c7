// The command line's grammar. CLI11 is slow to compile, so it appears in this file alone.

#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>
#include <memory>

#include "cli/commands/gomocup.h"
#include "cli/commands/play.h"

namespace arcade::cli {
namespace {

/// Makes `work` the command's job: its result goes to standard output, its error to standard error.
void runs(CLI::App* command, const std::function<Result<std::string>()>& work) {
  command->callback([work] {
    const auto output = work();
    if (!output) throw std::runtime_error(output.error().detail);
    if (!output->empty()) std::cout << *output << '\n';
  });
}

CLI::Option* add_round_options(CLI::App* command, RoundOptions& round) {
  command->add_option("game", round.game, "An id from `arcade games`")->required();
  command->add_option("--mode", round.mode, "The game's first mode unless given");
  command->add_option("--seed", round.seed, "From 0 to 2^64 - 1")->type_name("N");
  command->add_option("--set", round.settings, "One of the mode's settings; may be repeated")
      ->type_name("NAME=N")
      ->allow_extra_args(false);
  return command->add_option("--position", round.position, "A board as text")->type_name("FILE");
}

void add_game_commands(CLI::App& app) {
  runs(app.add_subcommand("games", "List the games and their modes"), list_games);

  const auto options = std::make_shared<PlayOptions>();
  CLI::App* command = app.add_subcommand("play", "Play a round without a screen");
  CLI::Option* position = add_round_options(command, options->round);
  command->add_option("--moves", options->moves, "One move a line")->type_name("FILE");
  command->add_flag("--bot", options->bot, "Let the bot play the round to its end");
  command->add_option("--record", options->record, "Save the replay, which starts from a seed")
      ->type_name("FILE")
      ->excludes(position);
  runs(command, [options] { return play(*options); });

  const auto path = std::make_shared<std::string>();
  command = app.add_subcommand("verify", "Play a replay again and print its result");
  command->add_option("file", *path, "A replay")->required();
  runs(command, [path] { return verify(*path); });

  const auto seconds = std::make_shared<double>(1);
  command = app.add_subcommand("hint", "Find the best move in a position");
  add_round_options(command, options->round)->required();
  command->add_option("--seconds", *seconds, "How long to think")->check(CLI::Range(0.0, 3600.0));
  runs(command, [options, seconds] { return hint(options->round, *seconds); });

  runs(app.add_subcommand("gomocup", "Be a Gomoku engine on the Gomocup protocol"), gomocup);
}

}  // namespace
}  // namespace arcade::cli

int main(int argc, char** argv) {
  CLI::App app("Pocket Arcade: small games with scores verified by replay", "arcade");
  app.set_version_flag("--version", ARCADE_VERSION);
  app.require_subcommand(1);
  arcade::cli::add_game_commands(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error);
  } catch (const std::exception& error) {
    std::cerr << "arcade: " << error.what() << '\n';
    return 1;
  }
}
