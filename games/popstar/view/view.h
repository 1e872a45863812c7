#pragma once

#include <optional>

#include "engine/shell/view.h"
#include "hint/adviser.h"
#include "rules/rules.h"
#include "view/board_view.h"
#include "view/sounds.h"

namespace arcade::popstar {

/// Turns touches and keys into picks, and shows the score, the target and the praise.
class View : public GameView<Rules> {
 public:
  static constexpr Look look{.sky_top = rgb(0x1d1260),
                             .sky_bottom = rgb(0xb04fb0),
                             .tune = sounds::tune,
                             .ending_seconds = 2.2F,
                             .undo = true,
                             .hints = true,
                             .solves = true};

  View(Parent parent, Round& round);

  void layout(const Screen& screen) override;
  void draw(Painter& painter) const override;
  bool on_pointer(const Pointer& pointer) override;
  bool on_key(const Key& key) override;

  Words headline() const override;
  Words summary() const override;
  void show_hint() override;
  Puzzle puzzle() const override;
  void probe(JsonWriter& out) const override;

 private:
  void on_event(const Event& event) override;
  void on_change() override;

  std::optional<Cell> hinted() const;
  void aim(std::optional<Cell> cell);
  void pick(Cell cell);
  void celebrate(const Event& picked);
  void finish_board(const Event& finished);
  void draw_panel(Painter& painter) const;
  void draw_cursor(Painter& painter) const;

  Shaker& shaker_;
  BoardView& board_;
  Floaters& floaters_;
  Node& panel_;
  Counter& score_;
  Hint<Adviser>& hint_ = add<Hint<Adviser>>();

  std::optional<Cell> aimed_;
  bool keyboard_ = false;
  int group_size_ = 0;
  int shown_level_;
  int32_t announced_;     // The score, less a bonus that is still to be shown.
  float last_burst_ = 0;  // Seconds from the latest move until its last star has gone.
  float hills_bottom_ = 0;
};

}  // namespace arcade::popstar
