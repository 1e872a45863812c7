// An input is a game's id, and then a line `KEY VALUE` for each thing in the device's storage. The
// real shell and view open on it, and a player goes through every screen that reads it.

#include <algorithm>
#include <sstream>

#include "engine/match/playback.h"
#include "engine/shell/saves.h"
#include "engine/shell/shell.h"
#include "engine/tests/fake_host.h"
#include "fuzz/device.h"
#include "fuzz/fuzzer.h"
#include "fuzz/replays.h"

namespace arcade::fuzz {
namespace {

class Player {
 public:
  Player() {
    stage_.resize({360, 600}, {360, 600}, {});
    stage_.attach_renderer(false);
    shell_ = &stage_.root().add<Shell>(R"({"online":true})");
    wait();
  }

  /// Does nothing if there is no such button.
  void press(std::string_view name) {
    const Node* button = find(stage_.top(), name);
    if (!button) return;
    const Vec at = button->world().origin;
    stage_.pointer({.phase = Pointer::Phase::down, .buttons = Pointer::primary, .at = at});
    stage_.pointer({.phase = Pointer::Phase::up, .at = at});
    // A result waits for the view's last animation.
    for (int frames = name == "resign" ? 6 : 1; frames > 0; --frames) wait();
  }

  bool sees(std::string_view name) { return find(stage_.top(), name); }

 private:
  static const Node* find(const Node& node, std::string_view name) {
    if (!node.visible || node.removed()) return nullptr;
    if (node.name && node.name == name) return &node;
    for (const Node* child : node.children()) {
      if (const Node* found = find(*child, name)) return found;
    }
    return nullptr;
  }

  /// A referee shows a round in which nothing has happened, and every other request is refused.
  void wait() {
    for (const auto& [id, target] : std::exchange(device().unanswered, {})) {
      const Game& game = **find_game(cartridge().info().id);
      const bool refereed = target.ends_with("/actions") && game.report_seen;
      JsonWriter answer;
      if (refereed) game.report_seen(*game.rulebook.start(shell_->choice), answer);
      stage_.bus.publish(Reply{refereed ? 200 : 404, answer.finish()}, id);
    }
    stage_.set_time(stage_.now_ms() + 400);
    stage_.frame();
  }

  Stage stage_;
  Shell* shell_;
};

/// Mends the checksum of a saved round's replay. False if the round is too long to play.
bool reseal_round(std::string& saved) {
  const std::string_view quoted = Json(saved)["replay"].source();
  auto file = from_hex(Json(quoted).text());
  if (!file || quoted.size() != (2 * file->size()) + 2) return true;
  reseal(*file);
  saved.replace(quoted.data() + 1 - saved.data(), 2 * file->size(), to_hex(*file));
  const auto playback = Playback::open(cartridge().rulebook, *file);
  return !playback || !cartridge().rulebook.real_time || playback->end().tick <= most_ticks;
}

std::string stored_beside_a_round(std::string_view id, const Mode& mode) {
  JsonWriter options;
  for (const Setting& setting : mode.settings) options.field(setting.name, setting.max);
  std::string text = R"(preferences {"language":"zh","mute":true,"lowPower":false,"debug":true})";
  const auto add = [&](const auto&... line) { text += str("\n", id, ".", line...); };
  add("mode ", mode.name);
  add("options.", mode.name, " ", options.finish());
  add("best.", mode.name, R"( {"score":1234,"tiebreak":5})");
  add(R"(outbox {"runs":[{"run":"a","replay":"5041"},{}]})");
  add("preference.das 9");
  add("preference.confirm 1");
  add(R"(preference.key0 {"text":"Key\u0041"})");
  return text;
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> all;
  for (const Cartridge* cartridge : all_cartridges()) {
    const GameInfo& info = cartridge->info();
    const auto add = [&](const Mode& mode, JsonWriter round) {
      round.field("mode", mode.name).field("run", "b").field("practice", 0);
      all.push_back(str(info.id, "\n", info.id, ".round ", round.finish(), "\n",
                        stored_beside_a_round(info.id, mode)));
    };
    for (const Bytes& file : openings(**find_game(info.id))) {
      const Mode& mode = info.modes[*info.find_mode(ReplayReader::open(file)->header().mode)];
      add(mode, JsonWriter().field("replay", to_hex(file)));
      if (mode.ranking != Ranking::refereed) continue;
      const std::array<Input, 2> pending{{{1, 2}, {0, 4}}};
      add(mode, JsonWriter().field("answered", 3).field("pending", pending));
    }
  }
  return all;
}

void feed(std::string_view input) {
  fake_host() = {};
  device() = {};
  std::istringstream lines{std::string(input)};
  std::string id;
  lines >> id;
  for (const Cartridge* cartridge : all_cartridges()) {
    if (cartridge->info().id == id) device().cartridge = cartridge;
  }
  if (!device().cartridge) return;
  for (std::string key; lines >> key >> std::ws;) std::getline(lines, device().storage[key]);
  if (!reseal_round(device().storage[id + ".round"])) return;

  Player player;
  for (const char* button : {"pause", "resign", "home", "pause", "home"}) player.press(button);
  // Whatever was stored, the player reaches the title.
  expect(player.sees("title"));
  for (const Mode& mode : cartridge().info().modes) {
    if (const auto best = load_best(mode)) expect(merit(*best, mode.best) >= 0);
  }
  for (const char* button :
       {"options", "close", "settings", "controls", "close", "close", "play", "pause", "resign"}) {
    player.press(button);
  }
}

}  // namespace arcade::fuzz
