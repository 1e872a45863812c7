#include "fake_host.h"

#include "engine/host/host.h"

namespace arcade {

FakeHost& fake_host() {
  static FakeHost only;
  return only;
}

void host::draw(const void* quads, const void* batches, int batch_count, const void* dirty,
                int dirty_count) {
  const Batch& last = static_cast<const Batch*>(batches)[batch_count - 1];
  ++fake_host().frames;
  fake_host().quads.assign(static_cast<const Quad*>(quads),
                           static_cast<const Quad*>(quads) + last.first + last.count);
  fake_host().dirty.assign(static_cast<const PixelBox*>(dirty),
                           static_cast<const PixelBox*>(dirty) + dirty_count);
}

float host::measure_text(const char* /*text*/, size_t size, float pixels, bool /*bold*/) {
  return static_cast<float>(size) * pixels / 2;
}

void host::draw_text(const char* text, size_t size, float /*pixels*/, bool /*bold*/,
                     uint32_t /*rgb*/, float /*stroke*/, int /*x*/, int /*y*/, int /*width*/,
                     int /*height*/) {
  fake_host().texts_drawn.emplace_back(text, size);
}

int host::add_sound(const float* /*samples*/, size_t /*count*/, int /*rate*/) {
  return fake_host().sounds_added++;
}

void host::play_sound(int /*slot*/, float /*volume*/, float /*pitch*/) {
  ++fake_host().sounds_played;
}

}  // namespace arcade
