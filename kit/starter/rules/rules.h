#pragma once

// The rules run for the player and again in the server, and must give the same result in both.
// So they use integers, `Fixed` and `Random`, and know nothing of clocks, pixels or floats.

#include <array>

#include "engine/match/rules.h"

namespace arcade::starter {

/// Lengths are in the screen's units, from the middle of the plate.
constexpr Fixed full_width = 150_fx;
/// A layer turns back when its middle is this far from the tower's.
constexpr Fixed reach = 165_fx;
/// A drop this close is perfect.
constexpr Fixed tolerance = 5_fx;

struct Layer {
  Fixed left;
  Fixed right;

  constexpr bool operator==(const Layer&) const = default;
  constexpr Fixed width() const { return right - left; }
  constexpr Fixed middle() const { return (left + right) / 2; }
  constexpr Layer moved(Fixed by) const { return {left + by, right + by}; }
};

inline constexpr std::array<Mode, 1> modes{{{.name = "classic",
                                             .title = {"Stack", "开始叠"},
                                             .blurb = {"How high can it go?", "你能叠多高？"}}}};

struct Rules {
  static constexpr GameInfo info{
      .id = "starter",
      .revision = 1,
      .title = {"Starter", "叠蛋糕"},
      .tagline = {"Stack a cake to the stars", "把蛋糕叠到星星上"},
      .how_to_play = {"Tap, or press Space, to drop the sliding layer.\n"
                      "Whatever hangs over is cut off. Miss the cake, and the round is over.\n"
                      "Perfect drops score more, and three in a row widen the cake again.",
                      "点击屏幕或按空格，放下滑动的蛋糕。\n"
                      "超出的部分会被切掉，完全落空就结束。\n"
                      "完美对齐得分更高，连续三次还能让蛋糕变宽。"},
      .modes = modes,
  };

  /// All that a round is. The engine hashes it field by field, with no code of yours.
  struct State {
    /// The layers that a screen can show, from the lowest up.
    InplaceVector<Layer, 24> tower{{-full_width / 2, full_width / 2}};
    Layer slider;
    Fixed speed;           ///< A tick, rightward.
    bool arrived = false;  ///< Whether the slider has reached the tower yet.
    int32_t height = 0;    ///< Layers that have landed.
    int32_t streak = 0;    ///< Perfect drops in a row.
    int32_t score = 0;
    bool missed = false;

    bool operator==(const State&) const = default;
    const Layer& top() const { return tower.back(); }
    /// How far the slider is to the right of a perfect drop.
    Fixed offset() const { return slider.left - top().left; }
  };

  /// What a player can do, and all that a replay holds. A drop needs no numbers; an action may
  /// have up to six.
  struct Action {};

  /// What the view animates.
  struct Event {
    enum class Kind : uint8_t { perfect, trimmed, missed };

    Kind kind;
    int32_t points = 0;
    Layer lost;  ///< The part that falls.
  };

  static State start(const RoundSetup& setup, Random& random);
  /// Returns false, changing nothing, if the action is not allowed.
  static bool apply(State& state, Action action, Random& random, Events<Event>& events);
  /// Sixty times a second. A turn-based game leaves it out.
  static void tick(State& state, Random& random, Events<Event>& events);
  static Outcome outcome(const State& state) {
    return {.over = state.missed, .score = state.score};
  }
};

}  // namespace arcade::starter
