#include "server/net/connection.h"

#include <boost/asio/dispatch.hpp>
#include <boost/asio/write.hpp>
#include <charconv>

#include "engine/match/replay.h"
#include "server/base/clock.h"

namespace arcade::server {
namespace {

namespace http = boost::beast::http;

constexpr size_t max_head_bytes = size_t{16} << 10;
constexpr size_t read_bytes = size_t{4} << 10;
constexpr std::chrono::seconds linger_time{2};

Refusal refusal_for(const boost::system::error_code& error) {
  if (error == http::error::body_limit) {
    return {413, "too_large", str("a body is at most ", max_replay_bytes, " bytes")};
  }
  if (error == http::error::header_limit) {
    return {431, "too_large", str("headers are at most ", max_head_bytes, " bytes")};
  }
  return {400, "malformed_request", error.message()};
}

}  // namespace

Connection::Connection(Loop& loop, Socket socket)
    : loop_(loop), socket_(std::move(socket)), timer_(loop.io) {
  ErrorCode ignored;
  peer_ = socket_.remote_endpoint(ignored).address();
  socket_.set_option(asio::ip::tcp::no_delay(true), ignored);  // NOLINT(*-unused-return-value)
  loop_.connections.insert(this);
}

Connection::~Connection() {
  loop_.connections.erase(this);
  --loop_.connection_count;
}

void Connection::start() {
  read_request();
  watch_deadline();
}

void Connection::turn_away(const Refusal& refusal) {
  keep_alive_ = false;
  send(problem_response(refusal));
}

void Connection::close_if_idle() {
  if (parser_ && !parser_->got_some()) close();
}

void Connection::read_request() {
  parser_.emplace();
  parser_->header_limit(max_head_bytes);
  parser_->body_limit(max_replay_bytes);
  head_only_ = false;
  allow(loop_.client_timeout);
  parse();
}

void Connection::parse() {
  while (!parser_->is_done() && input_.size() > 0) {
    const bool had_head = parser_->is_header_done();
    ErrorCode error;
    input_.consume(parser_->put(input_.data(), error));
    // Beast sets no limit on a chunk's extensions or trailers.
    if (error == http::error::need_more && input_.size() > max_head_bytes) {
      error = http::error::header_limit;
    }
    if (error == http::error::need_more) break;
    if (error) return turn_away(refusal_for(error));
    if (!had_head && parser_->is_header_done() && !check_head()) return;
  }
  parser_->is_done() ? hand_over() : read_more();
}

void Connection::read_more() {
  const size_t room = parser_->is_header_done() ? max_head_bytes : read_bytes;
  socket_.async_read_some(input_.prepare(room),
                          [this, self = shared_from_this()](ErrorCode error, size_t count) {
                            if (error) return close();
                            input_.commit(count);
                            parse();
                          });
}

bool Connection::check_head() {
  const auto& head = parser_->get();
  // A proxy in front could read such a request's length otherwise than we do.
  if (head.count(http::field::transfer_encoding) > 0 &&
      (!parser_->chunked() || head.count(http::field::content_length) > 0)) {
    turn_away({400, "malformed_request", "send Content-Length or chunks, and not both"});
    return false;
  }
  if (!parser_->is_done()) allow(loop_.client_timeout);
  if (boost::beast::iequals(head[http::field::expect], "100-continue")) {
    static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(go_on),
                      [self = shared_from_this()](ErrorCode, size_t) {});
  }
  return true;
}

void Connection::hand_over() {
  auto& message = parser_->get();
  keep_alive_ = message.keep_alive();
  chunked_ = message.version() >= 11;
  head_only_ = message.method() == http::verb::head;

  Request request{.method = head_only_ ? "GET" : std::string(message.method_string()),
                  .target = message.target(),
                  .body = std::move(message.body()),
                  .received_at = now_ms()};
  std::string forwarded_for;
  for (const auto& field : message) {
    const std::string_view value = field.value();
    switch (field.name()) {
      case http::field::host: request.host = value; break;
      case http::field::origin: request.origin = value; break;
      case http::field::authorization: request.authorization = value; break;
      case http::field::cookie: request.cookie += str(value, ";"); break;
      case http::field::accept_encoding: request.accept_encoding = value; break;
      default:
        if (boost::beast::iequals(field.name_string(), "X-Forwarded-For")) {
          forwarded_for += str(",", value);
        }
    }
  }
  request.address = loop_.proxies.client(peer_, forwarded_for);
  request.secure = loop_.proxies.trusts(peer_) && message["X-Forwarded-Proto"] == "https";

  parser_.reset();
  loop_.responder->answer(std::move(request), deliver_to(&Connection::send));
}

