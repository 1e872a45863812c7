#pragma once

#include "engine/shell/shell.h"
#include "engine/ui/menu.h"

namespace arcade {

/// A mode's board for all time, this week or today. Each row opens its replay.
class RankingDialog : public Dialog {
 public:
  RankingDialog(Parent parent, Shell& shell, int32_t mode);

 private:
  void show_tab(size_t index);

  Shell& shell_;
  const Mode& mode_;
  Node& tabs_;
  Node& holder_;
  Label& note_;
};

}  // namespace arcade
