#include "fuzz/replays.h"

#include <filesystem>
#include <fstream>
#include <iterator>

#include "engine/match/playback.h"

namespace arcade::fuzz {

std::vector<Bytes> openings(const Game& game) {
  std::vector<Bytes> files;
  const std::string folder = str("games/", game.info().id, "/replays");
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::ifstream in(entry.path(), std::ios::binary);
    const Bytes file(std::istreambuf_iterator<char>(in), {});
    auto playback = Playback::open(game.rulebook, file);
    expect(static_cast<bool>(playback->run_to(most_ticks / 2, game.rulebook.real_time ? 60 : 8)));
    files.push_back(playback->match().replay());
  }
  for (int mode = 0; mode < std::ssize(game.info().modes); ++mode) {
    files.push_back(game.rulebook.start(usual_setup(game.info(), mode))->replay());
  }
  return files;
}

void reseal(std::span<uint8_t> file) {
  if (file.size() < 4) return;
  uint32_t sum = 0x811C9DC5;
  for (const uint8_t byte : file.first(file.size() - 4)) sum = (sum ^ byte) * 0x01000193;
  for (int shift = 32; uint8_t& byte : file.last(4)) byte = sum >> (shift -= 8);
}

}  // namespace arcade::fuzz
