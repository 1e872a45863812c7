#include "view/cockpit.h"

#include "art.h"
#include "rules/waves.h"

namespace arcade::plane_war {
namespace {

constexpr Colour panel_top = rgb(0x27348b);
constexpr Colour panel_bottom = rgb(0x171d5c);
constexpr Colour well_colour = rgb(0x0d1040, 0.6F);
constexpr Colour mist = rgb(0xb9ccff);
constexpr int32_t lesson_ticks = 5 * ticks_per_second;

float share(int32_t part, int32_t whole) {
  return static_cast<float>(part) / static_cast<float>(whole);
}

}  // namespace

Cockpit::Cockpit(Parent parent, const State& state, const Round& round, Callback<void()> drop_bomb)
    : Node(parent),
      state_(state),
      round_(round),
      drop_bomb_(drop_bomb),
      score_(add<Counter>(round.outcome().score,
                          TextStyle{32, colour::gold, colour::ink, Align::centre, 150})),
      bomb_(add<Button>(ButtonLook{"bomb", {}, &art::bomb, colour::orange, {}, "Space"})),
      counted_(round.outcome().score) {
  // On the touch and not its end: a bomb is wanted at once.
  bomb_.on_hold = [this](bool down) {
    if (down) drop_bomb_();
  };
  bomb_.visible = state.variant == Variant::waves && !round.watching();
  refresh();
}

void Cockpit::surround(const Rect& field) {
  const Screen& screen = stage().screen();
  field_ = field;
  if (screen.wide()) {
    const float left = std::max(field.x - 110, field.x / 2);
    const float right = screen.size.x - left;
    score_.position = {left, field.y + 130};
    progress_at_ = {left, field.y + 176};
    multiplier_at_ = {left, field.y + 250};
    equipment_at_ = {right, field.bottom() - 190};
    bomb_.size = {104, 76};
    bomb_.position = {right, field.bottom() - 110};
    return;
  }
  const Rect safe = screen.safe;
  const float room = safe.bottom() - field.bottom() - (round_.watching() ? AnyView::replay_bar : 0);
  const float middle = field.bottom() + (room / 2) + 2;
  score_.position = {safe.centre().x, field.y - 41};
  progress_at_ = {safe.centre().x, field.y - 15};
  multiplier_at_ = {safe.right() - 34, field.y - 33};
  bomb_.size = {96, std::min(room - 12, 76.F)};
  bomb_.position = {safe.x + 60, middle};
  equipment_at_ = {safe.right() - 76, middle};
}

void Cockpit::refresh() {
  if (std::exchange(counted_, round_.outcome().score) != counted_) score_.set(counted_, 0.25F);
  bomb_.look.words = {"{}", state_.plane.bombs};
  bomb_.look.colour = state_.plane.bombs > 0 ? colour::orange : rgb(0x6670a8);
}

void Cockpit::draw(Painter& painter) const {
  draw_panels(painter);
  draw_progress(painter);
  if (state_.variant == Variant::waves) {
    draw_multiplier(painter);
    draw_equipment(painter);
  }
  if (!round_.watching() && !round_.over()) draw_lesson(painter);
}

void Cockpit::draw_panels(Painter& painter) const {
  const Vec screen = stage().screen().size;
  // The sea goes on at the sides, dimmed to show where the field ends.
  for (const Rect& side : {Rect{0, 0, field_.x, screen.y},
                           Rect{field_.right(), 0, screen.x - field_.right(), screen.y}}) {
    if (side.width >= 1) painter.fill(side, panel_bottom.faded(0.62F));
  }
  const Rect above{0, 0, screen.x, field_.y};
  const Rect below{0, field_.bottom(), screen.x, screen.y - field_.bottom()};
  if (stage().screen().wide()) {
    for (const float x : {field_.x - 3, field_.right()}) painter.fill({x, 0, 3, screen.y}, mist);
    for (const Rect& end : {above, below})
      painter.fill({field_.x, end.y, field_.width, end.height}, panel_bottom);
    return;
  }
  painter.gradient(above, panel_bottom, panel_top);
  painter.gradient(below, panel_top, panel_bottom);
  for (const float y : {above.bottom() - 2, below.y + 2}) {
    draw_slab(painter, Rect::around({screen.x / 2, y}, {screen.x + 20, 6}), 3, colour::gold, 2);
  }
}

void Cockpit::draw_multiplier(Painter& painter) const {
  const Tally& tally = state_.tally;
  const bool top = tally.multiplier() == Tally::max_multiplier;
  draw_disc(painter, multiplier_at_, 26, well_colour);
  for (int32_t kill = 0; kill < Tally::kills_per_multiplier; ++kill) {
    const bool lit = top || kill < tally.streak % Tally::kills_per_multiplier;
    const Vec way = direction((2 * pi * share(kill, Tally::kills_per_multiplier)) - (pi / 2));
    draw_disc(painter, multiplier_at_ + (way * 20.F), lit ? 3.4F : 2,
              lit ? colour::gold : mist.faded(0.4F));
  }
  painter.text({"×{}", tally.multiplier()}, multiplier_at_,
               {19, top ? colour::gold : colour::white});
}

void Cockpit::draw_progress(Painter& painter) const {
  if (state_.variant == Variant::classic) {
    painter.text({{"{} shot down", "击落 {} 架"}, state_.tally.kills}, progress_at_, {14, mist});
    return;
  }
  const WaveProgress& wave = state_.wave;
  const Enemy* boss = wave.boss_sent && !state_.enemies.empty() ? &state_.enemies[0] : nullptr;
  const Rect bar = Rect::around(progress_at_, {170, 17});
  draw_rounded(painter, bar.inset(-1), bar.height, mist.faded(0.5F));
  if (boss) {
    draw_meter(painter, bar, share(boss->health, boss->full_health), colour::red);
  } else {
    draw_meter(painter, bar, share(wave.squads_sent, squads_in(wave.number)), colour::blue);
  }
  painter.text(
      boss ? Words{"Boss", "首领"} : Words{{"Wave {}", "第 {} 波"}, std::max(wave.number, 1)},
      progress_at_, {12, colour::white, colour::ink});
}

void Cockpit::draw_equipment(Painter& painter) const {
  const Plane& plane = state_.plane;
  draw_rounded(painter, Rect::around(equipment_at_, {128, 44}), 22, well_colour);
  painter.draw(art::gift[static_cast<int>(Gift::double_shot)], {equipment_at_ - Vec{41, 0}});
  painter.text({"{}/{}", plane.guns, Plane::max_guns}, equipment_at_ - Vec{2, 0}, {16});
  painter.draw(
      art::gift[static_cast<int>(Gift::shield)],
      {.at = equipment_at_ + Vec{41, 0}, .tint = colour::white.faded(plane.shield ? 1 : 0.18F)});
}

void Cockpit::draw_lesson(Painter& painter) const {
  const int32_t ticks = round_.match()->ticks();
  const bool touch = stage().controls.touch;
  if (bomb_.visible && !touch && stage().screen().wide()) {
    painter.text({"Space or click", "空格或点击鼠标"}, bomb_.position + Vec{0, 54}, {14, mist});
  }
  if (ticks >= lesson_ticks) return;
  Painter fading = painter.within(
      {.at = field_.at(0.5F, 0.6F), .tint = colour::white.faded(share(lesson_ticks - ticks, 30))});
  fading.text(touch ? Words{"Drag anywhere to fly", "在任意位置拖动飞行"}
                    : Words{"Fly with the mouse or the arrows", "用鼠标或方向键飞行"},
              {}, {20, colour::white, colour::ink, Align::centre, field_.width - 30});
  if (touch) fading.draw(kit::hand, {{50 * sine(share(ticks, 14)), 48}});
}

}  // namespace arcade::plane_war
