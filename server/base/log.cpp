#include "server/base/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <chrono>
#include <map>
#include <mutex>
#include <utility>

#include "engine/core/json_writer.h"
#include "server/base/unicode.h"

namespace arcade::server {
namespace {

spdlog::logger make_logger() {
  spdlog::logger logger("arcade", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger.set_pattern(R"({"time":"%Y-%m-%dT%T.%eZ","level":"%l",%v)",
                     spdlog::pattern_time_type::utc);
  return logger;
}

void write_log(spdlog::level::level_enum level, std::string_view event,
               std::initializer_list<LogField> fields, int64_t skipped = 0) {
  JsonWriter out;
  out.field("event", event);
  for (const auto& [name, value] : fields) {
    const auto* text = std::get_if<std::string_view>(&value);
    text ? out.field(name, made_text(*text)) : out.field(name, std::get<int64_t>(value));
  }
  if (skipped > 0) out.field("skipped", skipped);

  static spdlog::logger logger = make_logger();
  // The pattern has opened the object.
  logger.log(level, spdlog::string_view_t(out.finish().substr(1)));
}

}  // namespace

void log_info(std::string_view event, std::initializer_list<LogField> fields) {
  write_log(spdlog::level::info, event, fields);
}

void log_error(std::string_view event, std::initializer_list<LogField> fields) {
  struct Hush {
    std::chrono::steady_clock::time_point until;
    int64_t skipped = 0;
  };
  static std::mutex mutex;
  static std::map<std::string, Hush> hushes;

  const std::scoped_lock lock(mutex);
  Hush& hush = hushes[std::string(event)];
  if (const auto now = std::chrono::steady_clock::now(); now < hush.until) {
    ++hush.skipped;
  } else {
    hush.until = now + std::chrono::seconds(1);
    write_log(spdlog::level::err, event, fields, std::exchange(hush.skipped, 0));
  }
}

}  // namespace arcade::server
