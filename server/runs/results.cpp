#include "server/runs/results.h"

#include <map>
#include <set>

#include "server/boards/board.h"
#include "server/boards/entries.h"

namespace arcade::server {
namespace {

struct Finish {
  Ticket ticket;
  Verdict verdict;
  std::optional<Placing> placing;

  int64_t merit() const { return arcade::merit(verdict.outcome, ticket.mode.mode().best); }
};

/// For each, a row about its player, or none if its ticket has changed since it was read.
std::vector<Rows> check_tickets(Db& db, std::span<Finish* const> finishes) {
  ValueLists tickets;
  for (const Finish* finish : finishes) {
    const Ticket& ticket = finish->ticket;
    tickets.push_back({ticket.id, ticket.moves, ticket.player, ticket.mode.info().id});
  }
  return db.rows_for_each(
      "SELECT p.last_played_day, CASE WHEN p.banned = 0 AND (p.role > 0 OR g.accounts_only = 0)"
      " THEN 1 ELSE 0 END AS ranked FROM tickets t, players p, games g"
      " WHERE t.id = $1 AND t.moves = $2 AND t.player = $3 AND p.id = $3 AND g.id = $4",
      tickets);
}

void turn_into_run(Db& db, const Finish& finish, int64_t now, int64_t today) {
  const auto& [ticket, verdict, placing] = finish;
  // The ticket goes in the transaction that stores the score. Otherwise a crash between the two
  // would lose a fair run, or let a retry count it twice.
  db.run("DELETE FROM tickets WHERE id = $1", {ticket.id});
  db.run(
      "INSERT INTO runs (id, player, season, seed, score, merit, counts, duration_ms, at, day,"
      " moves, flags) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
      {ticket.id, ticket.player, ticket.season, ticket.setup.seed, verdict.outcome.score,
       finish.merit(), verdict.outcome.counts, verdict.duration_ms, now, today, verdict.moves,
       verdict.flags});
  db.run("INSERT INTO replays VALUES ($1, $2)", {ticket.id, Blob{verdict.replay}});
  db.run("UPDATE players SET rounds = rounds + 1, last_played_day = $2 WHERE id = $1",
         {ticket.player, today});
}

/// What some runs add to the site's figures.
struct Turnout {
  std::set<int64_t> tickets;
  std::set<int64_t> first_today;  ///< Players.
  std::map<std::string_view, int64_t> plays;

  void save(Db& db, int64_t today) const {
    for (const auto& [game, count] : plays) {
      db.run("UPDATE games SET plays = plays + $2 WHERE id = $1", {game, count});
    }
    db.run(
        "INSERT INTO days (day, players, rounds) VALUES ($1, $2, $3) ON CONFLICT (day)"
        " DO UPDATE SET players = days.players + $2, rounds = days.rounds + $3",
        {today, first_today.size(), tickets.size()});
  }
};

void store_runs(Db& db, std::span<Finish* const> finishes) {
  const int64_t now = now_ms();
  const int64_t today = day_of(now);
  const std::vector<Rows> players = check_tickets(db, finishes);
  Turnout turnout;
  std::vector<NewEntry> entries;
  std::vector<Placing*> ranked;
  for (size_t n = 0; n < finishes.size(); ++n) {
    auto& [ticket, verdict, placing] = *finishes[n];
    placing.reset();
    if (players[n].empty() || !turnout.tickets.insert(ticket.id).second) continue;
    const Row& player = players[n].front();
    turn_into_run(db, *finishes[n], now, today);
    ++turnout.plays[ticket.mode.info().id];
    if (player.number("last_played_day") != today) turnout.first_today.insert(ticket.player);

    placing.emplace();
    if (!verdict.outcome.counts || !player.flag("ranked")) continue;
    const Entry entry{finishes[n]->merit(), -now, ticket.id, verdict.outcome.score};
    entries.push_back({ticket.player, ticket.season, entry});
    ranked.push_back(&*placing);
  }
  turnout.save(db, today);
  for (size_t n = 0; const int64_t rank : enter(db, today, entries)) ranked[n++]->rank = rank;
}

class FinishErrand final : public Errand {
 public:
  FinishErrand(Finish finish, Announce announce, Conclude conclude)
      : finish_(std::move(finish)),
        announce_(std::move(announce)),
        conclude_(std::move(conclude)) {}

  void write_all(Db& db, std::span<Errand* const> alike) override {
    std::vector<Finish*> finishes;
    for (Errand* errand : alike) finishes.push_back(&static_cast<FinishErrand*>(errand)->finish_);
    store_runs(db, finishes);
  }

  void written(std::exception_ptr failure) override {
    conclude_([&] {
      if (failure) std::rethrow_exception(failure);
      return announce_(finish_.ticket, finish_.verdict, finish_.placing);
    });
  }

 private:
  Finish finish_;
  Announce announce_;
  Conclude conclude_;
};

}  // namespace

std::optional<Placing> spend(Store& store, const Ticket& ticket, const Verdict& verdict) {
  Finish finish{ticket, verdict};
  store.write([&](Db& db) { store_runs(db, std::array{&finish}); });
  return finish.placing;
}

Response spend_later(Store& store, Ticket ticket, Verdict verdict, Announce announce) {
  return {.later = [&store, finish = Finish{std::move(ticket), std::move(verdict)},
                    then = std::move(announce)](Conclude conclude) mutable {
    store.send(
        std::make_unique<FinishErrand>(std::move(finish), std::move(then), std::move(conclude)));
  }};
}

Placing placing_of(Db& db, const Ticket& ticket) {
  if (db.number("SELECT counts FROM runs WHERE id = $1", {ticket.id}) == 0) return {};
  const auto best = standing(db, all_time_board(ticket.season), ticket.player);
  return best ? Placing{best->rank} : Placing{};
}

}  // namespace arcade::server
