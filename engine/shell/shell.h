#pragma once

#include <string>

#include "engine/shell/cartridge.h"
#include "engine/shell/outbox.h"
#include "engine/ui/jukebox.h"

namespace arcade {

/// Published when the window gains or loses the player's attention.
struct Focus {
  bool gained;
};

/// What every game shares, and the ways from one of its scenes to another.
class Shell : public Node {
 public:
  /// `launch` is the JSON that hosts/common/game.ts describes.
  Shell(Parent parent, std::string launch);

  Json launch() const { return Json(launch_); }
  bool online() const { return static_cast<bool>(launch()["online"]); }
  /// Whether the address chose the seed.
  bool seeded() const { return static_cast<bool>(launch()["seed"]); }
  Outbox& outbox() { return outbox_; }

  /// The mode and settings that Play starts.
  RoundSetup choice;
  bool wants_practice = false;
  bool music = true;
  /// The view in front, if there is one.
  const AnyView* view = nullptr;

  void choose_mode(int32_t mode);
  /// Why a round of `choice` could not be ranked, as far as is known before asking the server.
  Practice practice() const;

  void show_title();
  /// Asks for a ticket, and starts a round with or without one.
  void start_round();
  /// Goes on with the saved round. False if there is none.
  bool resume_round();
  /// Opens the viewer on a run of the server's, or on a file.
  void watch_run(std::string_view run);
  void watch(Bytes replay);

  /// Calls `grant` once the player has earned a `revive` or a `hint`.
  void earn(std::string_view reward, Callback<void()> grant);

  /// Keeps a finished round's result here and, if it is ranked, sends it. True for a new best.
  bool hand_in(const Ticket& ticket, const Outcome& outcome, ByteSpan replay);
  /// Tells the page around the game. `fields` may already hold some.
  static void notify(std::string_view type, JsonWriter fields = {});
  void toast(const Words& words);

  void set_focus(bool focused);
  bool focused() const { return focused_; }
  /// Browsers allow no sound before the first touch, so none is made before it.
  void note_gesture();
  void save_preferences();

 private:
  void load_preferences();
  void begin(Ticket ticket);
  void resign_saved_round();

  std::string launch_;
  Outbox& outbox_;
  Jukebox& jukebox_;
  Node& toasts_;
  bool focused_ = true;
  bool touched_ = false;
};

/// A score as its mode counts it.
Words score_words(const Mode& mode, int64_t score);
/// Why a round is practice, for its player.
Words practice_words(Practice practice);

}  // namespace arcade
