#include "server/base/clock.h"

#include <array>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <stdexcept>

namespace arcade::server {
namespace {

/// What a clock on the operator's wall shows, as if that were UTC.
int64_t wall_ms(int64_t time_ms) {
  const time_t seconds = time_ms / second_ms;
  tm fields{};
  localtime_r(&seconds, &fields);
  return time_ms + fields.tm_gmtoff * second_ms;
}

std::string write_utc(int64_t time_ms, const char* format) {
  const time_t seconds = time_ms / second_ms;
  tm fields{};
  gmtime_r(&seconds, &fields);
  std::array<char, 32> text{};
  return {text.data(), strftime(text.data(), text.size(), format, &fields)};
}

}  // namespace

int64_t now_ms() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

void use_time_zone(const std::string& name) {
  // The C library takes a name that it does not know for UTC, without a word.
  std::string magic(4, ' ');
  std::ifstream("/usr/share/zoneinfo/" + name).read(magic.data(), 4);
  if (name != "UTC" && magic != "TZif") {
    throw std::runtime_error("there is no time zone '" + name + "'; try one like Asia/Shanghai");
  }
  setenv("TZ", name.c_str(), 1);
  tzset();
}

int64_t day_of(int64_t time_ms) { return wall_ms(time_ms) / day_ms; }

std::string write_day(int64_t day) { return write_utc(day * day_ms, "%F"); }

std::string write_time(int64_t time_ms) { return write_utc(wall_ms(time_ms), "%F %T"); }

std::string write_http_date(int64_t time_ms) { return write_utc(time_ms, "%a, %d %b %Y %T GMT"); }

}  // namespace arcade::server
