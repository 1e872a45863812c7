#pragma once

#include "server/base/clock.h"
#include "server/metrics/traffic.h"
#include "server/net/listener.h"
#include "server/store/db.h"

namespace arcade::server {

/// `GET /metrics`, for a listener of its own, whose thread it may keep waiting for the database.
class MetricsPage final : public Responder {
 public:
  MetricsPage(Traffic& traffic, const Listener& players, Db& db)
      : traffic_(traffic), players_(players), db_(db) {}

  void answer(Request request, Respond respond) override;
  void go_on(std::function<Response()> more, Respond respond) override { respond(more()); }

 private:
  Traffic& traffic_;
  const Listener& players_;
  Db& db_;
  int64_t started_at_ = now_ms();
};

}  // namespace arcade::server
