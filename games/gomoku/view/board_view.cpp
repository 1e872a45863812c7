#include "view/board_view.h"

#include "art.h"
#include "view/sounds.h"

namespace arcade::gomoku {
namespace {

constexpr int last_line = usual_side - 1;
/// Off centre, to leave room for the labels on the left and below.
constexpr Rect grid{-156, -166, last_line* BoardView::pitch, last_line* BoardView::pitch};
constexpr Rect plank = Rect::around({}, {BoardView::width, BoardView::width});
constexpr float stone_zoom = 0.665F;
constexpr Colour line_colour = rgb(0x94602f);
constexpr Colour aim_colour = rgb(0x0b8576);

constexpr float fall_seconds = 0.09F;
constexpr float reply_seconds = 0.5F;
constexpr float settle_seconds = 0.4F;
constexpr float cheer_step_seconds = 0.11F;
constexpr float cheer_seconds = 1.8F;

/// In the order of `Foul`.
constexpr std::array<Phrase, 4> foul_names{{
    {},
    {"Six in a row", "长连禁手"},
    {"Double four", "四四禁手"},
    {"Double three", "三三禁手"},
}};

Pose stone_pose(Cell cell, float zoom = 1, float opacity = 1) {
  return {BoardView::centre_of(cell), Vec{zoom, zoom} * stone_zoom, 0,
          colour::white.faded(opacity)};
}

}  // namespace

BoardView::BoardView(Parent parent, const Rules::State& game)
    : Node(parent),
      game_(game),
      shown_(game),
      particles_(add<Particles>(140)),
      floaters_(add<Floaters>()) {
  review();
}

Vec BoardView::centre_of(Cell cell) { return grid.at(0, 0) + (to_vec(cell) * pitch); }

std::optional<Cell> BoardView::cell_at(Vec at) {
  if (!plank.contains(at)) return std::nullopt;
  const auto nearest = [](float along) {
    return std::clamp(static_cast<int>(__builtin_rintf(along / pitch)), 0, last_line);
  };
  return Cell{nearest(at.x - grid.x), nearest(at.y - grid.y)};
}

void BoardView::catch_up(bool reply) {
  // The referee may know better, if the round is also open elsewhere.
  if (in_the_air() < 0 ||
      !std::equal(shown_.moves.begin(), shown_.moves.end(), game_.moves.begin())) {
    shown_ = game_;
    review();
  }
  while (in_the_air() > 2) land();
  if (fall_ <= 0 && landing()) fall_ = std::max(fall_seconds, reply ? reply_seconds - rested_ : 0);
  wake();
}

void BoardView::hurry() {
  while (landing()) land();
}

void BoardView::land() {
  const Cell cell = game_.moves[shown_.moves.size()];
  expect(place_stone(shown_, cell));
  rested_ = 0;
  fall_ = landing() ? reply_seconds : 0;
  play_sound(sounds::clack,
             (game_.board[cell] == Stone::black ? 0.92F : 1.1F) * stage().rng.real(0.96F, 1.04F));
  particles_.burst(centre_of(cell), {.picture = &kit::spark,
                                     .count = 5,
                                     .speed = 130,
                                     .seconds = 0.35F,
                                     .size = 10,
                                     .gravity = 0,
                                     .drag = 4});
  review();
  on_landed();
}

/// Marks are for whoever will play next at this screen, so they stay while the computer thinks.
void BoardView::review() {
  Rules::State next = shown_;
  if (shown_.rival != Rival::person) next.turn = Stone::black;
  forbidden_ = shown_.over ? Points{} : forbidden_points(next);
  winning_ = shown_.winner == Stone::none
                 ? Row{}
                 : winning_row(shown_.board, shown_.moves.back(), shown_.winner, shown_.variant);
}

void BoardView::refuse(Cell cell) {
  refused_ = cell;
  wobble_ = 1;
  play_sound(sounds::refuse);
  wake();
  if (!is_empty(game_.board, cell)) return;
  const Vec at = centre_of(cell);
  floaters_.show(foul_names[static_cast<int>(foul_at(game_, cell))],
                 {std::clamp(at.x, -115.F, 115.F), at.y - 24}, 18, colour::white, 1.4F);
}

void BoardView::celebrate(bool happily) {
  cheer_ = 0;
  for (int i = 0; i < winning_.length; ++i) {
    const float wait = cheer_step_seconds * static_cast<float>(i + 1);
    const float pitch_of_note = sounds::scale[happily ? i % 5 : 4 - (i % 5)] * (happily ? 1 : 0.5F);
    after(wait, [this, pitch_of_note] { play_sound(sounds::pluck, pitch_of_note); });
    particles_.burst(centre_of(winning_.at(i)), {.picture = happily ? &art::petal : &kit::spark,
                                                 .count = happily ? 14 : 5,
                                                 .speed = 330,
                                                 .seconds = 1.7F,
                                                 .size = 17,
                                                 .gravity = 190,
                                                 .drag = 2.4F,
                                                 .delay = wait});
  }
  wake();
}

bool BoardView::update(float seconds) {
  rested_ += seconds;
  cheer_ += seconds;
  wobble_ = saturate(wobble_ - (3 * seconds));
  if (landing()) {
    fall_ -= seconds;
    if (fall_ <= 0) land();
  }
  return landing() || rested_ < settle_seconds || cheer_ < cheer_seconds || wobble_ > 0;
}

void BoardView::draw(Painter& painter) const {
  draw_wood(painter);
  for (const Cell cell : forbidden_) {
    const float swell = cell == refused_ ? 0.7F * wobble_ : 0;
    painter.draw(art::cross, stone_pose(cell, 1 + swell));
  }
  draw_stones(painter);
  draw_winning_row(painter);
  draw_aim(painter);
}

void BoardView::draw_wood(Painter& painter) const {
  draw_rounded(painter, plank.moved({0, 11}), 16, rgb(0x12303f, 0.3F));
  draw_rounded(painter, plank.moved({0, 6}), 14, rgb(0xb3743a));
  draw_rounded(painter, plank, 14, rgb(0xffe9b8));
  draw_rounded(painter, plank.inset(1.5F), 12.5F, rgb(0xf0bf74));
  painter.stretch(art::wood, grid);

  // Whole pixels, so that every line is as thick as the next.
  const float pixels = painter.transform.across.x;
  const float thin = std::max(1.F, __builtin_rintf(0.75F * pixels)) / pixels;
  for (int i = 0; i <= last_line; ++i) {
    const Vec at = centre_of({i, i});
    const float thickness = i % last_line == 0 ? 2 * thin : thin;
    const float length = grid.width + (2 * thin);
    painter.fill(Rect::around({at.x, grid.centre().y}, {thickness, length}), line_colour);
    painter.fill(Rect::around({grid.centre().x, at.y}, {length, thickness}), line_colour);

    const auto label = [](bool lit) {
      return TextStyle{lit ? 13.F : 10.F, lit ? aim_colour : line_colour};
    };
    const char letter = static_cast<char>('a' + i);
    painter.plain_text({&letter, 1}, {at.x, grid.bottom() + 17}, label(aimed && aimed->x == i));
    painter.text(usual_side - i, {grid.x - 18, at.y}, label(aimed && aimed->y == i));
  }
  for (const Cell star : {Cell{3, 3}, {11, 3}, {7, 7}, {3, 11}, {11, 11}}) {
    draw_disc(painter, centre_of(star), 2.8F, line_colour);
  }

  if (!aimed || !guides) return;
  const Vec at = centre_of(*aimed);
  painter.fill(Rect::around({at.x, grid.centre().y}, {3, grid.height}), aim_colour.faded(0.6F));
  painter.fill(Rect::around({grid.centre().x, at.y}, {grid.width, 3}), aim_colour.faded(0.6F));
}

void BoardView::draw_aim(Painter& painter) const {
  if (!aimed) return;
  if (can_play(game_, *aimed) && !game_.computer_to_move() && !landing()) {
    painter.draw(art::stone[index_of(game_.turn)], stone_pose(*aimed, 0.9F, 0.6F));
  }
  painter.draw(art::sight, stone_pose(*aimed));
}

void BoardView::draw_stones(Painter& painter) const {
  const bool numbered = shown_.over;
  const float settling = 1 - saturate(rested_ / settle_seconds);
  for (int number = 0; const Cell cell : shown_.moves) {
    const Stone side = shown_.board[cell];
    const bool latest = ++number == shown_.moves.size();
    const float squash = latest ? 0.2F * settling * settling * sine(settling * 3.5F * pi) : 0;
    Pose pose = stone_pose(cell, 1 + squash);
    if (cell == refused_) pose.at.x += 3 * wobble_ * sine(wobble_ * 6 * pi);
    painter.draw(art::stone[index_of(side)], pose);
    if (numbered) {
      painter.text(number, pose.at, {10, side == Stone::black ? colour::white : colour::ink});
    } else if (latest) {
      painter.draw(art::last_mark, pose);
    }
    if (latest && settling > 0) {
      painter.draw(art::ripple, stone_pose(cell, 2.2F - (1.4F * settling * settling), settling));
    }
  }
  if (!landing() || fall_ > fall_seconds) return;
  const Cell cell = game_.moves[shown_.moves.size()];
  const float height = fall_ / fall_seconds;
  Pose pose = stone_pose(cell, 1 + (0.6F * height), 1 - (0.4F * height));
  pose.at.y -= 9 * height;
  painter.draw(art::stone[index_of(game_.board[cell])], pose);
}

void BoardView::draw_winning_row(Painter& painter) const {
  if (winning_.length == 0) return;
  const auto steps = static_cast<float>(winning_.length);
  const Vec from = centre_of(winning_.first);
  const Vec to = lerp(from, centre_of(winning_.at(winning_.length - 1)),
                      saturate(cheer_ / (cheer_step_seconds * steps)));
  for (const auto& [radius, tint] : {std::pair{16.F, colour::white}, {14.F, rgb(0xffb81f)}}) {
    if (to != from) painter.line(from, to, 2 * radius, tint);
    draw_disc(painter, from, radius, tint);
    draw_disc(painter, to, radius, tint);
  }
  const int side = index_of(game_.winner);
  for (int i = 0; i < winning_.length; ++i) {
    const float since = cheer_ - (cheer_step_seconds * static_cast<float>(i + 1));
    const float hop = sine(pi * saturate(since / 0.4F));
    const Picture& face = since < 0 ? art::stone[side] : art::cheering[side];
    Pose pose =
        stone_pose(winning_.at(i), (1 + (0.45F * hop)) * art::stone[0].size.x / face.size.x);
    pose.at.y -= 9 * hop;
    painter.draw(face, pose);
  }
}

}  // namespace arcade::gomoku