Respond Connection::deliver_to(void (Connection::*receiver)(Response)) {
  deadline_ = Clock::time_point::max();
  return [self = shared_from_this(), receiver](Response response) mutable {
    // Giving up `self` keeps the last owner, and so the destructor, on the loop's thread.
    asio::io_context& io = self->loop_.io;
    asio::dispatch(io, [owner = std::move(self), receiver, sent = std::move(response)]() mutable {
      (*owner.*receiver)(std::move(sent));
    });
  };
}

void Connection::send(Response response) {
  parser_.reset();
  keep_alive_ = keep_alive_ && !loop_.draining && (chunked_ || !response.more);
  chunked_ = chunked_ && response.more;

  if (const int64_t now = now_ms(); now / second_ms != loop_.date_second) {
    loop_.date_second = now / second_ms;
    loop_.date = str("Date: ", write_http_date(now), "\r\n");
  }
  head_.clear();
  const auto add = [this](const auto&... parts) { (append(head_, parts), ...); };
  add("HTTP/1.1 ", response.status, " ", reason_phrase(response.status), "\r\n", loop_.date);
  if (response.status != 204) {
    add("Content-Type: ", response.content_type, "\r\n");
    if (!response.more) add("Content-Length: ", std::ssize(response.body), "\r\n");
  }
  if (chunked_) add("Transfer-Encoding: chunked\r\n");
  add("Cache-Control: ", response.cache_control, "\r\nX-Content-Type-Options: nosniff\r\n");
  add("Connection: ", keep_alive_ ? "keep-alive" : "close", "\r\n", response.headers, "\r\n");

  response_ = head_only_ ? Response{} : std::move(response);
  write();
}

void Connection::send_part(Response response) {
  // The head has gone, so all that can tell of a failure is a body that never ends.
  if (response.status != 200) return close();
  head_.clear();
  response_ = std::move(response);
  write();
}

void Connection::write() {
  if (chunked_ && !head_only_) {
    if (!response_.body.empty()) {
      std::array<char, 16> size{};
      head_.append(size.data(),
                   std::to_chars(size.begin(), size.end(), response_.body.size(), 16).ptr);
      head_ += "\r\n";
      response_.body += "\r\n";
    }
    if (!response_.more) response_.body += "0\r\n\r\n";
  }
  allow(loop_.client_timeout);
  asio::async_write(
      socket_, std::array{asio::buffer(head_), asio::buffer(response_.body)},
      [this, self = shared_from_this()](ErrorCode error, size_t) { error ? close() : written(); });
}

void Connection::written() {
  if (auto more = std::exchange(response_, {}).more) {
    return loop_.responder->go_on(std::move(more), deliver_to(&Connection::send_part));
  }
  if (keep_alive_ && !loop_.draining) return read_request();

  ErrorCode ignored;
  socket_.shutdown(Socket::shutdown_send, ignored);  // NOLINT(*-unused-return-value)
  allow(linger_time);
  watch_deadline();
  linger();
}

/// Closing with input unread would reset the connection, and the client could lose our answer.
void Connection::linger() {
  input_.clear();
  socket_.async_read_some(
      input_.prepare(max_head_bytes),
      [this, self = shared_from_this()](ErrorCode error, size_t) { error ? close() : linger(); });
}

/// Moving a deadline costs nothing: the timer finds the new one when it wakes for the old.
void Connection::watch_deadline() {
  timer_.expires_at(std::min(deadline_, Clock::now() + loop_.client_timeout));
  timer_.async_wait([this, self = shared_from_this()](ErrorCode error) {
    if (error || !socket_.is_open()) return;
    Clock::now() < deadline_ ? watch_deadline() : close();
  });
}

void Connection::close() {
  ErrorCode ignored;
  socket_.close(ignored);  // NOLINT(*-unused-return-value)
  timer_.cancel();
}

}  // namespace arcade::server
