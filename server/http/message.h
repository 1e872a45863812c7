#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/core/json_writer.h"
#include "server/base/refusal.h"

namespace arcade::server {

struct Request {
  std::string method;  ///< `GET` for a `HEAD` too.
  std::string target;
  std::string body;
  int64_t received_at = 0;

  /// The client's, as far as trusted proxies vouch for it. For IPv6, its /64 network.
  std::string address;
  bool secure = false;  ///< Whether a trusted proxy took it over HTTPS.

  std::string host;
  std::string origin;
  std::string authorization;
  std::string cookie;
  std::string accept_encoding;
};

struct Response;

/// Takes what makes a response, or throws in its place. May be called from any thread, once.
using Conclude = std::function<void(const std::function<Response()>&)>;

struct Response {
  int status = 200;
  std::string_view content_type;  ///< Always a literal.
  std::string body;
  std::string_view cache_control = "no-store";
  std::string headers;  ///< Any others, as they are sent.
  /// For a body too long to hold: gives its next part, with a `more` of its own until the last.
  std::function<Response()> more;
  /// In place of all else, from a worker: starts what will give the answer, and frees the thread.
  std::function<void(Conclude)> later;

  // For the log and the metrics.
  std::string_view route;  ///< The pattern that the request matched, if any.
  std::string_view code;   ///< Of a problem.

  void add_header(std::string_view name, std::string_view value);
  /// Has a browser save the body rather than show it.
  void save_as(std::string_view file_name);
};

constexpr std::string_view json_type = "application/json";

/// A number, or null for none.
void write_optional(JsonWriter& out, std::string_view name, std::optional<int64_t> number);

Response json_response(JsonWriter& out);
Response no_content();
Response problem_response(const Refusal& refusal);
std::string_view reason_phrase(int status);

/// May be called from any thread, once.
using Respond = std::function<void(Response)>;

/// What the network threads hand their work to. Neither function may wait for long.
class Responder {
 public:
  virtual void answer(Request request, Respond respond) = 0;
  virtual void go_on(std::function<Response()> more, Respond respond) = 0;

 protected:
  ~Responder() = default;
};

}  // namespace arcade::server
