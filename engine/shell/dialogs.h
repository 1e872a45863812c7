#pragma once

#include "engine/shell/shell.h"

// The dialogs that are only a list of rows.

namespace arcade {

void open_help(Stage& stage);
/// Sound, language and the like, which all games share, and then the game's own.
void open_settings(Shell& shell);
/// What the next round is played under.
void open_options(Shell& shell);

struct HelpPrice {
  bool ranking = false;  ///< The round becomes practice.
  bool video = false;
};

/// Asks before help costs anything.
void confirm_help(Stage& stage, HelpPrice price, Callback<void()> go_on);
/// A refereed round cannot become practice, so this offers a new one.
void offer_practice_round(Shell& shell);

}  // namespace arcade
