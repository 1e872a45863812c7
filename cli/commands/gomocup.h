#pragma once

#include <string>

#include "engine/core/result.h"

namespace arcade::cli {

/// Talks on standard input and output until told to stop, and leaves nothing more to print.
Result<std::string> gomocup();

}  // namespace arcade::cli
