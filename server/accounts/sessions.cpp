#include "server/accounts/sessions.h"

#include "server/accounts/players.h"
#include "server/base/clock.h"
#include "server/base/secrets.h"

namespace arcade::server {
namespace {

/// A guest has no other way back in, so theirs lasts as long as a browser keeps any cookie.
int64_t session_life_ms(Role role) {
  return (role == Role::guest ? 400 : role == Role::account ? 180 : 14) * day_ms;
}

void set_cookie(Response& response, const Call& call, std::string_view token, int64_t life_ms) {
  const bool secure = call.request.secure || call.policy.public_url.starts_with("https:");
  response.add_header("Set-Cookie",
                      str(session_cookie, "=", token, "; Path=/; Max-Age=", life_ms / second_ms,
                          "; HttpOnly; SameSite=Lax", secure ? "; Secure" : ""));
}

}  // namespace

Response start_session(Db& db, const Call& call, int64_t player, JsonWriter fields) {
  const Row row = player_row(db, player);
  if (row.flag("banned")) throw Refusal{403, "banned", "this account is banned"};
  const std::string token = random_token();
  const int64_t life_ms = session_life_ms(Role(row.number("role")));
  db.run("INSERT INTO sessions VALUES ($1, $2, $3)",
         {Blob{digest(token)}, player, now_ms() + life_ms});

  Response response = json_response(fields.field("token", token).field("name", row.text("name")));
  set_cookie(response, call, token, life_ms);
  return response;
}

void end_sessions(Db& db, int64_t player) {
  db.run("DELETE FROM sessions WHERE player = $1", {player});
  // A link to WeChat would sign in again by itself. A guest's stays: it is who they are, also to a
  // ban.
  db.run("DELETE FROM link_codes WHERE player = $1", {player});
  db.run(
      "DELETE FROM wechat_players WHERE player IN (SELECT id FROM players WHERE id = $1 AND role > "
      "0 AND banned = 0)",
      {player});
}

Response signed_out(const Call& call) {
  Response response = no_content();
  set_cookie(response, call, "", 0);
  return response;
}

}  // namespace arcade::server
