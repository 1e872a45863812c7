#include "view/view.h"

#include "art.h"
#include "view/garden.h"
#include "view/serpent.h"

namespace arcade::snake {
namespace {

float angle_of(Direction way) { return pi / 2 * static_cast<float>(static_cast<int>(way) - 1); }

/// Without the pad, the room under the board takes swipes.
bool wants_pad() { return load_preference("pad", 1) != 0; }

Direction way_of(Cell step) { return *std::ranges::find(directions, step, offset); }

constexpr Burst juice{.picture = &art::drop,
                      .count = 10,
                      .speed = 130,
                      .seconds = 0.5F,
                      .size = 8,
                      .gravity = 0,
                      .drag = 4};
constexpr Burst stars{.picture = &art::star, .count = 14, .speed = 200, .size = 14, .gravity = 200};

}  // namespace

View::View(Parent parent, Round& round)
    : GameView(parent, round),
      raised_(state().walls() == Walls::solid ? 1 : 0),
      facing_(angle_of(state().aim())),
      shaker_(add<Shaker>()),
      board_(shaker_.add<Drawing>([this](Painter& painter) { draw_board(painter); })),
      particles_(add<Particles>(120)),
      floaters_(add<Floaters>()),
      dizziness_(add<Dizziness>()),
      scoreboard_(add<Scoreboard>(round.outcome().score, tally())),
      pad_(add<Pad>([this](Direction way) { steer(way); })),
      cue_(add<Cue>(Phrase{"Swipe to steer", "滑动屏幕转向"},
                    Phrase{"Arrow keys or WASD", "按方向键或 WASD"})) {
  swipe_.chained = true;
  cue_.gesture = Cue::Gesture::swipe;
}

void View::add_settings(Dialog& dialog) {
  dialog.toggle("pad", {"Arrow pad", "屏幕方向键"}, wants_pad(),
                [&stage = dialog.stage()](bool on) {
                  store_preference("pad", on ? 1 : 0);
                  stage.request_layout();
                });
}

Words View::headline() const {
  switch (state().phase) {
    case Phase::hit_wall: return {"You hit the wall", "撞墙啦"};
    case Phase::bit_itself: return {"You bit yourself", "咬到自己啦"};
    case Phase::won: return {"You filled the garden!", "花园被你填满了！"};
    default: return GameView::headline();
  }
}

Words View::tally() const {
  return {{"{} points × level {}", "{} 分 × {} 级"}, state().points(), state().level()};
}

void View::probe(JsonWriter& out) const {
  out.field("head", state().body.head).field("heading", offset(state().body.heading()));
  out.field("food", state().food).field("solid", state().walls() == Walls::solid);
  probe_point(out.key("board"), board_, lawn.centre());
  out.key("pad").open('[');
  for (const Direction way : directions) probe_point(out, pad_, pad_.place_of(way));
  out.close(']');
}

void View::layout(const Screen& screen) {
  constexpr float least_pad = 150;
  Rect rest = screen.safe;
  if (round().watching()) rest.cut_bottom(replay_bar);
  Rect board;
  if (rest.width > rest.height) {
    const float board_side = std::min(rest.height - 20, rest.width - (2 * least_pad));
    const Rect left = rest.cut_left((rest.width - board_side) / 2);
    board = Rect::around(rest.cut_left(board_side).centre(), {board_side, board_side});
    scoreboard_.position = left.at(0.5F, 0.4F);
    wall_clock_ = Rect::around(scoreboard_.position + Vec{0, 72}, {144, 22});
    level_place_ = scoreboard_.position - Vec{0, 40};
  } else {
    scoreboard_.position = rest.cut_top(70).at(0.5F, 0) + Vec{0, 24};
    const float board_side =
        std::min(rest.width - 4, rest.height - 28 - (round().watching() ? 0 : least_pad));
    board = Rect::around(rest.cut_top(board_side).centre(), {board_side, board_side});
    wall_clock_ = Rect::around(rest.cut_top(28).at(0.5F, 0.64F), {180, 20});
    level_place_ = scoreboard_.position + Vec{126, 28};
  }
  const float cell = board.width / walled_lawn.width;
  board_.scale = {cell, cell};
  board_.position = board.centre() - (lawn.centre() * cell);
  const float pad_side = std::min({rest.width - 12, rest.height - 8, 240.F});
  pad_.size = {std::min(rest.width, pad_side + 60), pad_side};
  pad_.position = rest.centre();
  pad_.visible = wants_pad() && !round().watching();
  cue_.position = board.at(0.5F, state().food.y < side / 2 ? 0.66F : 0.28F);
}

bool View::update(float seconds) {
  seconds_ += seconds;
  since_meal_ += seconds;
  raised_ = saturate(raised_ + (seconds * (state().walls() == Walls::solid ? 10 : -4)));
  // The head looks into a turn at once, a moment before the body takes it.
  const float turns = (angle_of(state().aim()) - facing_) / (2 * pi);
  facing_ += 2 * pi * (turns - __builtin_rintf(turns)) * saturate(seconds * 24);
  cue_.visible = state().phase == Phase::waiting && !round().over() && !round().watching();
  return !round().over();
}

bool View::on_pointer(const Pointer& pointer) {
  if (const auto step = swipe_.feed(pointer)) steer(way_of(*step));
  return true;
}

bool View::on_key(const Key& key) {
  const auto step = key.direction();
  if (step && key.pressed()) steer(way_of(*step));
  return step.has_value();
}

void View::steer(Direction way) {
  pad_.light(way);
  if (play({way})) play_sound(sound::turn, 1 + (0.12F * angle_of(way)));
}

void View::on_tick() {
  if (state().walls() == Walls::closing && state().ticks % flash_ticks == 0)
    play_sound(sound::warning);
}

void View::on_event(const Event& event) {
  switch (event.kind) {
    case Event::Kind::ate: eat(); break;
    case Event::Kind::levelled:
      floaters_.show({{"Level {}", "{} 级"}, state().level()}, level_place_, 22);
      play_sound(sound::level);
      break;
    case Event::Kind::wrapped: play_sound(sound::wrap); break;
    case Event::Kind::walls_changed: change_walls(); break;
    case Event::Kind::ended: finish(); break;
  }
}

void View::eat() {
  since_meal_ = 0;
  const int64_t score = Rules::outcome(state()).score;
  scoreboard_.set(score, tally());
  const Vec at = head_on_screen();
  particles_.burst(at, juice);
  const float inside_x = std::clamp(at.x, 30.F, stage().screen().size.x - 30);
  floaters_.show({"+{}", score - Rules::outcome(previous()).score}, {inside_x, at.y - 14}, 17,
                 colour::gold, 0.7F);
  play_sound(sound::munch, stage().rng.real(0.92F, 1.12F));
}

void View::change_walls() {
  if (state().walls() == Walls::open) play_sound(sound::walls_open);
  if (state().walls() != Walls::solid) return;
  shaker_.shake(3);
  play_sound(sound::walls_close);
}

void View::finish() {
  particles_.burst(head_on_screen(), stars);
  if (state().phase == Phase::won) return;
  shaker_.shake(8);
  dizziness_.show(head_on_screen() - Vec{0, 12});
  play_sound(sound::crash);
  stage().speaker.vibrate(80);
}

float View::glide() const {
  if (state().ticks < state().step_ticks) return 1;
  return (static_cast<float>(state().ticks % state().step_ticks) + blend()) /
         static_cast<float>(state().step_ticks);
}

const Picture& View::face() const {
  if (state().crashed()) return art::head_dazed;
  if (length(to_vec(state().food - state().body.head)) < 3.5F) return art::head_gaping;
  const int beat = static_cast<int>(seconds_ * 7) % 24;
  return beat == 0 ? art::head_blinking : beat % 8 > 5 ? art::head_tasting : art::head;
}

void View::draw(Painter& painter) const {
  const Rect whole = stage().screen().whole();
  painter.tile(art::ferns, Rect(whole).cut_bottom(100));
  if (state().variant == Variant::shifting) draw_wall_clock(painter, state(), wall_clock_);
}

void View::draw_board(Painter& painter) const {
  draw_lawn(painter, state());
  draw_walls(painter, state(), raised_);
  draw_fruit(painter, state(), ease::back_out(saturate(since_meal_ * 4)), seconds_);
  Serpent{state(), glide(), since_meal_ * 14, face(), facing_}.draw(painter);
}

}  // namespace arcade::snake
