#include "server/boards/entries.h"

#include <map>

#include "engine/core/text.h"
#include "server/boards/board.h"
#include "server/ranks/tally.h"

namespace arcade::server {
namespace {

using EntriesByBoard = std::map<int64_t, Entry>;

Entry read_entry(const Row& row) {
  return {row.number("merit"), row.number("seniority"), row.number("run"), row.number("score")};
}

void gather(EntriesByBoard& entries, const Rows& rows) {
  for (const Row& row : rows) entries.emplace(row.number("board"), read_entry(row));
}

const Entry* entry_on(const EntriesByBoard& entries, int64_t board) {
  const auto found = entries.find(board);
  return found == entries.end() ? nullptr : &found->second;
}

/// The rows that `entries` should hold, among the runs that meet `condition` on `$4`. `$1` to `$3`
/// are the board of season 0 and the first and last of its days.
std::string best_runs(std::string_view condition) {
  return str(
      "SELECT player, $1 + season AS board, merit, -at AS seniority, id AS run, score FROM ("
      " SELECT r.player, r.season, r.merit, r.at, r.id, r.score, row_number() OVER"
      " (PARTITION BY r.player, r.season ORDER BY r.merit DESC, r.at, r.id) AS place"
      " FROM runs r JOIN players p ON p.id = r.player JOIN seasons s ON s.id = r.season"
      " JOIN games g ON g.id = s.game WHERE r.counts = 1 AND r.removed = 0 AND p.banned = 0"
      " AND (p.role > 0 OR g.accounts_only = 0) AND r.day BETWEEN $2 AND $3 AND ",
      condition, ") AS runs WHERE place = 1");
}

void note_change(Db& db, int64_t board, int64_t joined, bool at_top) {
  if (joined == 0 && !at_top) return;
  db.run(
      "INSERT INTO boards VALUES ($1, $2, $3) ON CONFLICT (id)"
      " DO UPDATE SET total = boards.total + $2, edition = boards.edition + $3",
      {board, joined, at_top});
}

/// Either entry may be null. Gives the rank of the new one.
int64_t replace_entry(Db& db, int64_t board, int64_t player, const Entry* old, const Entry* fresh) {
  Tally tally(db, board);
  int64_t ahead = 0;
  bool at_top = false;
  for (const auto& [entry, count] : {std::pair(old, -1), std::pair(fresh, 1)}) {
    if (!entry) continue;
    tally.add(entry->merit, count);
    ahead = tally.ahead_of(entry->merit);
    at_top = at_top || ahead < top_rows;
  }
  tally.save();

  if (fresh) {
    db.run(
        "INSERT INTO entries VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, board)"
        " DO UPDATE SET merit = $3, seniority = $4, run = $5, score = $6",
        {player, board, fresh->merit, fresh->seniority, fresh->run, fresh->score});
  } else {
    db.run("DELETE FROM entries WHERE player = $1 AND board = $2", {player, board});
  }
  note_change(db, board, int{fresh != nullptr} - int{old != nullptr}, at_top);
  return ahead + 1;
}

void replace_entries(Db& db, int64_t player, const EntriesByBoard& wanted) {
  EntriesByBoard held;
  gather(held, db.rows("SELECT * FROM entries WHERE player = $1 AND board >= $2",
                       {player, first_open_board(day_of(now_ms()))}));
  for (const auto& [board, entry] : held) {
    if (!wanted.contains(board)) replace_entry(db, board, player, &entry, nullptr);
  }
  for (const auto& [board, entry] : wanted) {
    const Entry* old = entry_on(held, board);
    if (!old || *old != entry) replace_entry(db, board, player, old, &entry);
  }
}

void recount(Db& db, int64_t board) {
  db.run("DELETE FROM tallies WHERE board = $1", {board});
  db.run("UPDATE boards SET total = 0 WHERE id = $1", {board});
  int64_t total = 0;
  for (int64_t after = -1;;) {
    const Rows merits = db.rows(
        "SELECT merit, count(*) AS ties FROM entries WHERE board = $1 AND merit > $2"
        " GROUP BY merit ORDER BY merit LIMIT 10000",
        {board, after});
    if (merits.empty()) break;
    Tally tally(db, board);
    for (const Row& row : merits) {
      after = row.number("merit");
      tally.add(after, row.number("ties"));
      total += row.number("ties");
    }
    tally.save();
  }
  note_change(db, board, total, true);
}

}  // namespace

std::optional<Standing> standing(Db& db, int64_t board, int64_t player) {
  const auto row =
      db.row("SELECT merit, seniority, run, score FROM entries WHERE player = $1 AND board = $2",
             {player, board});
  if (!row) return std::nullopt;
  const Entry entry = read_entry(*row);
  return Standing{entry, Tally(db, board).ahead_of(entry.merit) + 1};
}

int64_t enter(Db& db, int64_t player, int64_t season, int64_t today, const Entry& entry) {
  const auto board_for = [&](Period period) { return Days::of(period, today).board(season); };
  EntriesByBoard held;
  gather(held, db.rows("SELECT entries.* FROM (VALUES ($2), ($3), ($4)) AS open CROSS JOIN entries"
                       " WHERE player = $1 AND board = open.column1",
                       {player, board_for(Period::all), board_for(Period::week),
                        board_for(Period::day)}));
  int64_t rank = 0;
  for (const Period period : periods) {
    const int64_t board = board_for(period);
    const Entry* best = entry_on(held, board);
    if (!best || entry.merit > best->merit) {
      const int64_t place = replace_entry(db, board, player, best, &entry);
      if (period == Period::all) rank = place;
    } else if (period == Period::all) {
      rank = Tally(db, board).ahead_of(best->merit) + 1;
    }
  }
  return rank;
}

void reseat(Db& db, int64_t player) {
  EntriesByBoard wanted;
  for (const Period period : periods) {
    const Days days = Days::of(period, day_of(now_ms()));
    gather(wanted,
           db.rows(best_runs("r.player = $4"), {days.board(0), days.first, days.last, player}));
  }
  replace_entries(db, player, wanted);
}

void unseat(Db& db, int64_t player) {
  replace_entries(db, player, {});
  db.run("DELETE FROM entries WHERE player = $1", {player});
}

void reprint(Db& db, int64_t player) {
  db.run(
      "UPDATE boards SET edition = edition + 1"
      " WHERE id IN (SELECT board FROM entries WHERE player = $1)",
      {player});
}

void rebuild_boards(Db& db, std::string_view game) {
  const Rows seasons = db.rows("SELECT id FROM seasons WHERE game = $1", {game});
  for (const Period period : periods) {
    const Days days = Days::of(period, day_of(now_ms()));
    for (const Row& season : seasons) {
      db.run("DELETE FROM entries WHERE board = $1", {days.board(season.number("id"))});
    }
    db.run("INSERT INTO entries " + best_runs("s.game = $4"),
           {days.board(0), days.first, days.last, game});
    for (const Row& season : seasons) recount(db, days.board(season.number("id")));
  }
}

}  // namespace arcade::server
