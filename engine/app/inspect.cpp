#include "engine/app/inspect.h"

namespace arcade {
namespace {

void describe_nodes(const Node& node, JsonWriter& out) {
  if (!node.visible) return;
  if (node.name) {
    const Vec at = node.world().origin * node.stage().screen().css_pixels_per_unit;
    out.open('{').field("name", node.name);
    out.field("at", Cell{static_cast<int>(at.x), static_cast<int>(at.y)}).close('}');
  }
  for (const Node* child : node.children()) describe_nodes(*child, out);
}

}  // namespace

std::string describe_screen(App& app) {
  JsonWriter out;
  out.key("texts").open('[');
  app.stage().transcribe(out);
  out.close(']').key("nodes").open('[');
  describe_nodes(app.stage().top(), out);
  out.close(']');
  app.describe(out);
  return out.finish();
}

void draw_debug_overlay(Painter& painter, const Screen& screen, const DrawList& frame,
                        const DirtyRects::Boxes& dirty, float frame_ms) {
  const auto microseconds = static_cast<int>(frame_ms * 1000);
  const Words figures{{"{} µs   {} draws   {} quads", "{} 微秒   {} 次绘制   {} 个四边形"},
                      microseconds,
                      frame.batches().size(),
                      frame.quads().size()};
  for (const PixelBox& box : dirty) {
    const Vec corner = painter.transform.undo(to_vec(Cell{box.left, box.top}));
    const Vec extent = painter.transform.undo(to_vec(Cell{box.right, box.bottom})) - corner;
    painter.fill({corner.x, corner.y, extent.x, extent.y}, colour::red.faded(0.25F));
  }
  const Rect strip = Rect(screen.safe).cut_bottom(16);
  painter.fill(strip, colour::ink.faded(0.8F));
  painter.text(figures, strip.centre(), {.size = 11, .bold = false});
}

}  // namespace arcade
