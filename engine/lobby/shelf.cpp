#include "engine/lobby/shelf.h"

#include "engine/ui/shapes.h"

namespace arcade {
namespace {

constexpr float gap = 12;
constexpr float caption_height = 34;

}  // namespace

Shelf::Shelf(Parent parent, Lobby& lobby) : Scroller(parent), lobby_(lobby) {
  clips = true;
  for (const Json game : lobby.launch()["games"]) {
    cards_.push_back({game, game["id"].text(), title_of(game, stage()), {}, &add()});
  }
  for (Card& card : cards_) {
    card.marker->name = card.id.c_str();
    load_picture(*this, str(card.id, ".png"),
                 [&card](std::optional<Picture> cover) { card.cover = cover; });
  }
}

Rect Shelf::card_box(size_t index) const {
  const size_t columns = std::max<size_t>(2, static_cast<size_t>(size.x / 190));
  const float width = ((size.x - gap) / static_cast<float>(columns)) - gap;
  const Vec pitch{width + gap, (width * 0.625F) + caption_height + gap};
  const Vec place = to_vec(Vec2<size_t>{index % columns, index / columns});
  return {box().x + gap + (place.x * pitch.x), box().y + (place.y * pitch.y) - scroll(), width,
          pitch.y - gap};
}

float Shelf::overhang() const {
  return card_box(cards_.size() - 1).bottom() + scroll() + (3 * gap) - box().bottom();
}

void Shelf::layout(const Screen& /*screen*/) { wake(); }

void Shelf::place_markers() {
  for (size_t index = 0; index < cards_.size(); ++index) {
    cards_[index].marker->position = card_box(index).centre();
  }
}

void Shelf::tapped(Vec at) {
  for (size_t index = 0; index < cards_.size(); ++index) {
    if (card_box(index).contains(at)) lobby_.open(cards_[index].game);
  }
}

void Shelf::draw(Painter& painter) const {
  for (size_t index = 0; const Card& card : cards_) {
    Rect area = card_box(index++);
    draw_rounded(painter, area.moved({0, 4}), 14, colour::ink.faded(0.35F));
    draw_rounded(painter, area, 14, colour::paper);
    area = area.inset(5);
    const Rect picture = area.cut_top(area.width * 0.625F);
    if (card.cover) draw_framed(painter, *card.cover, picture, 10, colour::paper);
    painter.plain_text(card.title, area.centre() + Vec{0, 2},
                       {.colour = colour::ink, .max_width = area.width});
  }
}

}  // namespace arcade
