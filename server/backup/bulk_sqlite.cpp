#include <sqlite3.h>

#include "engine/core/text.h"
#include "server/backup/bulk.h"

namespace arcade::server {
namespace {

class SqliteBulk final : public Bulk {
 public:
  SqliteBulk(Driver& driver, sqlite3* connection) : Bulk(driver), connection_(connection) {}

  void begin_snapshot() override { driver_.run("BEGIN"); }

  void scan(const Table& table, const Visit& visit) override {
    const Statement statement = prepare(table.select_all());
    std::vector<Datum> row(table.columns.size());
    while (step(statement)) {
      for (int index = 0; const Column& column : table.columns) {
        row[index] = read(sqlite3_column_value(statement.get(), index), column.type);
        ++index;
      }
      visit(row);
    }
  }

  int64_t last_id(const Table& table) override {
    return driver_.number("SELECT seq FROM sqlite_sequence WHERE name = $1", {table.name});
  }

  void begin_loading(std::span<const Table> /*tables*/) override {
    indexes_ =
        driver_.rows("SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND sql NOT NULL");
    for (const Row& index : indexes_) driver_.run("DROP INDEX " + index.text("name"));
  }

  void load(const Table& table, const NextRow& next_row) override {
    std::string marks = "?";
    for (size_t count = 1; count < table.columns.size(); ++count) marks += ", ?";
    const Statement statement = prepare(
        str("INSERT INTO ", table.name, " (", table.column_list(), ") VALUES (", marks, ")"));
    while (const auto row = next_row()) {
      for (int index = 0; const Datum& datum : *row) {
        check(bind(statement.get(), index + 1, datum, table.columns[index].type));
        ++index;
      }
      step(statement);
      sqlite3_reset(statement.get());
    }
  }

  void set_last_id(const Table& table, int64_t id) override {
    driver_.run("DELETE FROM sqlite_sequence WHERE name = $1", {table.name});
    driver_.run("INSERT INTO sqlite_sequence VALUES ($1, $2)", {table.name, id});
  }

  void end_loading() override {
    for (const Row& index : indexes_) driver_.run(index.text("sql"));
    if (const auto orphan = driver_.row("SELECT * FROM pragma_foreign_key_check LIMIT 1")) {
      throw DbError(str("SQLite: a row of ", orphan->text("table"), " refers to one that ",
                        orphan->text("parent"), " lacks"),
                    false);
    }
  }

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

  bool has_table(std::string_view name) override {
    return driver_.row("SELECT name FROM sqlite_schema WHERE name = $1", {name}).has_value();
  }

  Statement prepare(const std::string& sql) const {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_, sql.c_str(), -1, &statement, nullptr));
    return {statement, sqlite3_finalize};
  }

  bool step(const Statement& statement) const {
    const int status = sqlite3_step(statement.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) check(status);
    return status == SQLITE_ROW;
  }

  static Datum read(sqlite3_value* value, Column::Type type) {
    if (sqlite3_value_type(value) == SQLITE_NULL) return {.null = true};
    if (type == Column::Type::number) return {.number = sqlite3_value_int64(value)};
    const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
    return {.bytes = {bytes, static_cast<size_t>(sqlite3_value_bytes(value))}};
  }

  static int bind(sqlite3_stmt* statement, int index, const Datum& datum, Column::Type type) {
    if (datum.null) return sqlite3_bind_null(statement, index);
    if (type == Column::Type::number) return sqlite3_bind_int64(statement, index, datum.number);
    const auto size = static_cast<int>(datum.bytes.size());
    // NOLINTBEGIN(*-stringview-data-usage)
    return type == Column::Type::text
               ? sqlite3_bind_text(statement, index, datum.bytes.data(), size, SQLITE_STATIC)
               : sqlite3_bind_blob(statement, index, datum.bytes.data(), size, SQLITE_STATIC);
    // NOLINTEND(*-stringview-data-usage)
  }

  void check(int status) const {
    if (status != SQLITE_OK) throw DbError(str("SQLite: ", sqlite3_errmsg(connection_)), false);
  }

  sqlite3* connection_;
  Rows indexes_;
};

}  // namespace

std::unique_ptr<Bulk> bulk_of(Driver& driver, sqlite3* connection) {
  return std::make_unique<SqliteBulk>(driver, connection);
}

}  // namespace arcade::server
