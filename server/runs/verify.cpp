#include "server/runs/verify.h"

#include "engine/match/playback.h"
#include "server/runs/history.h"
#include "server/runs/results.h"

namespace arcade::server {
namespace {

/// Two servers' clocks differ a little, and a player's runs a little fast or slow.
int64_t with_slack(int64_t time_ms) { return time_ms + time_ms / 50 + 2 * second_ms; }

/// Slow motion and many pauses buy time to think, which matters only against the clock. Both are
/// the client's own word, and a weak phone is slow too, so they are hints and no offence.
int flags_of(const AnyMatch& match, int64_t played_ms) {
  if (!match.rulebook().real_time) return 0;
  const int64_t game_ms = ticks_to_ms(match.ticks());
  const bool slow = played_ms > game_ms * 5 / 4 + 5 * second_ms;
  const bool pauses = match.pauses() > 10 + game_ms / (15 * second_ms);
  return (slow ? slow_flag : 0) | (pauses ? pauses_flag : 0);
}

Verdict verify(const Ticket& ticket, const Request& request) {
  auto opened = Playback::open(ticket.mode.game.rulebook, as_bytes(request.body));
  const int status = opened.error().code == "stale_revision" ? 409 : 422;
  Playback playback = or_refuse(status, std::move(opened));
  const AnyMatch& match = playback.match();
  if (match.setup().seed != ticket.setup.seed) {
    throw Refusal{422, "wrong_seed", "the replay is not of this ticket's seed"};
  }
  if (match.setup() != ticket.setup) {
    throw Refusal{422, "wrong_setup", "the replay is not of this ticket's mode and settings"};
  }
  const int64_t duration_ms = ticks_to_ms(playback.end().tick);
  const int64_t passed_ms = request.received_at - ticket.issued_at;
  if (duration_ms > with_slack(passed_ms) * ticket.mode.info().top_speed) {
    throw Refusal{
        422, "too_fast",
        str("the round lasts ", duration_ms, " ms, and its ticket is ", passed_ms, " ms old")};
  }

  or_refuse(422, playback.run());
  if (match.revived()) throw Refusal{422, "revived", "play after a revive is not ranked"};
  if (!match.over()) throw Refusal{422, "unfinished", "the round has not ended"};
  return {.outcome = match.outcome(),
          .replay = request.body,
          .duration_ms = duration_ms,
          .flags = flags_of(match, playback.end().played_ms)};
}

Response ranked(int64_t score, const Placing& placing) {
  JsonWriter out;
  write_optional(out.field("score", score), "rank", placing.rank);
  return json_response(out);
}

/// For a ticket that is spent.
Response repeat_verdict(Db& db, const Ticket& ticket, std::string_view replay) {
  const auto run = replays_listing().where("r.player = ?", ticket.player).find(db, ticket.id);
  if (!run) throw unknown_run();
  if (run->text("file") != replay) {
    throw Refusal{409, "ticket_used", "another round has been handed in on this ticket"};
  }
  return ranked(run->number("score"), placing_of(db, ticket));
}

}  // namespace

Response hand_in_replay(Call& call) {
  Ticket mine = my_ticket(call);
  if (mine.mode.mode().ranking == Ranking::refereed) {
    throw Refusal{409, "refereed", "this round is played through its actions"};
  }
  if (mine.spent) return repeat_verdict(call.db, mine, call.request.body);

  const auto announce = [&store = call.store](const Ticket& ticket, const Verdict& stored,
                                              std::optional<Placing> placing) {
    return placing ? ranked(stored.outcome.score, *placing)
                   : repeat_verdict(store, ticket, stored.replay);
  };
  Verdict verdict = verify(mine, call.request);
  return spend_later(call.store, std::move(mine), std::move(verdict), announce);
}

}  // namespace arcade::server
