#include "view/board_view.h"

#include "art.h"
#include "view/sounds.h"

namespace arcade::popstar {
namespace {

constexpr float gravity = 3200;
constexpr float slide_speed = 520;
constexpr std::array chip_colours{rgb(0xff6b85), rgb(0xffd23f), rgb(0x5be07a), rgb(0x55bdff),
                                  rgb(0xc983ff)};

}  // namespace

BoardView::BoardView(Parent parent, const Board& board)
    : Node(parent), tiles_(Tiles::of_size(board.size)), particles_(add<Particles>(400)) {
  leaving_.reserve(board.items.size());
  for (const Cell cell : board.cells()) tiles_[cell] = {.star = board[cell], .at = centre_of(cell)};
}

Cell BoardView::cell_at(Vec point) {
  return {static_cast<int>(__builtin_floorf(point.x / cell_size)),
          static_cast<int>(__builtin_floorf(point.y / cell_size))};
}

void BoardView::deal(const Board& board, float delay) {
  for (const Cell cell : board.cells()) {
    const auto rows_below = static_cast<float>(board.size.y - cell.y);
    tiles_[cell] = {.star = board[cell],
                    .dealt = false,
                    .at = centre_of(cell) - Vec{0, 110},
                    .fall_speed = 300,
                    .wait = delay + (0.25F * rows_below / static_cast<float>(board.size.y)) +
                            (0.01F * static_cast<float>(cell.x))};
  }
  wake();
}

void BoardView::highlight(const Cells& group) {
  for (Tile& tile : tiles_.items) tile.lit = false;
  for (const Cell cell : group) tiles_[cell].lit = true;
}

void BoardView::refuse(Cell cell) {
  if (tiles_.get(cell).star.empty()) return;
  tiles_[cell].squash = 1;
  play_sound(sounds::refuse);
  wake();
}

void BoardView::burst(Cell cell, float delay, float pitch) {
  leaving_.push_back({std::exchange(tiles_[cell], {}), centre_of(cell), delay, pitch});
  wake();
}

void BoardView::move(Cell from, Cell to, float delay) {
  Tile& tile = tiles_[to] = std::exchange(tiles_[from], {});
  if (tile.fall_speed == 0) tile.wait = delay;
}

void BoardView::drop_off(Cell cell) {
  burst(cell, 0.9F, 0);
  leaving_.back().home.y += 2000;
  leaving_.back().tile.fall_speed = -400;
  play_sound(sounds::thud);
}

float BoardView::clear_away(float delay) {
  const auto left =
      std::ranges::count_if(tiles_.items, [](const Tile& t) { return !t.star.empty(); });
  const float interval = std::min(0.09F, 0.8F / static_cast<float>(left + 1));
  for (const Cell cell : tiles_.cells()) {
    if (!tiles_[cell].star.empty()) burst(cell, delay += interval, 0.8F);
  }
  return delay;
}

bool BoardView::settle_toward(Tile& tile, Vec home, float seconds) {
  tile.squash = saturate(tile.squash - (seconds * 3.5F));
  tile.wait -= seconds;
  if (tile.wait > 0) return true;
  tile.dealt = true;
  if (tile.at.y < home.y || tile.fall_speed != 0) {
    tile.fall_speed += gravity * seconds;
    tile.at.y += tile.fall_speed * seconds;
    if (tile.at.y >= home.y) {
      const bool bounces = tile.fall_speed > 350;
      tile.at.y = home.y;
      tile.fall_speed = bounces ? -std::min(tile.fall_speed * 0.26F, 200.F) : 0;
      if (bounces) tile.squash = 1;
    }
  }
  // Columns close up only once their stars are nearly down.
  if (home.y - tile.at.y < cell_size / 3)
    tile.at.x = std::max(home.x, tile.at.x - (slide_speed * seconds));
  return tile.at != home || tile.fall_speed != 0 || tile.squash > 0;
}

void BoardView::explode(const Tile& tile, float pitch) {
  const Colour tint = tile.star.stone() ? rgb(0x8c8aa6) : chip_colours[tile.star.colour() - 1];
  particles_.burst(tile.at, {.picture = &art::chip,
                             .tint = tint,
                             .count = 6,
                             .speed = 300,
                             .seconds = 0.85F,
                             .size = 22,
                             .gravity = 800});
  particles_.burst(tile.at, {.picture = &kit::glow,
                             .count = 1,
                             .speed = 0,
                             .seconds = 0.3F,
                             .size = 90,
                             .gravity = 0,
                             .spin = 0});
  play_sound(sounds::pop, pitch);
  if (!tile.star.bomb()) return;
  particles_.burst(tile.at, {.picture = &kit::glow,
                             .tint = colour::orange,
                             .count = 14,
                             .speed = 260,
                             .seconds = 0.5F,
                             .size = 90,
                             .gravity = -100,
                             .drag = 4,
                             .spin = 0});
  play_sound(sounds::blast);
  on_blast();
}

bool BoardView::update(float seconds) {
  bool moving = !leaving_.empty();
  for (const Cell cell : tiles_.cells()) {
    if (!tiles_[cell].star.empty()) moving |= settle_toward(tiles_[cell], centre_of(cell), seconds);
  }
  for (Leaving& leaving : leaving_) {
    leaving.seconds -= seconds;
    settle_toward(leaving.tile, leaving.home, seconds);
    if (leaving.seconds <= 0 && leaving.pitch > 0) explode(leaving.tile, leaving.pitch);
  }
  std::erase_if(leaving_, [](const Leaving& leaving) { return leaving.seconds <= 0; });
  return moving;
}

void BoardView::draw_tile(Painter& painter, const Tile& tile) {
  const float squash = 0.14F * tile.squash * sine(tile.squash * 2.5F * pi);
  const Pose pose{tile.at + Vec{0, squash * cell_size / 2}, {1 + squash, 1 - squash}};
  if (tile.star.stone()) {
    painter.draw(art::stone, pose);
  } else {
    painter.draw((tile.lit ? art::happy : art::star)[tile.star.colour() - 1], pose);
  }
  if (tile.star.bomb()) painter.draw(art::bomb, pose);
  if (tile.lit) painter.draw(art::outline, {pose.at, pose.scale * 0.95F});
}

void BoardView::draw(Painter& painter) const {
  for (const Tile& tile : tiles_.items) {
    if (!tile.star.empty() && tile.dealt) draw_tile(painter, tile);
  }
  for (const Leaving& leaving : leaving_) draw_tile(painter, leaving.tile);
}

}  // namespace arcade::popstar
