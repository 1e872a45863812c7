#include "view/garden.h"

#include "art.h"
#include "engine/ui/shapes.h"

namespace arcade::snake {

void draw_lawn(Painter& painter, const Rules::State& state) {
  draw_rounded(painter, walled_lawn.inset(-0.2F).moved({0, 0.5F}), 1, rgb(0x04201f, 0.4F));
  draw_rounded(painter, walled_lawn.inset(-0.1F), 0.5F, rgb(0x0a2f30));
  for (Rect rest = lawn; rest.height > 0;) painter.tile(art::lawn, rest.cut_top(10));
  if (state.phase == Phase::won) return;

  const auto guide = [](bool lined_up) { return rgb(0xfff3b0, lined_up ? 0.26F : 0.09F); };
  const Vec corner = to_vec(state.food) - Vec{0.5F, 0.5F};
  painter.fill({lawn.x, corner.y, side, 1}, guide(state.body.head.y == state.food.y));
  painter.fill({corner.x, lawn.y, 1, side}, guide(state.body.head.x == state.food.x));
}

void draw_walls(Painter& painter, const Rules::State& state, float raised) {
  const bool flashes =
      state.walls() == Walls::closing && state.ticks % flash_ticks < flash_ticks * 2 / 3;
  for (int quarter = 0; quarter < 4; ++quarter) {
    Painter edge =
        painter.within({.at = lawn.centre(), .angle = pi / 2 * static_cast<float>(quarter)});
    const Rect strip{-lawn.width / 2, -walled_lawn.height / 2, lawn.width, 1};
    if (raised < 1) edge.tile(flashes ? art::brick_warning : art::gateway, strip);
    edge.within({strip.centre(), {1, raised}}).tile(art::brick, Rect::around({}, strip.size()));
    edge.stretch(art::post, Rect::around({strip.x - 0.5F, strip.y + 0.5F}, {1.3F, 1.3F}));
  }
}

void draw_fruit(Painter& painter, const Rules::State& state, float grown, float seconds) {
  if (state.phase == Phase::won) return;
  const float zoom = grown * (0.1F + (0.006F * sine(seconds * 6)));
  Painter fruit = painter.within({to_vec(state.food), {zoom, zoom}});
  fruit.draw(art::glow, {.scale = {1.5F, 1.5F}});
  fruit.draw(art::fruit[state.eaten % art::fruit.size()],
             {.at = {0, -1}, .angle = 0.12F * sine(seconds * 3)});
}

void draw_wall_clock(Painter& painter, const Rules::State& state, const Rect& rect) {
  const int32_t left = wall_spell_ticks - (state.ticks % wall_spell_ticks);
  const Walls walls = state.walls();
  const Colour tint = walls == Walls::solid  ? rgb(0xd9853f)
                      : walls == Walls::open ? rgb(0x1fae9c)
                                             : colour::red;
  const Phrase phrase = walls == Walls::solid ? Phrase{"Walls open in {}", "围墙 {} 秒后打开"}
                                              : Phrase{"Walls close in {}", "围墙 {} 秒后关闭"};
  draw_meter(painter, rect, static_cast<float>(left) / wall_spell_ticks, tint);
  painter.text({phrase, (left + ticks_per_second - 1) / ticks_per_second}, rect.centre(),
               {.size = 13, .outline = colour::ink});
}

}  // namespace arcade::snake
