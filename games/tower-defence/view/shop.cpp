#include "view/shop.h"

#include "engine/match/game_info.h"
#include "engine/ui/shapes.h"
#include "view/looks.h"

namespace arcade::tower_defence {

class Shop::Card : public PriceButton {
 public:
  Card(Parent parent, Shop& shop, TowerKind kind)
      : PriceButton(parent,
                    {.name = tower_looks[kind].id,
                     .colour = tower_looks[kind].colour,
                     .shortcut = keys[kind]},
                    [&shop, kind] { shop.on_pick(kind); }),
        shop_(shop),
        kind_(kind) {}

  bool on_pointer(const Pointer& pointer) override {
    if (pointer.phase == Pointer::Phase::move && pointer.at.y < box().y) dragging_ = true;
    if (!dragging_) return PriceButton::on_pointer(pointer);
    // Above the finger, where it can be seen. A cancelled drag is dropped off the field.
    const Vec at = world()(pointer.at) - Vec{0, pointer.touch ? 36.F : 0};
    shop_.on_drag(kind_, pointer.phase == Pointer::Phase::cancel ? Vec{} : at, pointer.ends());
    dragging_ = !pointer.ends();
    return PriceButton::on_pointer({.phase = Pointer::Phase::cancel});
  }

 private:
  static constexpr std::array keys{"Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6"};

  void draw_face(Painter& painter) const override {
    const int32_t price = tower_stats[kind_][0].price;
    const int32_t gold = shop_.state_.gold;
    const bool roomy = size.x > 100;
    const float zoom = focused ? 1.35F : 1.15F;
    painter.draw(picture_of(kind_, 0),
                 {roomy ? Vec{-size.x * 0.27F, -5} : Vec{0, -13}, {zoom, zoom}});
    if (roomy)
      painter.text(tower_looks[kind_].name, {18, -10}, {.size = 14, .colour = colour::ink});
    if (price > gold) dim(painter);
    draw_price(painter, roomy ? Vec{18, 11} : Vec{0, 17}, price, gold, 13);
    draw_shortcut(painter);
  }

  Shop& shop_;
  TowerKind kind_;
  bool dragging_ = false;
};

/// Upgrade or Sell.
class Shop::Offer : public PriceButton {
 public:
  Offer(Parent parent, Shop& shop, bool sells)
      : PriceButton(
            parent,
            sells ? ButtonLook{"sell", {"Sell", "卖出"}, nullptr, colour::orange, {}, "KeyX"}
                  : ButtonLook{"upgrade", {"Upgrade", "升级"}, nullptr, colour::green, {}, "KeyU"},
            [&shop, sells] { sells ? shop.on_sell() : shop.on_upgrade(); }),
        shop_(shop),
        sells_(sells) {}

 private:
  void draw_face(Painter& painter) const override {
    const Tower& tower = *shop_.selection_.chosen_tower(shop_.state_);
    const TextStyle style{15, colour::white, look.colour.shaded(0.5F), Align::centre, size.x - 12};
    if (!enabled) {
      painter.text({"Top level", "已满级"}, {}, style);
      return;
    }
    const int32_t amount = sells_ ? tower.refund() : tower.upgraded_stats().price;
    const int32_t purse = sells_ ? amount : shop_.state_.gold;
    painter.text(look.words, {0, -10}, style);
    if (amount > purse) dim(painter);
    draw_price(painter, {0, 11}, amount, purse, 14);
    draw_shortcut(painter);
  }

  Shop& shop_;
  bool sells_;
};

Shop::Shop(Parent parent, const State& state, const Selection& selection)
    : Node(parent),
      state_(state),
      selection_(selection),
      cards_(add()),
      upgrade_(add<Offer>(*this, false)),
      sell_(add<Offer>(*this, true)) {
  for (int kind = 0; kind < tower_kinds; ++kind)
    cards_.add<Card>(*this, static_cast<TowerKind>(kind));
  refresh();
}

void Shop::place(const Rect& area) {
  const auto put = [](Node& node, const Rect& rect) {
    node.position = rect.centre();
    node.size = rect.inset(2).size();
  };
  Rect row = Rect::around(area.centre(), {std::min(area.width, 720.F), area.height});
  about_ = Rect::around(area.centre(), {std::min(area.width, 440.F), area.height});
  const float card_width = row.width / static_cast<float>(tower_kinds);
  for (Node* node : cards_.children()) put(*node, row.cut_left(card_width));
  put(sell_, about_.cut_right(about_.width * 0.22F));
  put(upgrade_, about_.cut_right(about_.width * 0.34F));
  about_ = about_.inset(2);
}

void Shop::refresh() {
  const Tower* tower = selection_.chosen_tower(state_);
  cards_.visible = !tower;
  upgrade_.visible = sell_.visible = !cards_.visible;
  upgrade_.enabled = tower && tower->upgradable();
  for (int kind = 0; kind < tower_kinds; ++kind) card(kind).focused = selection_.held == kind;
}

void Shop::draw(Painter& painter) const {
  const Tower* tower = selection_.chosen_tower(state_);
  if (!tower) return;
  draw_slab(painter, about_, 16, colour::paper);
  painter.draw(picture_of(tower->kind, tower->level),
               {about_.at(0, 0.45F) + Vec{27, 0}, {1.15F, 1.15F}});
  const bool grows = tower->upgradable();
  const TowerStats& now = tower->stats();
  const TowerStats& next = grows ? tower->upgraded_stats() : now;
  const auto per_minute = [](const TowerStats& stats) {
    return stats.damage * 60 * ticks_per_second / stats.reload_ticks;
  };
  const Phrase power =
      grows ? Phrase{"Power {} → {}", "火力 {} → {}"} : Phrase{"Power {}", "火力 {}"};
  const Phrase targets = now.targets == max_enemies ? Phrase{"Hits all in range", "攻击范围内全部"}
                         : now.targets < next.targets ? Phrase{"Targets {} → {}", "目标 {} → {}"}
                                                      : Phrase{"Targets {}", "目标 {}"};
  TextStyle style{15, colour::ink, colour::none, Align::left, about_.width - 60};
  const Vec at = about_.at(0, 0) + Vec{54, 14};
  painter.text(tower_looks[tower->kind].name, at, style);
  style.size = 11;
  painter.text({power, per_minute(now), per_minute(next)}, at + Vec{0, 16}, style);
  painter.text({targets, now.targets, next.targets}, at + Vec{0, 30}, style);
}

}  // namespace arcade::tower_defence
