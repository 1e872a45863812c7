#pragma once

#include <string>

namespace arcade::cli {

/// The first line of standard input. At a terminal it asks for it, and does not show it.
std::string read_password();

}  // namespace arcade::cli
