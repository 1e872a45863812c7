#include <unistd.h>

#include "engine/core/text.h"
#include "server/backup/bulk.h"
#include "server/backup/commands.h"
#include "server/backup/draft.h"
#include "server/backup/format.h"
#include "server/base/clock.h"
#include "server/store/schema.h"

namespace arcade::server {
namespace {

struct Source {
  std::optional<DataFolder> folder;
  std::unique_ptr<Driver> driver;
};

/// Unlike a `Store`, it makes no database and migrates none.
Source open_source(const StoreOptions& store) {
  if (!store.database.empty()) return {.driver = open_postgres(store.database)};
  if (!std::filesystem::exists(store.file())) {
    throw std::runtime_error(
        str("there is no database at ", store.file(), "; name it with --data or --database"));
  }
  return {DataFolder::shared(store.data), open_sqlite(store.file(), Purpose::reading)};
}

/// Gives the number of rows.
int64_t write_backup(Driver& driver, std::FILE* file) {
  const auto source = bulk_of(driver);
  source->begin_snapshot();
  const int64_t schema = source->schema();
  if (schema == 0) throw std::runtime_error("no arcade has used this database");
  require_known_schema(schema, "the database");

  BackupWriter writer(file, {schema, now_ms()});
  for (const Table& table : tables_of(schema)) {
    writer.start_table(
        {table.name, table.columns, table.counter.empty() ? 0 : source->last_id(table)});
    source->scan(table, [&](Record row) { writer.add(row); });
  }
  return writer.finish();
}

bool is_backup(const std::string& path) {
  if (!std::filesystem::is_regular_file(path)) return false;
  std::string start(backup_magic.size(), 0);
  start.resize(std::fread(start.data(), 1, start.size(), open_file(path, "r").get()));
  // An empty file, as from mktemp, passes too.
  return start.empty() || start == backup_magic;
}

void require_free(const BackupOptions& options) {
  if (!std::filesystem::exists(options.file)) return;
  // A slip must not put a backup in place of the database itself.
  if (!is_backup(options.file)) {
    throw std::runtime_error(options.file + " exists and is no backup, so it is never replaced");
  }
  if (!options.replace) throw std::runtime_error(options.file + " exists; --replace overwrites it");
}

}  // namespace

Result<std::string> back_up(const BackupOptions& options) {
  const auto [folder, driver] = open_source(options.store);
  if (options.file == "-") {
    if (isatty(STDOUT_FILENO)) throw std::runtime_error("a backup is not for a terminal");
    write_backup(*driver, stdout);
    return std::string();
  }

  require_free(options);
  Draft draft(options.file);
  const int64_t rows = write_backup(*driver, open_file(draft.path(), "w").get());
  require_free(options);
  draft.publish();
  return str("Backed up ", rows, " rows to ", options.file);
}

}  // namespace arcade::server
