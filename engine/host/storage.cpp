#include "engine/host/storage.h"

#include "engine/host/host.h"

namespace arcade {

std::string load_text(std::string_view key) {
  std::string text(host::load(key.data(), key.size(), nullptr, 0), '\0');
  host::load(key.data(), key.size(), text.data(), text.size());
  return text;
}

bool store_text(std::string_view key, std::string_view text) {
  return host::store(key.data(), key.size(), text.data(), text.size());
}

}  // namespace arcade
