#include "engine/shell/solver_offer.h"

#include "engine/ui/shapes.h"

namespace arcade {
namespace {

constexpr Words offer_words{"Watch the solver", "看电脑怎么解"};
constexpr int32_t ticks_a_move = 45;

}  // namespace

SolverOffer::SolverOffer(Parent parent, Shell& shell, Dialog& dialog, int64_t player_score)
    : Node(parent),
      shell_(shell),
      button_(dialog.wide_button({"solver", offer_words, &kit::bulb, colour::orange},
                                 [this] { press(); })),
      takeover_{.player_score = player_score} {
  button_.size.y = 44;
}

void SolverOffer::press() {
  if (!replay_.empty()) return shell_.watch(replay_, takeover_);
  if (waiting_) return;
  Puzzle puzzle = shell_.view->puzzle();
  waiting_ = std::move(puzzle.match);
  takeover_.step = waiting_->actions();
  button_.look.words = {"Thinking…", "思考中…"};
  request(*this, host::Verb::hint, {}, as_text(puzzle.question),
          [this](const Reply& reply) { receive(reply); });
}

void SolverOffer::receive(const Reply& reply) {
  const auto match = std::move(waiting_);
  button_.look.words = offer_words;
  const auto line = unpack<std::vector<Input>>(as_bytes(reply.body));
  if (!reply.ok() || !line) return shell_.toast({"The solver could not be loaded", "无法加载解法"});
  for (const Input& move : *line) {
    match->advance(ticks_a_move);
    match->play_input(move);
  }
  replay_ = match->replay();
  // The player may have opened the ranking meanwhile.
  if (&stage().top() == parent()) press();
}

}  // namespace arcade
