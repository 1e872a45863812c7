#include "view/seat.h"

namespace arcade::gomoku {
namespace {

constexpr float blink_from = 0.7F;
constexpr float blink_to = 0.82F;

}  // namespace

Seat::Seat(Parent parent, Stone side, const Words& title, const Character* character)
    : Node(parent), side_(side), title_(title), character_(character) {}

void Seat::feel(Mood mood) {
  if (character_) says = character_->says[static_cast<int>(mood)];
  mood_ = mood;
  felt_ = 0;
  wake();
}

bool Seat::update(float seconds) {
  felt_ += seconds;
  return felt_ < blink_to;
}

const Picture& Seat::face() const {
  const bool glad = mood_ == Mood::threatening || mood_ == Mood::won;
  if (!character_) return (glad ? art::cheering : art::smiling)[index_of(side_)];
  enum Frame : uint8_t { calm, blinking, thinking, delighted, dismayed };
  if (glad) return character_->frames[delighted];
  if (mood_ == Mood::worried || mood_ == Mood::lost) return character_->frames[dismayed];
  if (mood_ == Mood::thinking) return character_->frames[thinking];
  return character_->frames[felt_ > blink_from && felt_ < blink_to ? blinking : calm];
}

void Seat::draw(Painter& painter) const {
  Rect rest = Rect::around({}, column ? column_size : row_size);
  const Rect portrait = column ? rest.cut_top(150) : rest.cut_left(character_ ? 100 : 68);
  rest = column ? rest.inset(4) : Rect{rest.x + 8, -36, rest.width - 8 - spare, 72};
  const Rect plate = rest.cut_top(28);
  const Rect bubble{rest.x, rest.y + 8, rest.width, 36};

  const float spring = 1 - saturate(felt_ / 0.6F);
  const float squash = 0.1F * spring * sine(spring * 3 * pi);
  const float zoom = portrait.width / face().size.x * (!column ? 1 : character_ ? 0.8F : 0.62F);
  painter.draw(face(),
               {portrait.centre() + Vec{0, 40 * squash}, Vec{1 + squash, 1 - squash} * zoom});

  draw_rounded(painter, plate, 14, to_move ? colour::gold : plate_colour);
  painter.draw(art::stone[index_of(side_)], {{plate.x + 15, plate.centre().y}, {0.6F, 0.6F}});
  painter.text(
      title_, {plate.x + 32, plate.centre().y},
      {16, to_move ? colour::ink : colour::white, colour::none, Align::left, plate.width - 60});
  if (to_move) {
    const Vec at{plate.right() - 15, plate.centre().y};
    painter.draw(kit::left, {at, Vec{16, 16} / kit::left.size.x, 0, colour::ink});
  }

  if (says.empty()) return;
  const Vec root = column ? bubble.at(0.5F, 0) : bubble.at(0, 0.5F);
  const float pop = 1 - (0.15F * spring * spring * spring);
  Painter speech = painter.within({root, {pop, pop}});
  const Rect box = bubble.moved(-root);
  const Vec tail = column ? Vec{0, 6} : Vec{6, 0};
  draw_rounded(speech, box.moved({0, 3}), 14, rgb(0x12303f, 0.22F));
  speech.line(tail - Vec{5.5F, 5.5F}, tail + Vec{5.5F, 5.5F}, 15.5F, colour::paper);
  draw_rounded(speech, box, 14, colour::paper);
  speech.text(says, box.centre(), {.size = 15, .colour = colour::ink, .max_width = box.width - 16});
}

}  // namespace arcade::gomoku
