#pragma once

#include <cstdlib>

namespace arcade {

/// How many seeds a sweep takes: `full` under `./dev test --full`, and otherwise `quick`.
inline int effort(int quick, int full) { return std::getenv("ARCADE_FULL") ? full : quick; }

}  // namespace arcade
