#pragma once

#include "engine/shell/shell.h"
#include "engine/ui/menu.h"

namespace arcade {

/// All that the result shows of a round.
struct Ending {
  Ticket ticket;
  Outcome outcome;
  Bytes replay;  ///< Empty after a refereed round, which the server has judged already.
  Words headline;
  Words summary;
  int32_t rank = 0;
  float wait_seconds = 0;  ///< For the view to finish its last animation.
  bool is_best = false;
  Callback<void()> revive;
  Callback<void()> undo;
};

/// The score, what the server made of it, and Play again.
class ResultDialog : public Dialog {
 public:
  ResultDialog(Parent parent, Shell& shell, Ending ending);

  bool on_key(const Key& key) override;

 private:
  void add_comparison();
  void add_buttons();
  void appear();
  void judged(const Verdict& verdict);
  void report(std::string_view type, bool verified) const;
  void tapped_outside() override;

  Shell& shell_;
  Ending ending_;
  const Mode& mode_;
  Counter* score_;
  Label* status_;
  Button* share_ = nullptr;
  double opened_ms_;
  bool appeared_ = false;
};

}  // namespace arcade
