#include "engine/ui/label.h"

#include "engine/host/host.h"
#include "engine/scene/stage.h"

namespace arcade {
namespace {

/// English breaks at spaces. Chinese breaks between characters, but not before punctuation.
bool may_break_before(std::string_view text, size_t at) {
  if (at == text.size() || text[at - 1] == ' ' || text[at] == '\n') return true;
  const auto lead = static_cast<uint8_t>(text[at]);
  return lead >= 0xE4 && lead <= 0xE9;  // The first byte of an ideograph, in UTF-8.
}

}  // namespace

Label::Label(Parent parent, const Words& shown, const TextStyle& look, Vec at)
    : Node(parent), words(shown), style(look) {
  position = at;
  size = {style.max_width, style.size * 1.2F};
}

void Paragraph::layout(const Screen& /*screen*/) {
  Words::Buffer buffer;
  std::string_view rest = words.in(stage().language, buffer);
  const float line_height = style.size * 1.35F;
  lines_.clear();
  size.y = 0;
  while (!rest.empty()) {
    size_t fits = 0;
    for (size_t end = 1; end <= rest.size() && (fits == 0 || rest[fits] != '\n'); ++end) {
      if (!may_break_before(rest, end)) continue;
      const std::string_view line = rest.substr(0, end);
      const float width = host::measure_text(line.data(), line.size(), style.size, style.bold);
      if (fits > 0 && width > style.max_width) break;
      fits = end;
    }
    lines_.push_back({std::string(rest.substr(0, fits)), size.y + (line_height / 2)});
    size.y += line_height;
    rest.remove_prefix(fits);
    if (rest.starts_with('\n')) {
      rest.remove_prefix(1);
      size.y += line_height / 2;
    }
  }
}

void Paragraph::draw(Painter& painter) const {
  const float x = size.x * (static_cast<float>(style.align) - 1) / 2;
  for (const Line& line : lines_) painter.plain_text(line.text, {x, line.y - (size.y / 2)}, style);
}

Counter::Counter(Parent parent, int64_t value, const TextStyle& look, Phrase pattern)
    : Label(parent, {pattern, value}, look), to_(static_cast<int32_t>(value)) {}

void Counter::set(int64_t value, float seconds) {
  if (value == to_) return;
  from_ = words.numbers[0];
  to_ = static_cast<int32_t>(value);
  seconds_ = seconds;
  done_ = 0;
  wake();
}

bool Counter::update(float seconds) {
  done_ = saturate(done_ + (seconds / seconds_));
  words.numbers[0] =
      to_ - static_cast<int32_t>(static_cast<float>(to_ - from_) * (1 - ease::out(done_)));
  return done_ < 1;
}

void Counter::draw(Painter& painter) const {
  const float zoom = 1 + (0.2F * (1 - done_) * sine(pi * ease::out(done_)));
  painter.within({.scale = {zoom, zoom}}).text(words, {}, style);
}

}  // namespace arcade
