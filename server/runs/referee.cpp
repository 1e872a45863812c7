#include "server/runs/referee.h"

#include <algorithm>

#include "engine/match/playback.h"

namespace arcade::server {
namespace {

constexpr size_t max_batch = 1000;
/// At this many moves the player has resigned.
constexpr int64_t max_moves = 20'000;
constexpr size_t max_kept_rounds = 2000;

std::vector<Line> read_batch(const Fields& body) {
  std::vector<Line> moves;
  for (const std::string& text : body.texts("actions", max_batch, 100)) {
    const auto lines = read_lines(text);
    if (!lines || lines->size() != 1) {
      throw Refusal{422, "malformed_move", str("'", text, "' is not one move")};
    }
    moves.push_back(lines->front());
    moves.back().number = static_cast<int>(moves.size());
  }
  return moves;
}

/// It starts with the first move, and never runs backwards from one server to the next.
int32_t clock_at(const Ticket& ticket, int64_t time) {
  const bool running = !ticket.spent && ticket.moves > 0;
  return static_cast<int32_t>(std::max(ticket.clock_ms, running ? time - ticket.started_at : 0));
}

/// Gives nothing if another request has changed the ticket since it was read.
std::optional<Placing> save_log(Store& store, const Ticket& ticket, const Verdict& so_far,
                                int64_t time) {
  bool saved = false;
  store.write([&](Db& db) {
    saved = db.number(
                "UPDATE tickets SET moves = $3, log = $4, clock_ms = $5, started_at = $6"
                " WHERE id = $1 AND moves = $2 RETURNING id",
                {ticket.id, ticket.moves, so_far.moves, Blob{so_far.replay}, so_far.duration_ms,
                 ticket.moves > 0 ? ticket.started_at : time}) != 0;
  });
  return saved ? std::optional(Placing{}) : std::nullopt;
}

Response what_is_seen(const Game& game, const AnyMatch& match, int64_t next, int32_t clock_ms,
                      const Placing& placing) {
  const Outcome outcome = match.outcome();
  JsonWriter out;
  out.field("next", next).field("over", outcome.over).field("clock_ms", clock_ms);
  game.report_seen(match, out);
  if (outcome.over) {
    out.field("score", outcome.score).field("tiebreak", outcome.tiebreak);
    write_optional(out.field("counts", outcome.counts), "rank", placing.rank);
  }
  return json_response(out);
}

}  // namespace

Response Referee::answer(Call& call) {
  const Fields body = call.body();
  const int64_t from = body.number("from", 0, INT32_MAX);
  const std::vector<Line> moves = read_batch(body);
  while (true) {
    if (auto response = try_batch(call, from, moves)) return std::move(*response);
  }
}

/// Nothing is shown until it is stored, so two requests at once cannot try two moves.
std::optional<Response> Referee::try_batch(Call& call, int64_t from, std::span<const Line> moves) {
  const Ticket ticket = my_ticket(call);
  const Game& game = ticket.mode.game;
  if (ticket.mode.mode().ranking != Ranking::refereed || !game.report_seen) {
    throw Refusal{409, "not_refereed", "this round is handed in as a replay"};
  }
  if (from > ticket.moves && !ticket.spent) {
    throw Refusal{409, "action_gap", str("the next move is number ", ticket.moves), 0,
                  ticket.moves};
  }
  Round round{ticket.log, take_round(ticket)};
  AnyMatch& match = *round.match;
  const int32_t clock_ms = clock_at(ticket, call.request.received_at);
  const int64_t next = std::max(ticket.moves, from + std::ssize(moves));

  std::optional<Placing> placing = ticket.spent ? placing_of(call.db, ticket) : Placing{};
  if (!ticket.spent && next > ticket.moves) {
    for (const Line& move : moves.subspan(ticket.moves - from)) {
      const auto played = referee_move(game, match, move, clock_ms);
      if (!played) throw Refusal{422, "malformed_move", played.error().detail};
    }
    if (next >= max_moves) match.resign();
    round.log = as_text(match.replay(clock_ms));
    const Verdict verdict{match.outcome(), round.log, clock_ms, next};
    placing = match.over() ? spend(call.store, ticket, verdict)
                           : save_log(call.store, ticket, verdict, call.request.received_at);
  }
  if (!placing) return std::nullopt;

  Response response = what_is_seen(game, match, next, clock_ms, *placing);
  if (!match.over()) keep_round(ticket.id, std::move(round));
  return response;
}

std::unique_ptr<AnyMatch> Referee::take_round(const Ticket& ticket) {
  std::unique_lock lock(mutex_);
  auto kept = rounds_.extract(ticket.id);
  lock.unlock();
  if (kept && kept.mapped().log == ticket.log) return std::move(kept.mapped().match);

  const Rulebook& rulebook = ticket.mode.game.rulebook;
  if (ticket.log.empty()) return rulebook.start(ticket.setup);
  return or_refuse(500, replay_match(rulebook, as_bytes(ticket.log)));
}

void Referee::keep_round(int64_t ticket, Round round) {
  const std::scoped_lock lock(mutex_);
  if (rounds_.size() >= max_kept_rounds) rounds_.erase(rounds_.begin());
  rounds_[ticket] = std::move(round);
}

}  // namespace arcade::server
