#pragma once

#include "engine/shell/view.h"
#include "view/characters.h"

namespace arcade::gomoku {

constexpr Colour plate_colour = rgb(0x16495a);

/// One side of the table: a face, a name beside its stone, and a speech bubble.
class Seat : public Node {
 public:
  static constexpr Vec row_size{344, 92};
  static constexpr Vec column_size{190, 240};

  /// With no character, the face is the stone's own.
  Seat(Parent parent, Stone side, const Words& title, const Character* character);

  Words says;
  bool to_move = false;
  bool column = false;
  /// In a row, how much of its right end to keep clear.
  float spare = 0;

  Stone side() const { return side_; }
  void feel(Mood mood);

  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  const Picture& face() const;

  Stone side_;
  Words title_;
  const Character* character_;
  Mood mood_ = Mood::calm;
  float felt_ = 9;  // Seconds since the mood was set.
};

}  // namespace arcade::gomoku
