#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/shell/cartridge.h"

namespace arcade {

/// The build writes this list.
std::vector<const Cartridge*> all_cartridges();

namespace fuzz {

/// What the shell finds around it. `engine/tests/fake_host.h` has the screen and the speaker.
struct Device {
  struct Call {
    int id;
    std::string target;
  };

  const Cartridge* cartridge = nullptr;
  std::map<std::string, std::string, std::less<>> storage;
  std::vector<Call> unanswered;
};

Device& device();

}  // namespace fuzz
}  // namespace arcade
