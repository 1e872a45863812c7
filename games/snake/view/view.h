#pragma once

#include "engine/shell/view.h"
#include "engine/ui/cues.h"
#include "rules/rules.h"
#include "view/pad.h"
#include "view/sounds.h"

namespace arcade::snake {

class View : public GameView<Rules> {
 public:
  static constexpr Look look{.renderer = Renderer::webgl,
                             .sky_top = rgb(0x143a5c),
                             .sky_bottom = rgb(0x1c8a6a),
                             .tune = sound::tune};

  View(Parent parent, Round& round);

  static void add_settings(Dialog& dialog);

  Words headline() const override;
  Words summary() const override { return tally(); }
  void probe(JsonWriter& out) const override;

  void layout(const Screen& screen) override;
  bool update(float seconds) override;
  void draw(Painter& painter) const override;
  bool on_pointer(const Pointer& pointer) override;
  bool on_key(const Key& key) override;

 private:
  void on_tick() override;
  void on_event(const Event& event) override;

  void steer(Direction way);
  void eat();
  void change_walls();
  void finish();

  Words tally() const;
  Vec head_on_screen() const { return board_.world()(to_vec(state().body.head)); }
  float glide() const;
  const Picture& face() const;
  void draw_board(Painter& painter) const;

  Swipe swipe_;
  Rect wall_clock_;
  Vec level_place_;  ///< Off the board, where it hides nothing.
  float seconds_ = 0;
  float since_meal_ = 1000;  ///< In seconds.
  float raised_;             ///< The walls, from 0 to 1.
  float facing_;             ///< In radians.

  Shaker& shaker_;
  Node& board_;
  Particles& particles_;
  Floaters& floaters_;
  Dizziness& dizziness_;
  Scoreboard& scoreboard_;
  Pad& pad_;
  Cue& cue_;
};

}  // namespace arcade::snake
