#include "server/net/listener.h"

#include <sys/resource.h>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <thread>

#include "engine/core/text.h"
#include "server/base/log.h"
#include "server/net/connection.h"

namespace arcade::server {
namespace {

using asio::ip::tcp;

constexpr std::chrono::seconds drain_time{10};
constexpr std::chrono::milliseconds accept_pause{100};

tcp::endpoint read_endpoint(std::string_view text) {
  const size_t colon = text.rfind(':');
  std::string_view host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  boost::system::error_code error;
  const auto address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
  const auto port = parse_unsigned(text.substr(colon + 1));
  if (error || !port || *port > UINT16_MAX) {
    throw std::runtime_error(str("'", text, "' is not an address and port like 127.0.0.1:8080"));
  }
  return {address, static_cast<uint16_t>(*port)};
}

void allow_many_files() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

/// The calling thread accepts connections, and deals them to the loops in turn.
class Listener::Loops {
 public:
  explicit Loops(const NetworkOptions& options)
      : proxies_(options.trusted_proxies), max_connections_(options.max_connections) {
    allow_many_files();
    try {
      acceptor_ = tcp::acceptor(io_, read_endpoint(options.listen));
    } catch (const boost::system::system_error& error) {
      throw std::runtime_error(
          str("cannot listen on ", options.listen, ": ", error.code().message()));
    }
    const std::chrono::seconds timeout(options.client_timeout_seconds);
    do {
      loops_.emplace_back(new Loop{proxies_, timeout, connection_count_});
    } while (loops_.size() < options.threads);
  }

  tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }
  int connections() const { return connection_count_; }

  void run(Responder& responder) {
    std::vector<std::jthread> threads;
    for (const auto& loop : loops_) {
      loop->responder = &responder;
      threads.emplace_back([&io = loop->io, busy = asio::make_work_guard(loop->io)] { io.run(); });
    }
    signals_.async_wait([this](auto, int) { drain(); });
    accept();
    io_.run();
    for (const auto& loop : loops_) loop->io.stop();
  }

 private:
  void accept() {
    Loop& loop = *loops_[accepted_++ % loops_.size()];
    acceptor_.async_accept(loop.io, [this, &loop](boost::system::error_code error, Socket socket) {
      if (!acceptor_.is_open()) return;
      if (error) {
        log_error("accept_failed", {{"cause", error.message()}});
        timer_.expires_after(accept_pause);
        return timer_.async_wait([this](auto) { accept(); });
      }
      const bool welcome = ++connection_count_ <= max_connections_;
      asio::post(loop.io, [&loop, welcome, accepted = std::move(socket)]() mutable {
        const auto connection = std::make_shared<Connection>(loop, std::move(accepted));
        welcome ? connection->start()
                : connection->turn_away({503, "unavailable", "too many connections", 1});
      });
      accept();
    });
  }

  void drain() {
    log_info("draining", {{"port", endpoint().port()}, {"connections", connections()}});
    acceptor_.close();
    for (const auto& loop : loops_) {
      asio::post(loop->io, [&loop = *loop] {
        loop.draining = true;
        for (Connection* connection : loop.connections) connection->close_if_idle();
      });
    }
    wait_for_connections(std::chrono::steady_clock::now() + drain_time);
  }

  void wait_for_connections(std::chrono::steady_clock::time_point limit) {
    if (connection_count_ == 0 || std::chrono::steady_clock::now() > limit) return;
    timer_.expires_after(std::chrono::milliseconds(5));
    timer_.async_wait([this, limit](auto) { wait_for_connections(limit); });
  }

  Proxies proxies_;
  int max_connections_;
  std::atomic<int> connection_count_ = 0;
  size_t accepted_ = 0;
  std::vector<std::unique_ptr<Loop>> loops_;

  asio::io_context io_{1};
  tcp::acceptor acceptor_{io_};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  asio::steady_timer timer_{io_};
};

Listener::Listener(const NetworkOptions& options) : loops_(std::make_unique<Loops>(options)) {}

Listener::~Listener() = default;

std::string Listener::url() const {
  const tcp::endpoint endpoint = loops_->endpoint();
  const auto address = endpoint.address();
  const std::string host = address.is_unspecified() ? "localhost"
                           : address.is_v6()        ? str("[", address.to_string(), "]")
                                                    : address.to_string();
  return str("http://", host, ":", endpoint.port());
}

int Listener::connections() const { return loops_->connections(); }

void Listener::run(Responder& responder) { loops_->run(responder); }

}  // namespace arcade::server
