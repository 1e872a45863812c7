#include "engine/match/game_info.h"

namespace arcade {

Result<int32_t> GameInfo::find_mode(std::string_view name) const {
  std::string known;
  for (int32_t index = 0; const Mode& mode : modes) {
    if (mode.name == name) return index;
    known += str(index++ == 0 ? "" : ", ", mode.name);
  }
  return Error{"unknown_mode", str(id, " has no mode '", name, "'; it has ", known)};
}

RoundSetup usual_setup(const GameInfo& info, int32_t mode, uint64_t seed) {
  RoundSetup setup{.mode = mode, .seed = seed};
  for (const Setting& setting : info.modes[mode].settings) setup.settings.push_back(setting.usual);
  return setup;
}

}  // namespace arcade
