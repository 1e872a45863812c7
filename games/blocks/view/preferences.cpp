#include "view/preferences.h"

#include <algorithm>

namespace arcade::blocks {
namespace {

constexpr int no_slot = -1;

class ControlsDialog : public Dialog {
 public:
  explicit ControlsDialog(Parent parent) : Dialog(parent, {"Controls", "操作设置"}) {
    const Handling& handling = preferences_.handling;
    stepper({"das", {"Delay (DAS)", "延迟（DAS）"}, Handling::min_das, Handling::max_das},
            handling.das, [this](int das) {
              preferences_.handling.das = das;
              changed();
            });
    stepper({"arr", {"Repeat (ARR)", "间隔（ARR）"}, 0, Handling::max_arr}, handling.arr,
            [this](int arr) {
              preferences_.handling.arr = arr;
              changed();
            });
    paragraph({"In 1/60 s. Any choice stays ranked.", "单位为 1/60 秒，不影响排名。"});
    for (int move = 0; move < move_count; ++move) add_key_row(move);
    wide_button({"reset", {"Reset", "恢复默认"}, &kit::again, colour::orange}, [this] {
      Preferences::usual().store(stage());
      close();
    });
    add<Listener>(*this);
    show_keys();
  }

 private:
  /// In front of all else, so that it hears the key before the menu and the cross do.
  struct Listener : Node {
    Listener(Parent parent, ControlsDialog& owner) : Node(parent), dialog(owner) {}
    bool on_key(const Key& key) override { return dialog.capture(key); }
    ControlsDialog& dialog;
  };

  void add_key_row(int move) {
    Node& row = rows().add();
    row.name = move_titles[move].en;
    row.size = {row_width, 36};
    row.add<Label>(move_titles[move], TextStyle{16, colour::ink, colour::none, Align::left, 104},
                   Vec{-row_width / 2, 0});
    for (int key = 0; key < Preferences::keys_per_move; ++key) {
      const int slot = (move * Preferences::keys_per_move) + key;
      caps_[slot] = &button(row, {.name = "key", .size = {84, 38}}, [this, slot] {
        awaited_ = slot == awaited_ ? no_slot : slot;
        show_keys();
      });
      caps_[slot]->position.x = 10 + (90 * static_cast<float>(key));
    }
  }

  /// Escape is the pause key, so here it cancels. Backspace leaves the slot empty.
  bool capture(const Key& key) {
    if (awaited_ == no_slot) return false;
    if (!key.pressed()) return true;
    if (key.code != "Escape") preferences_.bind(awaited_, key.code == "Backspace" ? "" : key.code);
    awaited_ = no_slot;
    changed();
    return true;
  }

  void changed() {
    preferences_.store(stage());
    show_keys();
  }

  void show_keys() {
    for (int slot = 0; Button * cap : caps_) {
      const bool awaited = slot == awaited_;
      cap->look.words = awaited ? Words{"Press a key", "请按键"} : preferences_.label(slot);
      cap->look.colour = preferences_.keys[slot++].empty() ? rgb(0xa79fbd) : colour::blue;
      if (awaited) cap->look.colour = colour::red;
    }
  }

  Preferences preferences_ = Preferences::load();
  std::array<Button*, move_count * Preferences::keys_per_move> caps_{};
  int awaited_ = no_slot;
};

}  // namespace

Preferences Preferences::usual() {
  return {.keys = {"ArrowLeft", "", "ArrowRight", "", "ArrowUp", "KeyX", "KeyZ", "", "ArrowDown",
                   "", "Space", "", "KeyC", "ShiftLeft"}};
}

Preferences Preferences::load() {
  Preferences loaded = usual();
  const Handling handling{load_preference("das", loaded.handling.das),
                          load_preference("arr", loaded.handling.arr)};
  if (handling.valid()) loaded.handling = handling;
  for (int slot = 0; std::string & key : loaded.keys)
    key = load_preference(str("key", slot++), key);
  return loaded;
}

void Preferences::store(Stage& stage) const {
  store_preference("das", handling.das);
  store_preference("arr", handling.arr);
  for (int slot = 0; const std::string& key : keys) store_preference(str("key", slot++), key);
  stage.bus.publish(*this);
}

void Preferences::bind(int slot, std::string_view code) {
  for (std::string& key : keys) {
    if (key == code) key.clear();
  }
  keys[slot] = code;
}

std::optional<Move> Preferences::move_of(std::string_view code) const {
  const auto key = std::ranges::find(keys, code);
  if (code.empty() || key == keys.end()) return std::nullopt;
  return static_cast<Move>((key - keys.begin()) / keys_per_move);
}

bool Preferences::holds(const Controls& controls, Move move) const {
  return std::ranges::any_of(
      std::span(keys).subspan(static_cast<int>(move) * keys_per_move, keys_per_move),
      [&](const std::string& key) { return controls.held(key); });
}

Words Preferences::label(int slot) const {
  static constexpr std::array<std::pair<std::string_view, Phrase>, 7> names{{
      {"", {"–", "–"}},
      {"ArrowLeft", {"←", "←"}},
      {"ArrowRight", {"→", "→"}},
      {"ArrowUp", {"↑", "↑"}},
      {"ArrowDown", {"↓", "↓"}},
      {"Space", {"Space", "空格"}},
      {"ShiftLeft", {"Shift", "Shift"}},
  }};
  const std::string& code = keys[slot];
  for (const auto& [named, name] : names) {
    if (code == named) return name;
  }
  for (const std::string_view prefix : {"Key", "Digit"}) {
    if (code.starts_with(prefix)) return code.c_str() + prefix.size();
  }
  return code.c_str();
}

void add_controls_button(Dialog& settings) {
  settings.wide_button({"controls", {"Keys and handling", "按键与手感"}, &kit::sliders},
                       [&settings] { settings.stage().open<ControlsDialog>(); });
}

}  // namespace arcade::blocks
