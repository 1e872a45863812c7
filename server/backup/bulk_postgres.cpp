#include <libpq-fe.h>

#include <ranges>
#include <utility>

#include "engine/core/text.h"
#include "server/backup/blocks.h"
#include "server/backup/bulk.h"
#include "server/base/strings.h"

namespace arcade::server {
namespace {

using namespace std::string_view_literals;

// COPY's binary format is this head, and rows until a count of -1 columns.
constexpr std::string_view copy_head = "PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0"sv;
constexpr std::string_view copy_end = "\xff\xff";
constexpr uint32_t null_length = UINT32_MAX;
constexpr size_t send_bytes = size_t{256} << 10;

std::string_view take_front(std::string_view& bytes, size_t count) {
  return std::exchange(bytes, bytes.substr(count)).substr(0, count);
}

void read_copy_row(std::string_view bytes, const Table& table, std::span<Datum> row) {
  take_front(bytes, 2);
  for (size_t index = 0; Datum & datum : row) {
    const bool is_number = table.columns[index++].type == Column::Type::number;
    const uint64_t length = read_big_endian(take_front(bytes, 4));
    if (length == null_length) {
      datum = {.null = true};
    } else if (is_number) {
      datum = {.number = static_cast<int64_t>(read_big_endian(take_front(bytes, length)))};
    } else {
      datum = {.bytes = take_front(bytes, length)};
    }
  }
}

void write_copy_row(std::string& out, const Table& table, Record row) {
  append_big_endian(out, row.size(), 2);
  for (size_t index = 0; const Datum& datum : row) {
    const bool is_number = table.columns[index++].type == Column::Type::number;
    append_big_endian(out, datum.null ? null_length : is_number ? 8 : datum.bytes.size(), 4);
    if (datum.null) continue;
    is_number ? append_big_endian(out, datum.number, 8) : append(out, datum.bytes);
  }
}

class PostgresBulk final : public Bulk {
 public:
  PostgresBulk(Driver& driver, pg_conn* connection) : Bulk(driver), connection_(connection) {
    // What suits a server's small queries does not suit these, nor a slow pipe at the other end.
    driver_.run("RESET enable_seqscan");
    driver_.run("SET statement_timeout = 0");
    driver_.run("SET idle_in_transaction_session_timeout = 0");
  }

  void begin_snapshot() override { driver_.run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"); }

  void scan(const Table& table, const Visit& visit) override {
    begin_copy(str("COPY (", table.select_all(), ") TO STDOUT (FORMAT binary)"), PGRES_COPY_OUT);
    std::vector<Datum> row(table.columns.size());
    size_t skipped = copy_head.size();
    char* message = nullptr;
    for (int size = 0; (size = PQgetCopyData(connection_, &message, 0)) > 0; skipped = 0) {
      const std::unique_ptr<char, decltype(&PQfreemem)> owner(message, PQfreemem);
      const std::string_view bytes = std::string_view(message, size).substr(skipped);
      if (bytes == copy_end) continue;
      read_copy_row(bytes, table, row);
      visit(row);
    }
    end_copy();
  }

  /// A sequence is outside the snapshot, but can only be further on.
  int64_t last_id(const Table& table) override {
    return driver_.number("SELECT pg_sequence_last_value(pg_get_serial_sequence($1, $2))",
                          {table.name, table.counter});
  }

  void begin_loading(std::span<const Table> tables) override {
    std::string names;
    for (const Table& table : tables) names += table.name + " ";
    // In the order to make them: keys, other indexes, and then references to keys.
    set_aside_ = driver_.rows(
        "WITH ours AS (SELECT unnest(string_to_array(trim($1), ' '))::regclass AS id)"
        " SELECT CASE contype WHEN 'f' THEN 3 ELSE 1 END AS stage,"
        " format('ALTER TABLE %s DROP CONSTRAINT %I', id, conname) AS drop,"
        " format('ALTER TABLE %s ADD CONSTRAINT %I %s', id, conname, pg_get_constraintdef(oid))"
        " AS make FROM ours JOIN pg_constraint ON conrelid = id WHERE contype IN ('p', 'u', 'f')"
        " UNION ALL SELECT 2, format('DROP INDEX %s', indexrelid::regclass),"
        " pg_get_indexdef(indexrelid) FROM ours JOIN pg_index ON indrelid = id"
        " WHERE indexrelid NOT IN (SELECT conindid FROM pg_constraint) ORDER BY stage",
        {names});
    for (const Row& each : std::views::reverse(set_aside_)) driver_.run(each.text("drop"));
  }

  void load(const Table& table, const NextRow& next_row) override {
    begin_copy(
        str("COPY ", table.name, " (", table.column_list(), ") FROM STDIN (FORMAT binary, FREEZE)"),
        PGRES_COPY_IN);
    std::string unsent(copy_head);
    while (const auto row = next_row()) {
      write_copy_row(unsent, table, *row);
      if (unsent.size() >= send_bytes) send(unsent);
    }
    send(unsent += copy_end);
    check(PQputCopyEnd(connection_, nullptr) == 1);
    end_copy();
    driver_.run("ANALYZE " + table.name);
  }

  void set_last_id(const Table& table, int64_t id) override {
    driver_.run("SELECT setval(pg_get_serial_sequence($1, $2), $3)",
                {table.name, table.counter, id});
  }

  void end_loading() override {
    for (const Row& each : set_aside_) driver_.rows(each.text("make"));
  }

 private:
  using Answer = std::unique_ptr<PGresult, decltype(&PQclear)>;

  bool has_table(std::string_view name) override {
    return driver_.number("SELECT count(to_regclass($1))", {name}) > 0;
  }

  /// The driver's pipeline cannot carry a COPY.
  void begin_copy(const std::string& sql, ExecStatusType expected) {
    driver_.handle();
    check(PQexitPipelineMode(connection_) == 1);
    require({PQexec(connection_, sql.c_str()), PQclear}, expected);
  }

  void end_copy() const {
    require({PQgetResult(connection_), PQclear}, PGRES_COMMAND_OK);
    check(PQgetResult(connection_) == nullptr && PQenterPipelineMode(connection_) == 1);
  }

  void send(std::string& bytes) const {
    check(PQputCopyData(connection_, bytes.data(), static_cast<int>(bytes.size())) == 1);
    bytes.clear();
  }

  void require(const Answer& answer, ExecStatusType expected) const {
    // Not the whole message, whose detail quotes the row.
    if (const char* message = PQresultErrorField(answer.get(), PG_DIAG_MESSAGE_PRIMARY)) {
      throw DbError(str("PostgreSQL: ", message), false);
    }
    check(PQresultStatus(answer.get()) == expected);
  }

  void check(bool fine) const {
    if (!fine) throw DbError(str("PostgreSQL: ", trimmed(PQerrorMessage(connection_))), true);
  }

  pg_conn* connection_;
  Rows set_aside_;
};

}  // namespace

std::unique_ptr<Bulk> bulk_of(Driver& driver, pg_conn* connection) {
  return std::make_unique<PostgresBulk>(driver, connection);
}

}  // namespace arcade::server
