#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.h"
#include "server/http/fields.h"
#include "server/http/message.h"
#include "server/http/target.h"
#include "server/store/store.h"

namespace arcade::server {

struct WechatOptions {
  std::string app_id;  ///< Empty if there is no mini game.
  std::string secret;
  std::string api = "https://api.weixin.qq.com";
};

/// What the operator has chosen, as far as handlers need it.
struct Policy {
  std::string public_url;  ///< With no final slash. Empty if players come straight to the server.
  std::string time_zone = "UTC";
  int64_t limit_scale = 1;  ///< Multiplies every rate limit.
  WechatOptions wechat;
};

enum class Role : uint8_t { guest, account, admin };

struct Caller {
  std::string name;
  Role role = Role::guest;
};

/// Who may call a route. Each takes in those after it.
enum class Access : uint8_t { anyone, player, account, admin };

/// Where a route's handler runs.
enum class Lane : uint8_t {
  usual,      ///< On a worker, where it may wait.
  instant,    ///< On a network thread. It uses no database.
  quick,      ///< It reads a few rows: on a network thread, unless the database is remote.
  rules,      ///< It runs a game's rules, on workers that each player has a small share of.
  passwords,  ///< It hashes a password, on a few workers that bound the memory this takes.
  remote,     ///< It waits for another server, on workers whose stalling stops nothing else.
};

class Call;

struct Route {
  std::string_view method;
  /// `{name}` stands for one segment, and a final `*` for any number.
  std::string_view pattern;
  Access access;
  std::function<Response(Call&)> handle;
  Lane lane = Lane::usual;
};

using Routes = std::vector<Route>;

/// One request, as its handler sees it.
class Call {
 public:
  const Request& request;
  const Policy& policy;
  Store& store;
  Db& db;  ///< For reading.

  Call(const Request& asked, const Target& target, std::string_view pattern, const Policy& chosen,
       Store& database, Db& reader);

  /// The segment at `{name}` in the route's pattern.
  std::string_view path(std::string_view name) const;
  /// The segment at `{id}`, or -1, which no row has, if it is no number.
  int64_t id() const;

  /// An empty value counts as none.
  std::optional<std::string_view> query(std::string_view name) const;
  std::optional<int64_t> query_number(std::string_view name, int64_t min = 0,
                                      int64_t max = INT64_MAX) const;
  /// The index of the value among `choices`.
  std::optional<size_t> query_choice(std::string_view name,
                                     std::initializer_list<std::string_view> choices) const;

  Fields body() const { return Fields::parse(request.body); }

  /// 0 without a session. It costs a query less than `caller`.
  int64_t my_id();
  /// Null without a session.
  const Caller* caller();
  /// Refuses a caller who lacks the access.
  void require(Access access);
  /// In a route that needs a session.
  const Caller& me() { return *caller(); }
  bool is(Role role) { return caller() && caller()->role == role; }

 private:
  const Target& target_;
  std::string_view pattern_;
  std::optional<int64_t> my_id_;
  std::optional<Caller> caller_;
};

constexpr std::string_view session_cookie = "arcade_session";

/// From `Authorization`, or without one from the cookie. Empty if there is none.
std::string_view session_token(const Request& request);

}  // namespace arcade::server
