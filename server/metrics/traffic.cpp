#include "server/metrics/traffic.h"

#include <fmt/core.h>

#include <algorithm>

#include "server/base/log.h"

namespace arcade::server {
namespace {

std::string_view known_method(std::string_view method) {
  for (const std::string_view known : {"GET", "POST", "PUT", "PATCH", "DELETE"}) {
    if (method == known) return known;
  }
  return "other";
}

std::string route_labels(const std::pair<std::string_view, std::string_view>& route_and_method) {
  const auto& [route, method] = route_and_method;
  return fmt::format(R"(method="{}",route="{}")", method, route.empty() ? "none" : route);
}

}  // namespace

void Traffic::end(std::string_view method, const Response& response,
                  std::chrono::microseconds time) {
  const double seconds = std::chrono::duration<double>(time).count();
  --under_way_;
  const std::scoped_lock lock(mutex_);
  Counts& counts = by_route_and_method_[{response.route, method}];
  ++counts.by_status_and_code[{response.status, response.code}];
  ++counts.by_time[std::ranges::lower_bound(bounds_s, seconds) - bounds_s.begin()];
  counts.seconds += seconds;
}

void Traffic::write(Exposition& out) {
  out.metric("arcade_requests_under_way", "gauge", "Requests read and not yet answered.")
      .sample(under_way_);

  std::unique_lock lock(mutex_);
  const auto routes = by_route_and_method_;
  lock.unlock();

  out.metric("arcade_requests_total", "counter", "Requests answered, with any problem's code.");
  for (const auto& [route, counts] : routes) {
    for (const auto& [answer, count] : counts.by_status_and_code) {
      out.sample(count, fmt::format(R"({},status="{}",code="{}")", route_labels(route),
                                    answer.first, answer.second));
    }
  }

  out.metric("arcade_request_duration_seconds", "histogram", "From read to answered.");
  for (const auto& [route, counts] : routes) {
    const std::string labels = route_labels(route);
    int64_t total = 0;
    for (size_t index = 0; const int64_t count : counts.by_time) {
      const std::string bound =
          index < bounds_s.size() ? fmt::format("{}", bounds_s[index++]) : "+Inf";
      out.sample(total += count, fmt::format(R"({},le="{}")", labels, bound), "_bucket");
    }
    out.sample(counts.seconds, labels, "_sum").sample(total, labels, "_count");
  }
}

void Onlooker::answer(Request request, Respond respond) {
  using Clock = std::chrono::steady_clock;
  const std::string_view method = known_method(request.method);
  // A query may hold what somebody searched for.
  std::string path = logs_ ? request.target.substr(0, request.target.find('?')).substr(0, 200) : "";

  traffic_.begin();
  worker_.answer(std::move(request), [&traffic = traffic_, method, logged_path = std::move(path),
                                      started = Clock::now(),
                                      deliver = std::move(respond)](Response response) {
    const auto time = std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - started);
    traffic.end(method, response, time);
    if (!logged_path.empty()) {
      log_info("request", {{"method", method},
                           {"path", logged_path},
                           {"status", response.status},
                           {"code", response.code},
                           {"microseconds", time.count()}});
    }
    deliver(std::move(response));
  });
}

void Onlooker::go_on(std::function<Response()> more, Respond respond) {
  worker_.go_on(std::move(more), std::move(respond));
}

}  // namespace arcade::server
