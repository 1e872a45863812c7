#include "view/field_view.h"

#include "art.h"
#include "view/sounds.h"

namespace arcade::minesweeper {
namespace {

constexpr float change_seconds = 0.24F;
constexpr float frame_width = 6;
constexpr std::array sands{rgb(0xfbe7bd), rgb(0xf1d6a0)};

float distance(Cell a, Cell b) { return length(to_vec(a - b)); }

/// Depends on the place alone, and so tells nothing of the mines.
const Picture& turf_at(Cell cell) {
  return art::turf[((cell.x + cell.y) % 2) + (hash_of(cell) % 5 == 0 ? 2 : 0)];
}

}  // namespace

FieldView::FieldView(Parent parent, const Camera& camera, const Tiles& tiles)
    : Node(parent),
      awaited(decltype(awaited)::of_size(tiles.size)),
      camera_(camera),
      tiles_(tiles),
      patches_(decltype(patches_)::of_size(tiles.size)),
      particles_(add<Particles>(240)) {}

FieldView::Change FieldView::show(const Tiles& tiles, Cell origin) {
  Change change;
  const float reach = distance({}, tiles.size);
  for (const Cell cell : tiles_.cells()) {
    const Tile tile = tiles[cell];
    if (tile == tiles_[cell]) continue;
    if (!tiles_.contains(origin)) origin = cell;
    // Numbers hurry, since the clock is running. Mines take their time.
    const float way = distance(cell, origin) / reach;
    const bool aftermath = tile == Tile::mine || tile == Tile::wrong_flag;
    const float wait = aftermath ? 0.25F + (1.1F * way) : is_open(tile) ? 0.3F * way : 0;
    patches_[cell] = {std::exchange(tiles_[cell], tile), -wait - 0.001F};
    ++change.cells;
    change.opened += is_open(tile);
    change.tile = std::max(change.tile, tile);
  }
  wake();
  return change;
}

void FieldView::make_entrance() {
  for (const Cell cell : tiles_.cells()) {
    patches_[cell].age = -0.3F * distance(cell, {}) / distance(tiles_.size, {});
  }
  wake();
}

void FieldView::jiggle(const Cells& cells) {
  for (const Cell cell : cells) patches_[cell] = {tiles_[cell], 0};
  wake();
}

bool FieldView::update(float seconds) {
  bool moving = false;
  for (const Cell cell : tiles_.cells()) {
    Patch& patch = patches_[cell];
    if (patch.age >= change_seconds) continue;
    if (patch.age < 0 && patch.age + seconds >= 0 && patch.was != tiles_[cell]) burst(cell);
    patch.age += seconds;
    moving = true;
  }
  return moving;
}

void FieldView::burst(Cell cell) {
  const Vec at = camera_.centre_of(cell);
  if (!camera_.window().contains(at)) return;
  const Tile tile = tiles_[cell];
  Burst bits{.picture = &art::leaf, .count = 3, .speed = 170, .size = camera_.pitch() * 0.5F};
  if (tile == Tile::zero) bits.count = 1;
  if (tile == Tile::mine) {
    bits.picture = &kit::spark;
    bits.tint = in_bloom ? colour::white : colour::orange;
    if (stage().rng.below(tiles_.items.size()) < 90) {
      play_sound(in_bloom ? sounds::bloom : sounds::thud, stage().rng.real(0.8F, 1.4F));
    }
  } else if (tile == Tile::hit) {
    // Smoke flies farthest, and the brightest fire stays in the middle.
    Burst fire{&art::puff, {}, 16, 800, 0.8F, 46, -140, 7};
    for (const Colour tint : {rgb(0x6d6085), colour::orange, colour::gold}) {
      fire.tint = tint;
      particles_.burst(at, fire);
      fire.speed *= 0.6F;
    }
    bits = {.picture = &art::leaf, .count = 24, .speed = 460, .seconds = 1.2F, .size = 18};
  } else if (!is_open(tile)) {
    return;
  }
  particles_.burst(at, bits);
}

void FieldView::draw(Painter& painter) const {
  const Rect window = camera_.window();
  Rect frame = window.inset(-frame_width);
  frame.height += 3;
  painter.nine_slice(art::frame, frame, 16);
  painter.fill(window, rgb(0x2b8442));
  painter.clipped(window, [&] {
    const Rect sight = window.inset(-camera_.pitch() / 2);
    for (const Cell cell : tiles_.cells()) {
      if (sight.contains(camera_.centre_of(cell))) draw_cell(painter, cell);
    }
  });
  draw_scroll_bars(painter);
}

void FieldView::draw_cell(Painter& painter, Cell cell) const {
  const Patch& patch = patches_[cell];
  const Tile tile = patch.age < 0 ? patch.was : tiles_[cell];
  const float done = patch.age < 0 ? 1 : saturate(patch.age / change_seconds);
  const Vec at = camera_.centre_of(cell);
  const Rect box = Rect::around(at, {camera_.pitch(), camera_.pitch()});
  const auto put = [&](const Picture& picture, float zoom, float angle = 0, Colour tint = {}) {
    zoom *= camera_.pitch() / picture.size.x;
    painter.draw(picture, {at, {zoom, zoom}, angle, tint});
  };
  const float pop = lerp(0.4F, 1, ease::back_out(done));
  const float wobble = sine(done * 2 * pi) * (1 - done);

  if (is_open(tile)) {
    painter.fill(box, sands[(cell.x + cell.y) % 2]);
    if (done < 1) put(turf_at(cell), 0.8F * (1 - ease::out(done)), done);
    if (tile != Tile::zero) put(art::digit[number_of(tile) - 1], pop);
    return;
  }
  if (tile == Tile::hit) return put(art::mine_hit, pop);

  const bool sunk = awaited[cell] || std::ranges::count(pressed, cell) > 0;
  if (sunk) {
    put(turf_at(cell), 0.82F, 0, rgb(0xd8dcb0));
  } else {
    put(turf_at(cell), 1 - (0.16F * wobble));
  }
  if (tile == Tile::question) put(art::question, pop);
  if (tile == Tile::mine) put(in_bloom ? art::flower : art::mine, pop * 0.94F, wobble);
  if (tile == Tile::flag) put(art::flag[done > 0.3F && done < 0.8F], 2 - pop, 0.4F * wobble);
  if (tile == Tile::wrong_flag) {
    put(art::flag[0], 1);
    put(art::cross, pop * 0.8F);
  }
}

/// On the frame, to say how much of the board is out of sight.
void FieldView::draw_scroll_bars(Painter& painter) const {
  const Rect window = camera_.window();
  const Rect board = camera_.board();
  const Vec share{window.width / board.width, window.height / board.height};
  const Vec start =
      window.at((window.x - board.x) / board.width, (window.y - board.y) / board.height);
  if (share.x < 0.995F) {
    draw_rounded(painter, {start.x, window.bottom() + 1, window.width * share.x, 4}, 2,
                 colour::paper);
  }
  if (share.y < 0.995F) {
    draw_rounded(painter, {window.right() + 1, start.y, 4, window.height * share.y}, 2,
                 colour::paper);
  }
}

}  // namespace arcade::minesweeper
