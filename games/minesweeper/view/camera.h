#pragma once

#include "engine/shell/view.h"

namespace arcade::minesweeper {

/// Says where each cell is on the screen. It shows the whole board until it is zoomed.
class Camera : public Node {
 public:
  Camera(Parent parent, Cell cells) : Node(parent), cells_(cells) {}

  /// Gives it this much of the screen. A wide board is laid on its side in a tall area.
  void set_area(const Rect& area);

  /// The side of a cell.
  float pitch() const { return now_.pitch; }
  /// The whole board, and the part of it that shows.
  Rect board() const;
  Rect window() const;
  Vec centre_of(Cell cell) const;
  /// Off the board for a point outside the window.
  Cell cell_at(Vec point) const;
  /// From the board's axes to the screen's, or back.
  Cell turned(Cell cell) const { return on_side_ ? Cell{cell.y, cell.x} : cell; }

  bool zoomed() const { return goal_.pitch > whole_pitch() * 1.01F; }
  /// Whether cells are small when the whole board shows.
  bool worth_zooming() const;
  /// Whether a finger can hit one cell and not the mine next door.
  bool tappable() const;
  /// Whether it is gliding too fast for a finger to pick a cell.
  bool rushing() const { return way_to_go() > 0.5F; }

  /// Follows the fingers at once. What is under `about` moves by `by`.
  void drag(Vec by, float zoom = 1, Vec about = {});
  // These glide.
  void fling(Vec by) { glide({now_.focus - (by / now_.pitch), now_.pitch}); }
  void close_in(Vec point);
  void show_all() { glide({now_.focus, 0}); }
  void keep_in_sight(Cell cell);

  bool update(float seconds) override;

 private:
  struct Shot {
    Vec focus;  ///< What is in the middle of the area, in cells along the screen's axes.
    float pitch = 0;
  };

  Vec extent() const { return to_vec(turned(cells_)); }
  Vec under(Vec point) const { return now_.focus + ((point - area_.centre()) / now_.pitch); }
  float way_to_go() const;
  float whole_pitch() const;
  Shot within_bounds(Shot shot) const;
  void glide(const Shot& goal);

  Cell cells_;
  Rect area_;
  bool on_side_ = false;
  float finger_scale_ = 1;  ///< Above 1 where units are small, as on a phone that is held sideways.
  Shot now_;
  Shot goal_;
};

}  // namespace arcade::minesweeper
