#include "engine/shell/any_view.h"

#include "engine/core/pack.h"
#include "engine/scene/stage.h"
#include "engine/shell/saves.h"

namespace arcade {

void AnyView::describe(JsonWriter& out) const {
  out.field("score", round_.outcome().score).field("over", round_.over());
  out.field("ticks", round_.refereed() ? 0 : round_.match()->ticks())
      .field("run", round_.ticket().run);
  if (!round_.refereed()) out.field("hash", to_hex(pack(round_.match()->hash())));
  out.field("actions", round_.actions());
  probe(out);
}

void AnyView::probe_point(JsonWriter& out, const Node& within, Vec point) const {
  const Vec at = within.world()(point) * stage().screen().css_pixels_per_unit;
  out.value(Cell{static_cast<int>(at.x), static_cast<int>(at.y)});
}

int32_t load_preference(std::string_view name, int32_t otherwise) {
  return static_cast<int32_t>(Json(load_saved("preference.", name)).integer(otherwise));
}

void store_preference(std::string_view name, int32_t value) {
  store_saved("preference.", name, str(value));
}

std::string load_preference(std::string_view name, std::string_view otherwise) {
  const std::string saved = load_saved("preference.", name);
  return saved.empty() ? std::string(otherwise) : Json(saved)["text"].text();
}

void store_preference(std::string_view name, std::string_view value) {
  store_saved("preference.", name, JsonWriter().field("text", value).finish());
}

}  // namespace arcade
