#pragma once

#include "server/api/call.h"

namespace arcade::server {

enum class Order : uint8_t { newest_first, oldest_first };

struct Page {
  Rows rows;
  std::optional<int64_t> next;  ///< The `after` of the following page, if there is one.
};

/// A query that gathers conditions, and is read a page at a time by its column `id`. A late page
/// costs no more than the first, and rows that arrive meanwhile shift nothing.
class Listing {
 public:
  /// `key` is how `select` spells the column that it returns as `id`.
  Listing(std::string_view select, std::string_view key) : select_(select), key_(key) {}

  /// Gives a value to the next `$N` of `select`.
  Listing& bind(Value value);
  Listing& where(std::string_view condition);
  /// `?` in the condition stands for the value.
  Listing& where(std::string_view condition, Value value);
  /// The column, which leads an index that goes on with the key, has any of these numbers. Each is
  /// read alone and the pages are merged, since the database would sort all their rows.
  Listing& among(std::string_view column, std::vector<int64_t> numbers);
  /// The column has this text. No index is used for it, since another condition's is the narrower.
  Listing& sifted(std::string_view column, std::string_view text);
  /// The column, which holds folded text, contains `part` in any case or form.
  Listing& containing(std::string_view column, std::string_view part);

  Page page(Db& db, Order order, std::optional<int64_t> after, int64_t limit) const;
  /// The page that the request's `after` and `limit` ask for.
  Page page(const Call& call, Order order = Order::newest_first) const;
  std::optional<Row> find(Db& db, int64_t id) const;

 private:
  struct Kept {
    Value::Kind kind;
    int64_t number;
    std::string text;
  };

  struct Among {
    std::string column;
    size_t value;  ///< Which of `values_` stands for each number in turn.
    std::vector<int64_t> numbers;
  };

  Rows read(Db& db, std::string_view ending) const;

  std::string select_;
  std::string key_;
  std::string conditions_;
  std::vector<Kept> values_;
  std::optional<Among> among_;
};

using WriteRow = std::function<void(JsonWriter&, const Row&)>;

/// A list of objects, whose fields `write` adds.
void write_rows(JsonWriter& out, std::string_view name, const Rows& rows, const WriteRow& write);
Response page_response(std::string_view name, const Page& page, const WriteRow& write);
Response row_response(const Row& row, const WriteRow& write);

/// Makes `head` a download that goes on with what `write` makes of each row, oldest first, and
/// ends with `tail`. Only `page_size` rows are held at a time.
Response download(Response head, Store& store, Listing listing, int64_t page_size,
                  std::function<std::string(const Row&)> write, std::string tail = "");

}  // namespace arcade::server
