#include "view/serpent.h"

#include "art.h"
#include "engine/ui/shapes.h"

namespace arcade::snake {
namespace {

constexpr int beads_per_cell = 3;
constexpr float head_scale = 0.108F;

/// The way from the centre of one cell to that of the next.
struct Link {
  Cell from;
  Direction way;

  /// Calls `draw(place, size)` for a point `along` the link. One that crosses an edge is seen on
  /// both sides, shrinking into one wall as it grows out of the other.
  void show(float along, auto&& draw) const {
    const Vec step = to_vec(offset(way));
    const Cell to = neighbour(from, way);
    if (to == from + offset(way)) {
      draw(to_vec(from) + (step * along), 1.F);
      return;
    }
    draw(to_vec(from) + (step * along), saturate(3 * (1 - along)));
    draw(to_vec(to) - (step * (1 - along)), saturate(3 * along));
  }
};

/// Calls `visit(link, along, beads behind the head, cells from the tip)` from the tail to the head.
/// Beads keep their distance from the head, so that the pattern slides along with it.
void for_each_bead(const Serpent& serpent, auto&& visit) {
  const Body& body = serpent.state.body;
  const Direction tail_step = serpent.state.tail_step;
  const bool grew = tail_step == Direction::none;
  Link link = grew ? Link{body.tail, body.trail[body.tail]}
                   : Link{neighbour(body.tail, opposite(tail_step)), tail_step};
  // Both in cells from the start of that link.
  const float tip = grew ? 0 : serpent.glide;
  const float head = static_cast<float>(body.length - (grew ? 2 : 1)) + serpent.glide;

  float link_start = 0;
  for (auto bead = static_cast<int>(((head - tip) * beads_per_cell) + 0.01F); bead >= 0; --bead) {
    const float at = head - (static_cast<float>(bead) / beads_per_cell);
    if (at > link_start + 1) {
      const Cell next = neighbour(link.from, link.way);
      link = {next, body.trail[next]};
      ++link_start;
    }
    visit(link, at - link_start, bead, at - tip);
  }
}

}  // namespace

void Serpent::draw(Painter& painter) const {
  const auto coat = [&](float radius, Vec shift, Colour plain, Colour band) {
    for_each_bead(*this, [&](const Link& link, float along, int bead, float from_tip) {
      const float from_fruit = (static_cast<float>(bead) / beads_per_cell) - swallowed;
      const float girth = lerp(0.55F, 1, saturate(from_tip / 2)) +
                          (0.45F * saturate(1 - (from_fruit * from_fruit / 2)));
      link.show(along, [&](Vec at, float size) {
        draw_disc(painter, at + shift, radius * girth * size,
                  bead % (2 * beads_per_cell) == 5 ? band : plain);
      });
    });
  };
  // The dark coat shows as an outline, which parts coils that lie side by side.
  coat(0.6F, {0, 0.04F}, rgb(0x2c8a2c), rgb(0x2c8a2c));
  coat(0.41F, {0, -0.04F}, rgb(0xb4ee54), rgb(0xfff07a));

  const Body& body = state.body;
  Link{neighbour(body.head, opposite(body.heading())), body.heading()}.show(
      glide, [&](Vec at, float size) {
        painter.draw(face, {at, Vec{head_scale, head_scale} * size, facing});
      });
}

}  // namespace arcade::snake
