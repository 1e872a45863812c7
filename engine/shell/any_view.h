#pragma once

#include "engine/shell/round.h"

namespace arcade {

enum class Renderer : uint8_t {
  canvas,  ///< Repaints only what changed, which suits a still board.
  webgl,   ///< Suits a busy scene.
};

/// What the shell must know of a view before there is one: its `static constexpr Look look`.
struct Look {
  Renderer renderer = Renderer::canvas;
  Colour sky_top = rgb(0x2a1a6e);  ///< The gradient behind the title and the game.
  Colour sky_bottom = rgb(0xc552a8);
  Tune tune;
  float ending_seconds = 1;  ///< From the end of a round to its result, which a tap brings sooner.
  float resigning_seconds = 0;  ///< The same after a resignation.
  bool undo = false;            ///< Whether the shell shows Undo.
  bool hints = false;           ///< Whether it shows Hint, which calls `show_hint`.
  bool solves = false;  ///< Whether the result offers the solver's line, which calls `puzzle`.
  bool hides_when_paused = false;  ///< For a race, where a pause would be free time to think.
};

/// A position of a finished round, for the solver to play out.
struct Puzzle {
  std::unique_ptr<AnyMatch> match;  ///< The round as it was then.
  Bytes question;                   ///< For the hint module, which answers with a list of `Input`.
};

/// The part of a view that does not depend on the rules. A view fills the screen, in its units.
///
/// Its constructor must be able to show any state: the shell makes a new view after an undo, a
/// revive, a reload and each seek in a replay.
class AnyView : public Node, public MatchListener {
 public:
  /// The shell's Pause is in a square of this size at the top left of the safe area, and its Undo
  /// and Hint, if any, in one each at the top right.
  static constexpr float corner = 58;
  /// While watching, the controls cover this much of the bottom of the safe area.
  static constexpr float replay_bar = 62;

  AnyView(Parent parent, Round& shown) : Node(parent), round_(shown) {
    takes_pointer = true;
    wake();
  }

  /// The result's title, such as "You win!", and one line under the score.
  virtual Words headline() const { return {"Game over", "游戏结束"}; }
  virtual Words summary() const { return {}; }
  /// How many actions one Undo takes back.
  virtual int undo_steps() const { return 1; }
  /// The player has asked for a hint, and the round is practice by now.
  virtual void show_hint() {}
  virtual Puzzle puzzle() const { return {}; }
  /// The round is over, though perhaps by no action that the view has heard of.
  virtual void on_end() {}
  /// Adds fields that let a browser test see the game as a player does.
  virtual void probe(JsonWriter& /*out*/) const {}
  /// The round's `score`, `over`, `ticks`, `actions`, `run` and `hash`, and then what `probe` adds.
  void describe(JsonWriter& out) const;

 protected:
  Round& round() const { return round_; }
  /// How far this frame is from the previous tick to the latest, from 0 to 1.
  float blend() const { return round_.blend(); }
  /// Adds where a test finds a point of `within` on the screen, as `[x, y]` in CSS pixels.
  void probe_point(JsonWriter& out, const Node& within, Vec point) const;

 private:
  Round& round_;
};

/// A game's own remembered number, such as a key's repeat delay.
int32_t load_preference(std::string_view name, int32_t otherwise);
void store_preference(std::string_view name, int32_t value);
/// The same for text, such as the code of a key.
std::string load_preference(std::string_view name, std::string_view otherwise);
void store_preference(std::string_view name, std::string_view value);

}  // namespace arcade
