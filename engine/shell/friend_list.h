#pragma once

#include <optional>

#include "engine/match/game_info.h"
#include "engine/render/picture.h"
#include "engine/ui/scroller.h"

namespace arcade {

/// WeChat's ranking of friends or of a group. Only its open data context may know who they are, so
/// that draws the rows, and this shows its picture and tells it how far they have scrolled.
class FriendList : public Scroller {
 public:
  FriendList(Parent parent, Vec list_size, const Mode& mode, bool group);

  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  /// The list's length is a secret too, so the other side stops at the end.
  float overhang() const override { return 1e6F; }
  void refresh();

  std::optional<Picture> picture_;
  float told_scroll_ = 0;
  bool loading_ = false;
};

}  // namespace arcade
