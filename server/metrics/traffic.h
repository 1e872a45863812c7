#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>

#include "server/http/message.h"
#include "server/metrics/exposition.h"

namespace arcade::server {

/// Counts of the requests that this server has answered. They are by route, never by address or
/// player, so no client can add to the series.
class Traffic {
 public:
  void begin() { ++under_way_; }
  /// `method` is a literal.
  void end(std::string_view method, const Response& response, std::chrono::microseconds time);

  void write(Exposition& out);

 private:
  static constexpr std::array bounds_s{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05,
                                       0.1,   0.25,   0.5,   1.0,  2.5,   10.0};

  struct Counts {
    std::map<std::pair<int, std::string_view>, int64_t> by_status_and_code;
    std::array<int64_t, bounds_s.size() + 1> by_time{};
    double seconds = 0;
  };

  std::atomic<int> under_way_ = 0;
  std::mutex mutex_;
  std::map<std::pair<std::string_view, std::string_view>, Counts> by_route_and_method_;
};

/// Stands before the responder that does the work, counts what it answers, and may log it.
class Onlooker final : public Responder {
 public:
  Onlooker(Responder& worker, Traffic& traffic, bool logs)
      : worker_(worker), traffic_(traffic), logs_(logs) {}

  void answer(Request request, Respond respond) override;
  void go_on(std::function<Response()> more, Respond respond) override;

 private:
  Responder& worker_;
  Traffic& traffic_;
  bool logs_;
};

}  // namespace arcade::server
