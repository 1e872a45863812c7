#pragma once

#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <optional>
#include <unordered_set>

#include "server/http/message.h"
#include "server/net/proxies.h"

namespace arcade::server {

namespace asio = boost::asio;

class Connection;

/// One network thread and its connections. No other thread touches them.
struct Loop {
  const Proxies& proxies;
  std::chrono::seconds client_timeout;
  std::atomic<int>& connection_count;  ///< Of all loops.
  Responder* responder = nullptr;
  bool draining = false;
  std::unordered_set<Connection*> connections;
  int64_t date_second = 0;
  std::string date;  ///< The header, which is written once a second.
  asio::io_context io{1};
};

using Socket = asio::ip::tcp::socket::rebind_executor<asio::io_context::executor_type>::other;

/// Reads a request, has it answered, writes the response, and starts again.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Loop& loop, Socket socket);
  ~Connection();

  void start();
  /// Answers without reading a request, and closes.
  void turn_away(const Refusal& refusal);
  void close_if_idle();

 private:
  using Clock = std::chrono::steady_clock;
  using ErrorCode = boost::system::error_code;

  void read_request();
  void parse();
  void read_more();
  bool check_head();
  void hand_over();
  Respond deliver_to(void (Connection::*receiver)(Response));

  void send(Response response);
  void send_part(Response response);
  void write();
  void written();
  void linger();

  void allow(Clock::duration time) { deadline_ = Clock::now() + time; }
  void watch_deadline();
  void close();

  Loop& loop_;
  Socket socket_;
  Proxies::Address peer_;
  asio::steady_timer timer_;
  Clock::time_point deadline_;

  boost::beast::flat_buffer input_;
  std::optional<boost::beast::http::request_parser<boost::beast::http::string_body>> parser_;
  bool keep_alive_ = false;
  bool head_only_ = false;
  bool chunked_ = false;

  std::string head_;
  Response response_;
};

}  // namespace arcade::server
