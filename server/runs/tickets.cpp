#include "server/runs/tickets.h"

#include "server/api/limits.h"
#include "server/base/secrets.h"
#include "server/games/catalogue.h"
#include "server/runs/history.h"

namespace arcade::server {
namespace {

Refusal stale_revision(const GameInfo& info, int64_t revision) {
  return {409, "stale_revision",
          str(info.id, " is at revision ", info.revision, ", not ", revision, "; update the game")};
}

}  // namespace

TicketOrder read_order(Call& call) {
  const Fields body = call.body();
  const Game& game = game_named(body.text("game", 100));
  const GameMode mode =
      body.has("mode") ? mode_named(game, body.text("mode", 100)) : GameMode{game, 0};
  if (body.has("revision") && body.number("revision") != game.info().revision) {
    throw stale_revision(game.info(), body.number("revision"));
  }
  if (mode.mode().ranking == Ranking::none) {
    throw Refusal{400, "not_ranked", str("the mode ", mode.mode().name, " is practice only")};
  }
  require_listed(call.db, game);
  const auto season = present_season(call.db, mode);
  if (!season || season->revision != game.info().revision) {
    throw Refusal{503, "unavailable", "another server has brought in other rules", 5};
  }
  return {mode, *season};
}

JsonWriter fill_order(Db& db, const Call& call, int64_t player, const TicketOrder& order) {
  limits::tickets.spend(db, call.policy, str(player));
  const uint64_t seed = random_number();
  const int64_t id = db.number(
      "INSERT INTO tickets (player, season, seed, issued_at)"
      " SELECT id, $2, $3, $4 FROM players WHERE id = $1 RETURNING id",
      {player, order.season.id, seed, now_ms()});
  if (id == 0) throw Refusal{401, "unauthenticated", "this player has just been deleted"};

  JsonWriter out;
  out.field("id", str(id));
  if (order.mode.mode().ranking == Ranking::replayed) out.field("seed", write_seed(seed));
  write_settings(out, order.season.settings);
  return out;
}

Response issue_ticket(Call& call) {
  const TicketOrder order = read_order(call);
  JsonWriter ticket;
  call.store.write([&](Db& db) { ticket = fill_order(db, call, call.my_id(), order); });
  return json_response(ticket);
}

Ticket my_ticket(Call& call) {
  auto row = call.db.row(
      "SELECT t.*, s.game, s.mode, s.revision, s.settings"
      " FROM tickets t JOIN seasons s ON s.id = t.season WHERE t.id = $1",
      {call.id()});
  const bool spent = !row;
  if (spent) {
    row = call.db.row(
        "SELECT r.player, r.season, r.seed, r.moves, r.duration_ms AS clock_ms, f.file AS log,"
        " 0 AS issued_at, 0 AS started_at, s.game, s.mode, s.revision, s.settings FROM runs r"
        " JOIN replays f ON f.run = r.id JOIN seasons s ON s.id = r.season WHERE r.id = $1",
        {call.id()});
  }
  if (!row) throw unknown_run();
  if (row->number("player") != call.my_id()) throw not_your_run();
  if (!spent && call.request.received_at > row->number("issued_at") + ticket_life_ms) {
    throw Refusal{410, "ticket_expired", "a ticket is good for 7 days"};
  }
  const Game& game = game_named(row->text("game"));
  if (row->number("revision") != game.info().revision) {
    throw stale_revision(game.info(), row->number("revision"));
  }
  const GameMode mode = mode_named(game, row->text("mode"));
  return {.id = call.id(),
          .player = call.my_id(),
          .season = row->number("season"),
          .mode = mode,
          .setup = setup_of(mode, row->text("settings"), row->number("seed")),
          .spent = spent,
          .issued_at = row->number("issued_at"),
          .log = row->text("log"),
          .moves = row->number("moves"),
          .started_at = row->number("started_at"),
          .clock_ms = row->number("clock_ms")};
}

}  // namespace arcade::server
