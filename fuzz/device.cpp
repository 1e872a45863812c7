#include "fuzz/device.h"

#include "engine/host/host.h"

namespace arcade {

fuzz::Device& fuzz::device() {
  static Device only;
  return only;
}

const Cartridge& cartridge() { return *fuzz::device().cartridge; }

size_t host::load(const char* key, size_t key_size, char* text, size_t capacity) {
  const std::string& stored = fuzz::device().storage[{key, key_size}];
  if (stored.size() <= capacity) stored.copy(text, capacity);
  return stored.size();
}

bool host::store(const char* key, size_t key_size, const char* text, size_t size) {
  fuzz::device().storage[{key, key_size}] = std::string_view(text, size);
  return true;
}

void host::call(int id, Verb /*verb*/, const char* target, size_t target_size, const void* /*body*/,
                size_t /*body_size*/) {
  fuzz::device().unanswered.push_back({id, {target, target_size}});
}

void host::notify(const char* /*json*/, size_t /*size*/) {}
void host::loop_sound(int /*slot*/) {}
void host::vibrate(int /*milliseconds*/) {}

}  // namespace arcade
