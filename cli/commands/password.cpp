#include "cli/commands/password.h"

#include <unistd.h>

#include <iostream>

namespace arcade::cli {

std::string read_password() {
  if (isatty(STDIN_FILENO)) {
    const char* typed = getpass("Password: ");
    return typed ? typed : "";
  }
  std::string line;
  std::getline(std::cin, line);
  if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace arcade::cli
