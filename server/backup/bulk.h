#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "server/backup/table.h"
#include "server/store/driver.h"

namespace arcade::server {

/// Whole tables out of a database and into it, a row at a time, in the quickest way that it has.
class Bulk {
 public:
  using Visit = std::function<void(Record)>;
  using NextRow = std::function<std::optional<Record>()>;

  virtual ~Bulk() = default;

  /// The number of the database's schema, or 0 if no arcade has used it.
  int64_t schema();

  /// From here on every read sees one moment, and holds up no write.
  virtual void begin_snapshot() = 0;
  virtual void scan(const Table& table, const Visit& visit) = 0;
  /// Of a table with a counter.
  virtual int64_t last_id(const Table& table) = 0;

  /// Within a write. An index is quicker to make at the end than to keep up row by row.
  virtual void begin_loading(std::span<const Table> tables) = 0;
  virtual void load(const Table& table, const NextRow& next_row) = 0;
  virtual void set_last_id(const Table& table, int64_t id) = 0;
  /// Makes the indexes, and checks every key.
  virtual void end_loading() = 0;

 protected:
  explicit Bulk(Driver& driver) : driver_(driver) {}

  virtual bool has_table(std::string_view name) = 0;

  Driver& driver_;
};

std::unique_ptr<Bulk> bulk_of(Driver& driver);

std::unique_ptr<Bulk> bulk_of(Driver& driver, sqlite3* connection);
std::unique_ptr<Bulk> bulk_of(Driver& driver, pg_conn* connection);

}  // namespace arcade::server
