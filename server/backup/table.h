#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::server {

struct Column {
  enum class Type : uint8_t { number, text, blob };

  std::string name;
  Type type = Type::number;

  bool operator==(const Column&) const = default;
};

struct Table {
  std::string name;
  std::vector<Column> columns;
  std::string key;      ///< The columns of its primary key, with commas between.
  std::string counter;  ///< The column whose values the database hands out, if any.

  std::string column_list() const;
  /// The query for all its rows. In this order a reply follows its comment, and an index grows at
  /// its end alone.
  std::string select_all() const;
};

/// One column of a row that is passing through. Its bytes last until the next row.
struct Datum {
  bool null = false;
  int64_t number = 0;
  std::string_view bytes;

  bool operator==(const Datum&) const = default;
};

using Record = std::span<const Datum>;

/// The tables that the migrations up to `schema` make, each after those that it refers to. They are
/// read from a database in memory, so no list has to be kept in step with the migrations.
std::vector<Table> tables_of(int64_t schema);

}  // namespace arcade::server
