#pragma once

#include <optional>

#include "engine/shell/view.h"
#include "rules/rules.h"

namespace arcade::gomoku {

/// The board and its stones, which land a moment after the rules have them. Its origin is the
/// middle of the wood.
class BoardView : public Node {
 public:
  static constexpr float width = 364;
  static constexpr float pitch = 23;

  /// It shows `game`, which must outlive it.
  BoardView(Parent parent, const Rules::State& game);

  static Vec centre_of(Cell cell);
  /// The nearest point, unless `at` is off the wood.
  static std::optional<Cell> cell_at(Vec at);

  /// Where the player is about to play.
  std::optional<Cell> aimed;
  /// Whether to draw the sight's row and column too, for a finger hides the point itself.
  bool guides = false;
  /// Called as each stone lands.
  Callback<void()> on_landed;

  /// Drops the moves that are new, one by one. A `reply` waits for the stone before it to settle.
  void catch_up(bool reply);
  /// The game as far as its stones have landed.
  const Rules::State& shown() const { return shown_; }
  bool landing() const { return in_the_air() > 0; }
  /// Lands whatever is still in the air.
  void hurry();
  /// Shows why nothing can be played here.
  void refuse(Cell cell);
  void celebrate(bool happily);
  const Points& forbidden() const { return forbidden_; }

  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  int in_the_air() const { return game_.moves.size() - shown_.moves.size(); }
  void land();
  void review();
  void draw_wood(Painter& painter) const;
  void draw_aim(Painter& painter) const;
  void draw_stones(Painter& painter) const;
  void draw_winning_row(Painter& painter) const;

  const Rules::State& game_;
  Rules::State shown_;
  Particles& particles_;
  Floaters& floaters_;
  Points forbidden_;
  Row winning_;
  float fall_ = 0;    // Seconds until the next stone lands.
  float rested_ = 9;  // Seconds since the latest one did.
  float cheer_ = 9;   // Seconds since the winning row began to light up.
  Cell refused_;
  float wobble_ = 0;  // Of the refused point, from 1 to 0.
};

}  // namespace arcade::gomoku
