#include "server/api/listing.h"

#include <algorithm>

#include "server/base/strings.h"
#include "server/base/unicode.h"

namespace arcade::server {
namespace {

struct Download {
  Store& store;
  Listing listing;
  int64_t page_size;
  std::function<std::string(const Row&)> write;
  std::string tail;
  std::optional<int64_t> after;

  Response operator()() {
    const Page page = listing.page(store, Order::oldest_first, after, page_size);
    Response part;
    for (const Row& row : page.rows) part.body += write(row);
    after = page.next;
    if (after) {
      part.more = *this;
    } else {
      part.body += tail;
    }
    return part;
  }
};

}  // namespace

Listing& Listing::bind(Value value) {
  values_.push_back({value.kind, value.number, std::string(value.bytes)});
  return *this;
}

Listing& Listing::where(std::string_view condition) {
  conditions_ += str(conditions_.empty() ? " WHERE " : " AND ", condition);
  return *this;
}

Listing& Listing::where(std::string_view condition, Value value) {
  bind(value);
  return where(replaced(std::string(condition), "?", str("$", std::ssize(values_))));
}

Listing& Listing::among(std::string_view column, std::vector<int64_t> numbers) {
  among_ = {std::string(column), values_.size(), std::move(numbers)};
  // Given `=`, PostgreSQL would not sort by the column, and might pass every newer row by its key.
  return where(str(column, " IN (?, ?)"), 0);
}

Listing& Listing::sifted(std::string_view column, std::string_view text) {
  return where(str(column, " || '' = ?"), text);
}

Listing& Listing::containing(std::string_view column, std::string_view part) {
  if (count_characters(part) > 100) throw invalid_field("q", "is longer than 100 characters");
  const std::string text = replaced(folded(trimmed(part)), "!", "!!");
  return where(str(column, " LIKE ? ESCAPE '!'"),
               str("%", replaced(replaced(text, "%", "!%"), "_", "!_"), "%"));
}

Page Listing::page(Db& db, Order order, std::optional<int64_t> after, int64_t limit) const {
  const bool falling = order == Order::newest_first;
  Listing rest = *this;
  if (after) rest.where(str(key_, falling ? " < ?" : " > ?"), *after);
  rest.bind(limit + 1);

  const std::string_view way = falling ? " DESC" : "";
  const std::string first = among_ ? str(among_->column, way, ", ") : "";
  Page page{
      rest.read(db, str(" ORDER BY ", first, key_, way, " LIMIT $", std::ssize(rest.values_)))};
  if (among_) {
    std::ranges::sort(page.rows, {},
                      [&](const Row& row) { return (falling ? -1 : 1) * row.number("id"); });
  }
  if (std::ssize(page.rows) > limit) {
    page.rows.erase(page.rows.begin() + limit, page.rows.end());
    page.next = page.rows.back().number("id");
  }
  return page;
}

Page Listing::page(const Call& call, Order order) const {
  return page(call.db, order, call.query_number("after"),
              call.query_number("limit", 1, 100).value_or(20));
}

std::optional<Row> Listing::find(Db& db, int64_t id) const {
  Rows rows = Listing(*this).where(key_ + " = ?", id).read(db, "");
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front());
}

Rows Listing::read(Db& db, std::string_view ending) const {
  std::vector<Value> values;
  values.reserve(values_.size());
  for (const Kept& kept : values_) {
    values.push_back(kept.kind == Value::Kind::number ? Value(kept.number) : Value(kept.text));
  }
  const std::string sql = str(select_, conditions_, ending);
  if (!among_) return db.rows(sql, values);

  ValueLists lists;
  for (const int64_t number : among_->numbers) lists.emplace_back(values)[among_->value] = number;
  Rows rows;
  for (Rows& part : db.rows_for_each(sql, lists)) std::ranges::move(part, std::back_inserter(rows));
  return rows;
}

void write_rows(JsonWriter& out, std::string_view name, const Rows& rows, const WriteRow& write) {
  out.key(name).open('[');
  for (const Row& row : rows) {
    write(out.open('{'), row);
    out.close('}');
  }
  out.close(']');
}

Response page_response(std::string_view name, const Page& page, const WriteRow& write) {
  JsonWriter out;
  write_rows(out, name, page.rows, write);
  page.next ? out.field("next", str(*page.next)) : out.key("next").null();
  return json_response(out);
}

Response row_response(const Row& row, const WriteRow& write) {
  JsonWriter out;
  write(out, row);
  return json_response(out);
}

Response download(Response head, Store& store, Listing listing, int64_t page_size,
                  std::function<std::string(const Row&)> write, std::string tail) {
  head.more = Download{store, std::move(listing), page_size, std::move(write), std::move(tail)};
  return head;
}

}  // namespace arcade::server
