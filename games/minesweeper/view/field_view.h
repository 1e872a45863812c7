#pragma once

#include "rules/board.h"
#include "view/camera.h"

namespace arcade::minesweeper {

/// The board in its frame. It is told what to show, and animates whatever differs.
class FieldView : public Node {
 public:
  /// What one `show` changed.
  struct Change {
    int cells = 0;
    int opened = 0;
    Tile tile{};  ///< The highest number opened, or else the last mark that came or went.
  };

  FieldView(Parent parent, const Camera& camera, const Tiles& tiles);

  const Tiles& tiles() const { return tiles_; }
  /// Changes ripple outward from `origin`, or if that is off the board, from the first of them.
  Change show(const Tiles& tiles, Cell origin);
  /// Lets the turf swell into place.
  void make_entrance();
  /// Makes cells jiggle, to say that nothing else will happen.
  void jiggle(const Cells& cells);

  /// Cells whose reveal is on its way to the referee.
  Grid<bool, max_cells> awaited;
  /// Cells under a finger or a button.
  Cells pressed;
  /// After a win, mines are drawn as flowers.
  bool in_bloom = false;

  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  struct Patch {
    Tile was{};
    float age = 1;  ///< Seconds since it changed. Until 0 it still looks as it `was`.
  };

  void burst(Cell cell);
  void draw_cell(Painter& painter, Cell cell) const;
  void draw_scroll_bars(Painter& painter) const;

  const Camera& camera_;
  Tiles tiles_;
  Grid<Patch, max_cells> patches_;
  Particles& particles_;
};

}  // namespace arcade::minesweeper
