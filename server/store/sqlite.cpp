#include <sqlite3.h>

#include <algorithm>

#include "engine/core/text.h"
#include "server/store/checkpointer.h"
#include "server/store/driver.h"

namespace arcade::server {
namespace {

class Sqlite final : public Driver {
 public:
  Sqlite(const std::string& path, Purpose purpose) {
    // Counting allocations would take a lock that every connection shares.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* opened = nullptr;
    const int status =
        sqlite3_open_v2(path.c_str(), &opened,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, {});
    connection_.reset(opened);
    check(status);
    sqlite3_busy_timeout(opened, 10'000);
    check(sqlite3_exec(opened,
                       purpose == Purpose::reading
                           ? "PRAGMA query_only = ON; PRAGMA cache_size = -8000"
                           : "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                             "PRAGMA foreign_keys = ON; PRAGMA cache_size = -16000;"
                             "PRAGMA temp_store = MEMORY;"
                             "PRAGMA journal_size_limit = 268435456",
                       nullptr, nullptr, nullptr));
    if (purpose == Purpose::writing) checkpointer_.emplace(opened);
  }

  Rows rows(std::string_view sql, Values values) override {
    const Statement& prepared = prepare(sql);
    sqlite3_stmt* statement = prepared.handle.get();
    for (int index = 0; const Value& value : values) check(bind(statement, ++index, value));

    Rows rows;
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
      rows.emplace_back(prepared.names, read_cells(statement));
    }
    if (status != SQLITE_DONE) check(status);
    sqlite3_reset(statement);
    return rows;
  }

  void begin_writing() override { run("BEGIN IMMEDIATE"); }
  void begin_reading() override { run("BEGIN"); }
  void end_reading() override { run("COMMIT"); }
  std::variant<sqlite3*, pg_conn*> handle() override { return connection_.get(); }

 private:
  struct Statement {
    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> handle;
    Row::Names names;
  };

  const Statement& prepare(std::string_view sql) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second;
    // SQLite would number `$2` by where it first appears.
    std::string text(sql);
    std::ranges::replace(text, '$', '?');
    sqlite3_stmt* handle = nullptr;
    check(sqlite3_prepare_v3(connection_.get(), text.c_str(), -1, SQLITE_PREPARE_PERSISTENT,
                             &handle, nullptr));
    auto names = std::make_shared<std::vector<std::string>>();
    for (int column = 0; column < sqlite3_column_count(handle); ++column) {
      names->emplace_back(sqlite3_column_name(handle, column));
    }
    return statements_.emplace(sql, Statement{{handle, sqlite3_finalize}, names}).first->second;
  }

  static int bind(sqlite3_stmt* statement, int index, const Value& value) {
    if (value.kind == Value::Kind::number)
      return sqlite3_bind_int64(statement, index, value.number);
    const char* bytes = value.bytes.empty() ? "" : value.bytes.data();
    const auto size = static_cast<int>(value.bytes.size());
    return value.kind == Value::Kind::text
               ? sqlite3_bind_text(statement, index, bytes, size, SQLITE_STATIC)
               : sqlite3_bind_blob(statement, index, bytes, size, SQLITE_STATIC);
  }

  static std::vector<Row::Cell> read_cells(sqlite3_stmt* statement) {
    std::vector<Row::Cell> cells(sqlite3_column_count(statement));
    for (int column = 0; Row::Cell & cell : cells) {
      if (sqlite3_column_type(statement, column) == SQLITE_INTEGER) {
        cell.number = sqlite3_column_int64(statement, column);
      } else if (const void* bytes = sqlite3_column_blob(statement, column)) {
        cell.bytes.assign(static_cast<const char*>(bytes), sqlite3_column_bytes(statement, column));
      }
      ++column;
    }
    return cells;
  }

  void check(int status) const {
    if (status == SQLITE_OK) return;
    const bool mistake =
        status == SQLITE_ERROR || status == SQLITE_CONSTRAINT || status == SQLITE_RANGE;
    throw DbError(str("SQLite: ", sqlite3_errmsg(connection_.get())), !mistake);
  }

  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
  std::optional<Checkpointer> checkpointer_;
  StatementsBySql<Statement> statements_;
};

}  // namespace

std::unique_ptr<Driver> open_sqlite(const std::string& path, Purpose purpose) {
  return std::make_unique<Sqlite>(path, purpose);
}

}  // namespace arcade::server
