#include "server/api/call.h"

#include <algorithm>

#include "server/base/secrets.h"
#include "server/base/strings.h"

namespace arcade::server {

Call::Call(const Request& asked, const Target& target, std::string_view pattern,
           const Policy& chosen, Store& database, Db& reader)
    : request(asked),
      policy(chosen),
      store(database),
      db(reader),
      target_(target),
      pattern_(pattern) {}

std::string_view Call::path(std::string_view name) const {
  const size_t at = pattern_.find(str("{", name, "}"));
  expect(at != std::string_view::npos);
  return target_.segments[std::ranges::count(pattern_.substr(1, at), '/')];
}

int64_t Call::id() const { return parse_integer(path("id")).value_or(-1); }

std::optional<std::string_view> Call::query(std::string_view name) const {
  for (const auto& [key, value] : target_.query) {
    if (key == name && !value.empty()) return value;
  }
  return std::nullopt;
}

std::optional<int64_t> Call::query_number(std::string_view name, int64_t min, int64_t max) const {
  const auto text = query(name);
  if (!text) return std::nullopt;
  const auto number = parse_integer(*text);
  if (!number || *number < min || *number > max) {
    throw invalid_field(name, str("must be a whole number from ", min, " to ", max));
  }
  return number;
}

std::optional<size_t> Call::query_choice(std::string_view name,
                                         std::initializer_list<std::string_view> choices) const {
  const auto text = query(name);
  if (!text) return std::nullopt;
  const auto* const choice = std::ranges::find(choices, *text);
  if (choice != choices.end()) return choice - choices.begin();
  std::string known;
  for (const std::string_view each : choices) known += str(known.empty() ? "" : ", ", each);
  throw invalid_field(name, "must be one of " + known);
}

int64_t Call::my_id() {
  if (my_id_) return *my_id_;
  const std::string_view token = session_token(request);
  if (token.empty()) return 0;
  my_id_ = db.number("SELECT player FROM sessions WHERE digest = $1 AND expires_at > $2",
                     {Blob{digest(token)}, request.received_at});
  return *my_id_;
}

const Caller* Call::caller() {
  if (!caller_ && my_id() != 0) {
    const auto row = db.row("SELECT name, role FROM players WHERE id = $1", {my_id()});
    if (!row) throw Refusal{401, "unauthenticated", "this player has just been deleted"};
    caller_ = {row->text("name"), Role(row->number("role"))};
  }
  return caller_ ? &*caller_ : nullptr;
}

void Call::require(Access access) {
  if (access == Access::anyone) return;
  if (my_id() == 0) throw Refusal{401, "unauthenticated", "sign in, or become a guest"};
  if (access == Access::account && is(Role::guest)) {
    throw Refusal{403, "account_required", "a guest must register to do this"};
  }
  if (access == Access::admin && !is(Role::admin)) {
    throw Refusal{403, "forbidden", "only an administrator may do this"};
  }
}

std::string_view session_token(const Request& request) {
  // Another scheme, such as Basic, is meant for a proxy in front.
  std::string_view credentials = request.authorization;
  const std::string_view scheme = take_until(credentials, ' ');
  if (scheme == "Bearer" || scheme == "bearer") return trimmed(credentials);

  for (std::string_view cookies = request.cookie; !cookies.empty();) {
    std::string_view cookie = trimmed(take_until(cookies, ';'));
    if (take_until(cookie, '=') == session_cookie) return cookie;
  }
  return {};
}

}  // namespace arcade::server
