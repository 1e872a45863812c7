#pragma once

// The view turns taps into actions, and events into motion and sound. The engine adds the title
// screen, pause, saving, the result, the ranking and the replay viewer.

#include "engine/shell/view.h"
#include "engine/ui/cues.h"
#include "rules/rules.h"
#include "view/sounds.h"

namespace arcade::starter {

class View : public GameView<Rules> {
 public:
  static constexpr Look look{.renderer = Renderer::webgl,
                             .sky_top = rgb(0x5a7df0),
                             .sky_bottom = rgb(0xffb9cf),
                             .tune = sound::tune};

  /// It must be able to show any state, since a reload or a seek in a replay makes a new view.
  View(Parent parent, Round& round);

  Words headline() const override { return {"Splat!", "啪叽！"}; }
  Words summary() const override { return {{"Layers: {}", "叠了 {} 层"}, state().height}; }
  void probe(JsonWriter& out) const override;

  void layout(const Screen& screen) override;
  bool update(float seconds) override;
  void draw(Painter& painter) const override;
  bool on_pointer(const Pointer& pointer) override;
  bool on_key(const Key& key) override;

 private:
  void on_event(const Event& event) override;

  void draw_cake(Painter& painter) const;
  void topple(Layer lost, int32_t level);

  Screen screen_;
  Vec camera_;        ///< The point of the world that is in the middle of the screen.
  float squash_ = 0;  ///< Of the layer that has just landed.

  // Children are drawn in this order, in front of what `draw` paints.
  Shaker& shaker_ = add<Shaker>();
  Node& world_ = shaker_.add<Drawing>([this](Painter& painter) { draw_cake(painter); });
  Particles& particles_ = world_.add<Particles>();
  Floaters& floaters_ = world_.add<Floaters>();
  Scoreboard& scoreboard_ = add<Scoreboard>(state().score, summary());
  Cue& cue_ = add<Cue>(Phrase{"Tap to drop", "点击屏幕放下"},
                       Phrase{"Space or click to drop", "按空格或点击放下"});
};

}  // namespace arcade::starter
