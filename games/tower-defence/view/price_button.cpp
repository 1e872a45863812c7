#include "view/price_button.h"

#include "art.h"
#include "engine/scene/stage.h"
#include "engine/ui/shapes.h"

namespace arcade::tower_defence {

bool PriceButton::on_pointer(const Pointer& pointer) {
  browsed = pointer.phase != Pointer::Phase::leave && !pointer.ends();
  return Button::on_pointer(pointer);
}

void PriceButton::dim(Painter& painter) const {
  draw_rounded(painter, box().moved({0, 2}), 16, colour::ink.faded(0.45F));
}

void PriceButton::draw_price(Painter& painter, Vec at, int32_t price, int32_t purse,
                             float text_size) {
  const bool affordable = price <= purse;
  const float width =
      painter.text(price, at + Vec{affordable ? text_size / 2 : 0, 0},
                   {text_size, affordable ? colour::white : rgb(0xffa8b4), colour::ink});
  if (affordable)
    painter.draw(art::coin, {at - Vec{(width / 2) + 1, 0}, Vec{text_size, text_size} / 19});
}

void PriceButton::draw_shortcut(Painter& painter) const {
  if (stage().controls.touch) return;
  const std::string_view code = look.shortcut;
  const Vec at = box().at(0, 0) + Vec{6, 7};
  draw_rounded(painter, Rect::around(at, {15, 15}), 5, colour::ink.faded(0.8F));
  painter.plain_text(code.substr(code.size() - 1), at, {.size = 10});
}

}  // namespace arcade::tower_defence
