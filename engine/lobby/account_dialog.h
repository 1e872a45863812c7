#pragma once

#include "engine/app/app.h"
#include "engine/ui/menu.h"

namespace arcade {

/// A WeChat player's name on the boards, and the link to an account of the web site.
class AccountDialog : public Dialog {
 public:
  AccountDialog(Parent parent, App& app);

 private:
  /// Has the host ask for one line of text, and posts it to the API as `field`.
  void ask(const Words& question, const char* path, const char* field);
  void load_name();

  App& app_;
  std::string player_name_ = "…";
};

}  // namespace arcade
