#pragma once

#include <string>
#include <vector>

#include "engine/scene/node.h"

namespace arcade {

/// One line of text.
class Label : public Node {
 public:
  Label(Parent parent, const Words& shown, const TextStyle& look = {}, Vec at = {});

  Words words;
  TextStyle style;

  void draw(Painter& painter) const override { painter.text(words, {}, style); }
};

/// Text broken into lines of the style's `max_width`. It takes the height that it needs.
class Paragraph : public Label {
 public:
  using Label::Label;

  void layout(const Screen& screen) override;
  void draw(Painter& painter) const override;

 private:
  struct Line {
    std::string text;
    float y;
  };
  std::vector<Line> lines_;
};

/// A number that counts up to its value, with a bump.
class Counter : public Label {
 public:
  /// `pattern` shows the number, such as `{"Score {}", "得分 {}"}`.
  Counter(Parent parent, int64_t value, const TextStyle& look, Phrase pattern = {"{}", "{}"});

  void set(int64_t value, float seconds = 0.4F);

  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  int32_t from_ = 0;
  int32_t to_;
  float seconds_ = 1;
  float done_ = 1;
};

}  // namespace arcade
