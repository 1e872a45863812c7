#include "view/pad.h"

#include "art.h"

namespace arcade::blocks {
namespace {

struct PadKey {
  Move move;
  ButtonLook look;
};

/// Two clusters of three. In a tall pad, the middle key of each goes under the others.
constexpr std::array<PadKey, 6> pad_keys{{
    {Move::left, {"left", {}, &kit::left, colour::blue}},
    {Move::soft, {"soft", {}, &kit::down, colour::blue}},
    {Move::right, {"right", {}, &kit::right, colour::blue}},
    {Move::ccw, {"ccw", {}, &art::turn_back, colour::violet}},
    {Move::hard, {"hard", {}, &art::drop, colour::orange}},
    {Move::cw, {"cw", {}, &art::turn, colour::violet}},
}};

}  // namespace

Pad::Pad(Parent parent, Callback<void(Move, bool)> on_hold) : Node(parent), on_hold_(on_hold) {
  for (int index = 0; const PadKey& key : pad_keys) {
    keys_[index] = &add<Button>(key.look);
    keys_[index++]->on_hold = [this, move = key.move](bool down) { on_hold_(move, down); };
  }
}

void Pad::arrange(const Rect& strip) {
  const bool two_rows = strip.height >= tall;
  for (int index = 0; Button * key : keys_) {
    const auto side = static_cast<float>((index % 3) - 1);
    const float cluster = index++ < 3 ? strip.x + 90 : strip.right() - 90;
    if (!two_rows) {
      key->size = {53, 54};
      key->position = {cluster + (57 * side), strip.centre().y};
    } else {
      key->size = side == 0 ? Vec{104, 48} : Vec{78, 62};
      key->position = {cluster + (42 * side), strip.y + (side == 0 ? 97 : 35)};
    }
  }
}

}  // namespace arcade::blocks
