#include "server/metrics/metrics_page.h"

#include <unistd.h>

#include <ctime>
#include <fstream>

#include "engine/core/text.h"

namespace arcade::server {
namespace {

void write_database(Exposition& out, Db& db) {
  std::optional<Rows> games;
  try {
    games = db.rows("SELECT id, plays FROM games ORDER BY id");
  } catch (const DbError&) {
    games.reset();
  }
  out.metric("arcade_database_up", "gauge", "Whether it could be read just now.")
      .sample(games.has_value());
  if (!games) return;
  out.metric("arcade_rounds_total", "counter", "Ranked rounds stored, by all servers together.");
  for (const Row& game : *games) {
    out.sample(game.number("plays"), str("game=\"", game.text("id"), "\""));
  }
}

void write_process(Exposition& out, int64_t started_at) {
  int64_t all_pages = 0;
  int64_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  out.metric("process_resident_memory_bytes", "gauge", "Memory in use.")
      .sample(resident_pages * getpagesize());
  out.metric("process_cpu_seconds_total", "counter", "Processor time used.")
      .sample(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  out.metric("process_start_time_seconds", "gauge", "When the server started, since 1970.")
      .sample(static_cast<double>(started_at) / second_ms);
}

}  // namespace

void MetricsPage::answer(Request request, Respond respond) {
  if (request.method != "GET" || request.target.substr(0, request.target.find('?')) != "/metrics") {
    return respond(problem_response({404, "not_found", "this address has GET /metrics alone"}));
  }
  Exposition out;
  traffic_.write(out);
  out.metric("arcade_connections", "gauge", "Open connections.").sample(players_.connections());
  write_database(out, db_);
  write_process(out, started_at_);
  respond({200, "text/plain; version=0.0.4; charset=utf-8", out.text()});
}

}  // namespace arcade::server
