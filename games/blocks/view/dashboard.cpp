#include "view/dashboard.h"

#include "art.h"

namespace arcade::blocks {
namespace {

constexpr Colour box_colour = rgb(0x14123f, 0.72F);
constexpr Colour pale = rgb(0xbcd2ff);
constexpr float caption_height = 22;
constexpr int pieces_taught = 2;

void draw_box(Painter& painter, const Rect& box, const Words& caption) {
  draw_rounded(painter, box, 12, box_colour);
  painter.text(caption, {box.centre().x, box.y + 14},
               {.size = 13, .colour = pale, .max_width = box.width - 10});
}

void draw_miniature(Painter& painter, Kind kind, const Picture& tile, const Pose& pose) {
  const Cells cells = Piece::spawned(kind).cells();
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
  const auto [low, high] = std::ranges::minmax(cells, {}, &Cell::y);
  const Vec middle =
      lerp(Well::centre_of({left.x, low.y}), Well::centre_of({right.x, high.y}), 0.5F);
  Painter small = painter.within(pose);
  for (const Cell cell : cells) small.draw(tile, {Well::centre_of(cell) - middle});
}

}  // namespace

Dashboard::Dashboard(Parent parent, const Rules::State& state, const Well& well,
                     const Preferences& preferences)
    : Node(parent),
      state_(state),
      well_(well),
      preferences_(preferences),
      points_(add<Counter>(state.points, TextStyle{36, colour::gold, colour::ink})),
      counted_(state.points) {
  takes_pointer = true;
  points_.visible = state.variant == Variant::endless;
}

Rect Dashboard::extent(const Screen& screen) {
  return screen.wide() ? Rect{-180, -44, 620, 580} : Rect{-10, -84, 360, 614};
}

void Dashboard::layout(const Screen& screen) {
  wide_ = screen.wide();
  held_box_ = wide_ ? Rect{-130, -5, 112, 92} : Rect{271, -5, 74, 72};
  next_box_ = wide_ ? Rect{278, -5, 112, 312} : Rect{271, 73, 74, 250};
  progress_box_ = wide_ ? Rect{-130, 186, 112, 110} : Rect{271, 329, 74, 104};
  points_.position = wide_ ? Vec{-74, 138} : Vec{170, -56};
  points_.style.max_width = wide_ ? 124 : 200;
  bear_at_ = wide_ ? Vec{-78, 462} : Vec{308, 484};
}

void Dashboard::show(const Event& event) {
  const auto start = [this](float& progress, float seconds) {
    progress = 1;
    run(tween(progress, 0, seconds, ease::linear));
  };
  if (event.kind == Event::Kind::held) start(swap_, 0.25F);
  if (event.kind != Event::Kind::locked) return;
  start(advance_, 0.14F);
  if (event.clear.lines > 0) start(cheer_, 0.8F);
}

void Dashboard::count_points() {
  if (std::exchange(counted_, state_.points) != counted_) points_.set(counted_, 0.3F);
}

bool Dashboard::on_pointer(const Pointer& pointer) {
  const bool hit = pointer.phase == Pointer::Phase::down && held_box_.contains(pointer.at);
  if (hit) on_hold();
  return hit;
}

void Dashboard::draw(Painter& painter) const {
  draw_previews(painter);
  draw_progress(painter);
  draw_bear(painter);
  if (state_.variant == Variant::sprint) {
    painter.text({"{t}", ticks_to_ms(state_.ticks)}, points_.position, points_.style);
  }
  if (!teaches) return;
  const bool touch = stage().controls.touch;
  const Vec in_well = Well::inside.at(0.5F, 0.34F);
  if (wide_ && !touch) {
    draw_keys(painter, {356, 336});
  } else if (state_.pieces < pieces_taught) {
    touch ? draw_gestures(painter, in_well) : draw_keys(painter, in_well);
  }
}

void Dashboard::draw_previews(Painter& painter) const {
  const float zoom = (held_box_.width - 12) / (4.2F * Well::cell_size);
  draw_box(painter, held_box_, {"Hold", "暂存"});
  if (state_.held != Kind::none) {
    const float pop = zoom * lerp(0.5F, 1, ease::back_out(1 - swap_));
    draw_miniature(painter, state_.held, tile_of(state_.may_hold ? state_.held : Kind::rubble),
                   {held_box_.centre() + Vec{0, 9}, {pop, pop}});
  }

  draw_box(painter, next_box_, {"Next", "下一个"});
  const float pitch = (next_box_.height - caption_height - 4) / previews;
  for (int i = 0; i < previews; ++i) {
    const bool last = i == previews - 1;
    const float slot = static_cast<float>(i) + 0.5F + (last ? 0 : ease::in(advance_));
    const float shown = zoom * (i == 0 ? 1 : 0.85F) * (last ? 1 - advance_ : 1);
    draw_miniature(
        painter, state_.queue[i], tile_of(state_.queue[i]),
        {next_box_.at(0.5F, 0) + Vec{0, caption_height + (pitch * slot)}, {shown, shown}});
  }
}

void Dashboard::draw_progress(Painter& painter) const {
  const bool sprint = state_.variant == Variant::sprint;
  const Vec top = progress_box_.at(0.5F, 0);
  const float width = progress_box_.width - 14;
  const int32_t goal = sprint ? sprint_lines : lines_per_level;
  const int32_t done = sprint ? std::min(state_.lines, goal) : state_.lines % goal;
  draw_box(painter, progress_box_, sprint ? Words{"To go", "还剩"} : Words{"Level", "等级"});
  painter.text(sprint ? goal - done : state_.level(), top + Vec{0, 42}, {30});
  const Rect bar = Rect::around(top + Vec{0, 68}, {width, 10});
  draw_rounded(painter, bar.inset(-1), bar.height, pale.faded(0.5F));
  draw_meter(painter, bar, static_cast<float>(done) / static_cast<float>(goal), colour::green);
  painter.text({{state_.lines == 1 ? "{} line" : "{} lines", "{} 行"}, state_.lines},
               top + Vec{0, 88}, {.size = 13, .colour = pale, .max_width = width});
}

void Dashboard::draw_keys(Painter& painter, Vec top) const {
  constexpr float pitch = 27;
  draw_rounded(painter, {top.x - 78, top.y - 19, 156, (pitch * move_count) + 11}, 12, box_colour);
  for (int move = 0; move < move_count; ++move) {
    const Vec row = top + Vec{0, pitch * static_cast<float>(move)};
    int slot = move * Preferences::keys_per_move;
    if (preferences_.keys[slot].empty()) ++slot;
    draw_slab(painter, Rect::around(row - Vec{44, 0}, {52, 23}), 6, colour::paper, 3);
    painter.text(preferences_.label(slot), row - Vec{44, 1},
                 {.size = 13, .colour = colour::ink, .max_width = 46});
    painter.text(move_titles[move], row - Vec{10, 0}, {13, pale, colour::none, Align::left, 82});
  }
}

void Dashboard::draw_gestures(Painter& painter, Vec top) const {
  static constexpr std::array<std::pair<const Picture*, Phrase>, 4> lessons{{
      {&kit::right, {"Drag to move", "左右拖动：移动"}},
      {&art::turn, {"Tap to turn", "点击：旋转"}},
      {&art::drop, {"Flick down to drop", "下滑：落底"}},
      {&kit::up, {"Flick up to hold", "上滑：暂存"}},
  }};
  painter.draw(kit::hand, {top - Vec{0, 16}});
  for (const auto& [icon, lesson] : lessons) {
    top.y += 36;
    painter.draw(*icon, {.at = top - Vec{80, 0}, .tint = colour::gold});
    painter.text(lesson, top - Vec{58, 0}, {17, colour::white, colour::ink, Align::left, 170});
  }
}

void Dashboard::draw_bear(Painter& painter) const {
  const bool cheers = cheer_ > 0 || state_.finished();
  const float hop = sine(2 * pi * cheer_);
  const float zoom = wide_ ? 1.5F : 1;
  painter.draw(art::bear[cheers ? 1 : 2 * well_.in_danger()],
               {bear_at_ - Vec{0, 12 * hop * hop}, {zoom, zoom}});
}

}  // namespace arcade::blocks
