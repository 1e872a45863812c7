#pragma once

#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "server/http/message.h"

namespace arcade::server {

struct NetworkOptions {
  std::string listen = "127.0.0.1:8080";
  std::vector<std::string> trusted_proxies;  ///< Addresses, or networks such as `10.0.0.0/8`.
  int max_connections = 10'000;
  /// To send a request's head, to send its body, or to take a response.
  int client_timeout_seconds = 60;
  unsigned threads = std::thread::hardware_concurrency();
};

/// The HTTP server.
class Listener {
 public:
  /// Binds the address.
  explicit Listener(const NetworkOptions& options);
  ~Listener();

  /// With the real port, where 0 was asked for.
  std::string url() const;
  int connections() const;

  /// Serves until SIGINT or SIGTERM, and then until the requests under way are answered.
  void run(Responder& responder);

 private:
  class Loops;
  std::unique_ptr<Loops> loops_;
};

}  // namespace arcade::server
