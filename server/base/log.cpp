#include "server/base/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace arcade::server {
namespace {

void write_log(spdlog::level::level_enum level, std::string_view line) {
  static spdlog::logger logger("arcade", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger.log(level, spdlog::string_view_t(line));
}

}  // namespace

void log_info(std::string_view line) { write_log(spdlog::level::info, line); }
void log_error(std::string_view line) { write_log(spdlog::level::err, line); }

}  // namespace arcade::server
