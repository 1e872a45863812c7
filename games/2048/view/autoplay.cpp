#include "view/autoplay.h"

namespace arcade::game_2048 {
namespace {

/// Each slide can be followed by eye.
constexpr float seconds_a_move = 0.24F;
constexpr int top_pace = 9;

}  // namespace

Autoplay::Autoplay(Parent parent, Round& round, const Board& board)
    : Node(parent),
      round_(round),
      board_(board),
      switch_(buttons_.add<Button>(
          ButtonLook{.name = "autoplay", .size = {112, 44}, .shortcut = "KeyP"},
          [this] { toggle(); })),
      pace_button_(
          buttons_.add<Button>(ButtonLook{"pace", {"{}×", 1}, nullptr, colour::blue, {56, 44}},
                               [this] { change_pace(); })) {
  pace_button_.position.x = -90;
  visible = !round.watching();
  hint_.on_answer = [this] { wake(); };
  hint_.on_failure = [this] { set_running(false); };
  set_running(false);
}

void Autoplay::toggle() {
  if (running_) return halt();
  earned_ ? start() : round_.ask_for_help([this] { start(); });
}

void Autoplay::start() {
  earned_ = true;
  set_running(true);
  hint_.ask(board_);
}

void Autoplay::halt() {
  hint_.clear();
  set_running(false);
}

void Autoplay::set_running(bool running) {
  running_ = pace_button_.visible = running;
  buttons_.visible = !round_.over();
  switch_.look.words = running ? Words{"Stop", "停止"} : Words{"Auto", "自动"};
  switch_.look.icon = running ? &kit::close : &kit::fast;
  switch_.look.colour = running ? colour::red : colour::orange;
}

void Autoplay::change_pace() {
  pace_ = pace_ == top_pace ? 1 : pace_ * 3;
  pace_button_.look.words = {"{}×", pace_};
}

/// Moves are made here and not when an answer comes, so that a pause holds them back.
bool Autoplay::update(float seconds) {
  if (!running_) return false;
  rest_seconds_ -= seconds;
  if (rest_seconds_ > 0 || !hint_.answer) return rest_seconds_ > 0;
  rest_seconds_ = seconds_a_move / static_cast<float>(pace_);
  on_move(*hint_.answer);
  if (running_) hint_.ask(board_);
  return running_;
}

}  // namespace arcade::game_2048
