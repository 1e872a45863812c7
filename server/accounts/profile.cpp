#include "server/accounts/passwords.h"
#include "server/accounts/players.h"
#include "server/accounts/routes.h"
#include "server/accounts/sessions.h"
#include "server/api/limits.h"
#include "server/base/secrets.h"
#include "server/boards/entries.h"
#include "server/runs/history.h"

namespace arcade::server {
namespace {

Refusal wrong_password() { return {403, "wrong_password", "the password is wrong"}; }

void write_me(JsonWriter& out, Call& call) {
  write_player(out.key("player").open('{'), player_row(call.db, call.my_id()));
  out.close('}');
}

Response get_me(Call& call) {
  JsonWriter out;
  if (call.caller()) {
    write_me(out, call);
  } else {
    out.key("player").null();
  }
  return json_response(out);
}

Response edit_me(Call& call) {
  const Fields body = call.body();
  const int64_t id = call.my_id();
  if (body.has("name")) call.require(Access::account);
  call.store.write([&](Db& db) {
    limits::edits.spend(db, call.policy, str(id));
    if (body.has("name")) {
      const Name name = valid_name(typed_name(body));
      if (name.shown != call.me().name) require_no_blocked_word(db, name.folded);
      rename_player(db, id, name);
    }
    if (body.has("avatar")) {
      db.run("UPDATE players SET avatar = $2 WHERE id = $1",
             {id, body.number("avatar", 0, avatar_count - 1)});
      reprint(db, id);
    }
  });
  return get_me(call);
}

Response change_password(Call& call) {
  const Fields body = call.body();
  const std::string current = typed_password(body, "current");
  const std::string hash = hash_new_password(typed_password(body));
  Response session;
  with_password(call, spelt(call.me().name), current, wrong_password(), [&](Db& db, int64_t id) {
    set_password(db, id, hash);
    session = start_session(db, call, id);
  });
  return session;
}

Response delete_me(Call& call) {
  if (call.is(Role::guest)) {
    call.store.write([&](Db& db) { erase_player(db, call.my_id()); });
    return signed_out(call);
  }
  with_password(call, spelt(call.me().name), typed_password(call.body()), wrong_password(),
                [&](Db& db, int64_t id) {
                  erase_player(db, id);
                  if (call.is(Role::admin) && !has_admin(db)) {
                    throw Refusal{409, "last_admin", "the arcade needs one administrator"};
                  }
                });
  return signed_out(call);
}

Response export_me(Call& call) {
  const int64_t id = call.my_id();
  JsonWriter out;
  write_me(out, call);
  write_rows(out, "comments",
             call.db.rows("SELECT * FROM comments WHERE player = $1 ORDER BY id", {id}),
             [](JsonWriter& item, const Row& row) {
               item.field("id", row.number("id")).field("game", row.text("game"));
               item.field("text", row.text("text")).field("at", row.number("at"));
             });
  write_rows(out, "votes", call.db.rows("SELECT * FROM votes WHERE player = $1", {id}),
             [](JsonWriter& item, const Row& row) {
               item.field("comment", row.number("comment")).field("vote", row.number("vote"));
             });
  write_rows(out, "reports", call.db.rows("SELECT * FROM reports WHERE player = $1", {id}),
             [](JsonWriter& item, const Row& row) {
               item.field("comment", row.number("comment")).field("reason", row.text("reason"));
               item.field("at", row.number("at"));
             });

  Response head = json_response(out.key("runs").open('['));
  head.body.pop_back();  // The object stays open for the runs.
  head.save_as("pocket-arcade-data.json");
  const auto write = [first = true](const Row& run) mutable {
    JsonWriter item;
    write_run(item, run);
    item.field("replay", to_base64(run.text("file")));
    return (std::exchange(first, false) ? "" : ",") + item.finish();
  };
  return download(std::move(head), call.store, replays_listing().where("r.player = ?", id), 20,
                  write, "]}");
}

}  // namespace

Routes profile_routes() {
  return {
      {"GET", "/me", Access::anyone, get_me, Lane::quick},
      {"PATCH", "/me", Access::player, edit_me},
      {"DELETE", "/me", Access::player, delete_me, Lane::passwords},
      {"PUT", "/me/password", Access::account, change_password, Lane::passwords},
      {"GET", "/me/export", Access::player, export_me},
  };
}

}  // namespace arcade::server
