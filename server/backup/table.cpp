#include "server/backup/table.h"

#include "engine/core/text.h"
#include "server/store/schema.h"

namespace arcade::server {
namespace {

Column::Type type_named(std::string_view name) {
  if (name == "INTEGER") return Column::Type::number;
  if (name == "TEXT") return Column::Type::text;
  if (name == "BLOB") return Column::Type::blob;
  throw std::logic_error(str("a backup cannot hold the type ", name));
}

void add_to_list(std::string& list, std::string_view name) {
  list += str(list.empty() ? "" : ", ", name);
}

Table describe(Db& model, const std::string& name, bool counts) {
  Table table{name};
  for (const Row& row : model.rows("SELECT name, type FROM pragma_table_info($1)", {name})) {
    table.columns.push_back({row.text("name"), type_named(row.text("type"))});
  }
  for (const Row& row :
       model.rows("SELECT name FROM pragma_table_info($1) WHERE pk > 0 ORDER BY pk", {name})) {
    add_to_list(table.key, row.text("name"));
  }
  if (counts) table.counter = table.key;
  return table;
}

}  // namespace

std::string Table::column_list() const {
  std::string list;
  for (const Column& column : columns) add_to_list(list, column.name);
  return list;
}

std::string Table::select_all() const {
  return str("SELECT ", column_list(), " FROM ", name, key.empty() ? "" : " ORDER BY ", key);
}

std::vector<Table> tables_of(int64_t schema) {
  const auto model = open_sqlite(":memory:", Purpose::writing);
  migrate_to(*model, schema);
  std::vector<Table> tables;
  for (const Row& row :
       model->rows("SELECT name, sql LIKE '%AUTOINCREMENT%' AS counts FROM sqlite_schema"
                   " WHERE type = 'table' AND name NOT IN ('migrations', 'sqlite_sequence') ORDER "
                   "BY rowid")) {
    tables.push_back(describe(*model, row.text("name"), row.flag("counts")));
  }
  return tables;
}

}  // namespace arcade::server
