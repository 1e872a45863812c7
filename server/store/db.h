#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::server {

/// A statement failed. The connection that it ran on is not used again.
struct DbError : std::runtime_error {
  DbError(const std::string& what, bool is_outage) : runtime_error(what), outage(is_outage) {}

  bool outage;  ///< The database is down, full or busy, rather than the statement wrong.
};

struct Blob {
  std::string_view bytes;
};

/// What stands for `$1`, `$2`... in a statement. A statement always gets the same kinds.
struct Value {
  enum class Kind { number, text, blob };

  template <class T>
    requires std::integral<T> || std::is_enum_v<T>
  Value(T value) : kind(Kind::number), number(static_cast<int64_t>(value)) {}
  Value(std::string_view text) : kind(Kind::text), bytes(text) {}
  Value(const std::string& text) : kind(Kind::text), bytes(text) {}
  Value(Blob blob) : kind(Kind::blob), bytes(blob.bytes) {}

  Kind kind;
  int64_t number = 0;
  std::string_view bytes;
};

/// A statement's values, which live as long as the call that they are written in.
struct Values : std::span<const Value> {
  Values() = default;
  Values(std::initializer_list<Value> values) : span(values.begin(), values.size()) {}
  Values(const std::vector<Value>& values) : span(values) {}
};

using ValueLists = std::vector<std::vector<Value>>;

/// Null reads as 0 or as empty text.
class Row {
 public:
  struct Cell {
    int64_t number = 0;
    std::string bytes;
  };
  using Names = std::shared_ptr<const std::vector<std::string>>;

  Row(Names names, std::vector<Cell> cells) : names_(std::move(names)), cells_(std::move(cells)) {}

  int64_t number(std::string_view column) const { return cell(column).number; }
  bool flag(std::string_view column) const { return number(column) != 0; }
  /// Of a blob too.
  const std::string& text(std::string_view column) const { return cell(column).bytes; }
  const Cell& first() const { return cells_.front(); }

 private:
  const Cell& cell(std::string_view column) const;

  Names names_;
  std::vector<Cell> cells_;
};

using Rows = std::vector<Row>;

/// Runs SQL that SQLite and PostgreSQL both understand. Statements are prepared once and kept, so
/// their text never holds a value.
class Db {
 public:
  virtual ~Db() = default;

  virtual Rows rows(std::string_view sql, Values values = {}) = 0;
  /// Need not wait for the database, so its failure may be thrown by a later call.
  virtual void run(std::string_view sql, Values values = {}) { rows(sql, values); }
  /// The rows for each list of values, all in one trip to the database.
  virtual std::vector<Rows> rows_for_each(std::string_view sql, const ValueLists& lists);

  std::optional<Row> row(std::string_view sql, Values values = {});
  /// The first column of the first row, or 0 if there is no row.
  int64_t number(std::string_view sql, Values values = {});
};

}  // namespace arcade::server
