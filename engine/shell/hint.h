#pragma once

#include <optional>

#include "engine/assets/requests.h"
#include "engine/core/pack.h"
#include "engine/ui/shapes.h"

namespace arcade {

/// The advice of a game's `hint/adviser.h` about the present position. That module is loaded on
/// demand and thinks between frames; meanwhile this says so. Add it to a node in the screen's
/// units.
template <class Adviser>
class Hint : public Node {
 public:
  using Node::Node;

  std::optional<typename Adviser::Answer> answer;
  Callback<void()> on_answer;
  Callback<void()> on_failure;

  void ask(const typename Adviser::Question& question) {
    clear();
    Node& waiting = add();
    // Many answers come sooner, and a flash would look like a fault.
    waiting.after(0.25F, [this] { status_ = {"Thinking…", "思考中…"}; });
    request(waiting, host::Verb::hint, {}, as_text(pack(question)), [this](const Reply& reply) {
      remove_children();
      if (reply.ok()) answer = unpack<typename Adviser::Answer>(as_bytes(reply.body));
      status_ = answer ? Words{} : Words{"The hint could not be loaded", "无法加载提示"};
      if (answer && on_answer) on_answer();
      if (!answer && on_failure) on_failure();
    });
  }

  /// Call it when the position changes. An answer that is on its way is dropped too.
  void clear() {
    remove_children();
    answer.reset();
    status_ = {};
  }

  void draw(Painter& painter) const override {
    if (status_.empty()) return;
    const Vec at = stage().screen().safe.at(0.5F, 0) + Vec{0, 76};
    draw_rounded(painter, Rect::around(at, {210, 26}), 13, colour::ink);
    painter.text(status_, at, {.size = 14, .max_width = 196});
  }

 private:
  Words status_;
};

}  // namespace arcade
