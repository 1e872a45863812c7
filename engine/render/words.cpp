#include "engine/render/words.h"

namespace arcade {
namespace {

void put(Words::Buffer& out, char c) {
  if (!out.full()) out.push_back(c);
}

void put_number(Words::Buffer& out, int64_t number, int least_digits = 1) {
  if (number < 0) put(out, '-');
  number = number < 0 ? -number : number;
  if (number >= 10 || least_digits > 1) put_number(out, number / 10, least_digits - 1);
  put(out, static_cast<char>('0' + (number % 10)));
}

void put_time(Words::Buffer& out, int32_t ms, bool exact) {
  const bool minutes = ms >= 60'000 || !exact;
  if (minutes) {
    put_number(out, ms / 60'000);
    put(out, ':');
  }
  put_number(out, ms / 1000 % 60, minutes ? 2 : 1);
  if (!exact) return;
  put(out, '.');
  put_number(out, ms % 1000, 3);
}

}  // namespace

std::string_view Words::in(Language language, Buffer& buffer) const {
  const std::string_view pattern = language == Language::zh ? phrase.zh : phrase.en;
  if (pattern.find('{') == std::string_view::npos) return pattern;
  buffer.clear();
  size_t used = 0;
  for (const char* c = pattern.data(); c < pattern.data() + pattern.size(); ++c) {
    if (*c != '{' || used == numbers.size()) {
      put(buffer, *c);
    } else if (*++c == '}') {
      put_number(buffer, numbers[used++]);
    } else if (*c == 'h') {
      ++c;
      put_number(buffer, numbers[used] / 100);
      put(buffer, '.');
      put_number(buffer, numbers[used++] % 100, 2);
    } else {
      put_time(buffer, numbers[used++], *c++ == 't');
    }
  }
  return {buffer.begin(), buffer.end()};
}

}  // namespace arcade
