#include "view/orders.h"

#include "engine/ui/shapes.h"
#include "view/looks.h"

namespace arcade::tower_defence {

class Orders::SkillButton : public PriceButton {
 public:
  SkillButton(Parent parent, Orders& orders, Skill skill)
      : PriceButton(parent,
                    {.name = names[skill], .colour = colour::violet, .shortcut = keys[skill]},
                    [&orders, skill] { orders.on_skill(skill); }),
        state_(orders.state_),
        skill_(skill) {}

 private:
  static constexpr std::array names{"blast", "stun", "gift"};
  static constexpr std::array keys{"KeyQ", "KeyE", "KeyR"};

  void draw_face(Painter& painter) const override {
    const SkillStats& stats = skill_stats[skill_];
    const int ticks = state_.cooldown_ticks[skill_];
    painter.draw(art::skill[skill_], {{0, -5}});
    if (!state_.can_use(skill_)) dim(painter);
    if (ticks > 0) {
      draw_arc(painter, {}, 17, 3, colour::gold, 1 - (1.F * ticks / stats.cooldown_ticks));
      painter.text((ticks + ticks_per_second - 1) / ticks_per_second, {},
                   {17, colour::white, colour::ink});
    } else if (stats.price > 0) {
      draw_price(painter, {0, 14}, stats.price, state_.gold, 11);
    } else {
      painter.text({"Free", "免费"}, {0, 14}, {11, colour::white, colour::ink});
    }
    draw_shortcut(painter);
  }

  const State& state_;
  Skill skill_;
};

class Orders::GoButton : public Button {
 public:
  GoButton(Parent parent, Orders& orders, const Round& round)
      : Button(parent, {.name = "go", .colour = colour::green, .shortcut = "Space"},
               [&orders] { orders.on_go(); }),
        state_(orders.state_),
        round_(round) {}

 private:
  void draw_face(Painter& painter) const override {
    const bool starts = state_.phase == Phase::preparing;
    painter.draw(starts ? kit::play : kit::fast, {{0, -6}});
    painter.text(starts ? Words{"Start", "开始"} : Words{"{}×", round_.speed}, {0, 13},
                 {12, colour::white, colour::ink});
  }

  const State& state_;
  const Round& round_;
};

Orders::Orders(Parent parent, const State& state, const Round& round)
    : Node(parent), state_(state) {
  if (round.watching()) return;
  for (const Skill skill : {blast, stun, gift}) add<SkillButton>(*this, skill);
  add<GoButton>(*this, round);
}

void Orders::place(Rect area) {
  const bool upright = area.height > area.width;
  for (size_t index = children().size(); index-- > 0;) {
    const Rect slot = upright ? area.cut_bottom(54) : area.cut_right(48);
    children()[index]->position = slot.centre();
    children()[index]->size = slot.inset(2).size();
  }
  preview_ = area.inset(2);
}

void Orders::draw(Painter& painter) const {
  std::array<int, enemy_kinds> counts{};
  int kinds = 0;
  for (const EnemyKind kind : state_.next_wave) kinds += counts[kind]++ == 0;

  const bool upright = preview_.height > preview_.width;
  const float room = upright ? preview_.height - 26 : preview_.width - 8;
  const float pitch = std::min(upright ? 38.F : 32.F, room / kinds);
  Rect panel = preview_;
  if (upright) panel.height = 26 + (pitch * kinds);
  draw_rounded(painter, panel, 14, colour::ink.faded(0.9F));
  painter.text({"Next wave", "下一波"}, panel.at(0.5F, 0) + Vec{0, upright ? 12.F : 8.F},
               {.size = 10, .colour = colour::sand, .max_width = panel.width - 6});

  const Vec step = upright ? Vec{0, pitch} : Vec{pitch, 0};
  Vec at =
      panel.centre() + Vec{upright ? -5.F : 0, upright ? 8.F : 4.F} - (step * ((kinds - 1) / 2.F));
  for (int kind = 0; kind < enemy_kinds; ++kind) {
    if (counts[kind] == 0) continue;
    const Picture& picture = picture_of(static_cast<EnemyKind>(kind));
    const float zoom = std::min(pitch * 1.15F, 34.F) / picture.size.y;
    painter.draw(picture, {at - Vec{0, 2}, {zoom, zoom}});
    painter.text(counts[kind], at + (upright ? Vec{19, 8} : Vec{4, 13}),
                 {11, colour::white, colour::ink});
    at += step;
  }
}

}  // namespace arcade::tower_defence
