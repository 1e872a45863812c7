#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "engine/core/text.h"
#include "server/backup/bulk.h"
#include "server/backup/commands.h"
#include "server/backup/draft.h"
#include "server/backup/format.h"
#include "server/base/clock.h"
#include "server/store/schema.h"

namespace arcade::server {
namespace {

namespace fs = std::filesystem;

/// A server that has only been started has stored nothing that it would not store again.
void require_replaceable(Db& db, int64_t schema, bool replace) {
  require_known_schema(schema, "the database");
  if (replace || schema == 0) return;
  if (db.row("SELECT id FROM players UNION ALL SELECT id FROM admin_log LIMIT 1")) {
    throw std::runtime_error("the database has data already; --replace deletes all of it");
  }
}

/// Into a database that has none of our tables, within a write.
void load_backup(BackupReader& reader, Driver& driver, Bulk& bulk) {
  migrate_to(driver, reader.head().schema);
  std::vector<Table> missing = tables_of(reader.head().schema);
  bulk.begin_loading(missing);
  while (const auto head = reader.next_table()) {
    // Only the schema's own names go into SQL.
    const auto table = std::ranges::find(missing, head->name, &Table::name);
    if (table == missing.end() || table->columns != head->columns) {
      throw BadBackup("has a table that does not fit its schema");
    }
    driver.run("DELETE FROM " + table->name);  // What a migration has put there.
    bulk.load(*table, [&] { return reader.next_row(); });
    if (head->last_id > 0 && !table->counter.empty()) bulk.set_last_id(*table, head->last_id);
    missing.erase(table);
  }
  if (!missing.empty()) throw BadBackup("lacks the table " + missing.front().name);
  bulk.end_loading();
}

/// A stopped server's connections take a moment to go.
void require_no_other_arcade(Db& db) {
  for (int tries = 0; db.row("SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
                             " AND application_name = 'arcade' AND pid <> pg_backend_pid()");) {
    if (++tries == 20) throw DatabaseInUse();
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

/// All in one transaction, for which a server that starts meanwhile will wait.
void restore_postgres(BackupReader& reader, const BackupOptions& options) {
  const auto driver = open_postgres(options.store.database);
  const auto bulk = bulk_of(*driver);
  require_replaceable(*driver, bulk->schema(), options.replace);
  require_no_other_arcade(*driver);

  driver->begin_writing();
  if (const int64_t schema = bulk->schema(); schema > 0) {
    require_replaceable(*driver, schema, options.replace);
    std::string names = "migrations";
    for (const Table& table : tables_of(schema)) names += ", " + table.name;
    driver->run("DROP TABLE IF EXISTS " + names);
  }
  load_backup(reader, *driver, *bulk);
  migrate_to(*driver, latest_schema());
  driver->rows("COMMIT");
}

void require_replaceable_file(const std::string& path, bool replace) {
  if (!fs::exists(path)) return;
  open_file(path, "r+");  // Having no right to it is not to be taken for damage.
  try {
    const auto driver = open_sqlite(path, Purpose::reading);
    const int64_t schema = bulk_of(*driver)->schema();
    require_replaceable(*driver, schema, replace);
    if (!replace && schema == 0 && driver->row("SELECT name FROM sqlite_schema")) {
      throw std::runtime_error(path + " is another program's database; --replace deletes it");
    }
  } catch (const DbError& error) {
    // A database that is beyond reading is just what a backup is for.
    if (!replace) throw std::runtime_error(str(path, ": ", error.what(), "; --replace deletes it"));
  }
}

/// Root may be restoring for a service that runs as someone else.
void give_to_owner_of(const std::string& folder, const std::string& path) {
  struct stat status{};
  if (geteuid() != 0 || stat(folder.c_str(), &status) != 0) return;
  if (lchown(path.c_str(), status.st_uid, status.st_gid) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot set the owner of " + path);
  }
}

/// Into a new file, which takes the old one's place when it is whole.
void restore_sqlite(BackupReader& reader, const BackupOptions& options) {
  const DataFolder folder = DataFolder::alone(options.store.data);
  const std::string path = fs::weakly_canonical(options.store.file());
  require_replaceable_file(path, options.replace);
  Draft draft(path);
  {
    const auto driver = open_sqlite(draft.path(), Purpose::writing);
    // Nothing has to be undone in a draft, and indexes are sorted on disk rather than in memory.
    for (const std::string_view setting :
         {"journal_mode = OFF", "synchronous = OFF", "temp_store = FILE", "cache_size = -16000",
          "foreign_keys = OFF"}) {
      driver->run(str("PRAGMA ", setting));
    }
    driver->begin_writing();
    load_backup(reader, *driver, *bulk_of(*driver));
    driver->run("COMMIT");
    driver->run("PRAGMA foreign_keys = ON");
    migrate(*driver);
    driver->run("PRAGMA journal_mode = WAL");
  }
  give_to_owner_of(options.store.data, draft.path());
  // The old database's log would be played into the new one.
  for (const char* ending : {"-wal", "-shm", "-journal"}) fs::remove(path + ending);
  draft.publish();
}

}  // namespace

Result<std::string> restore(const BackupOptions& options) {
  const bool piped = options.file == "-";
  const File file = piped ? File(nullptr, nullptr) : open_file(options.file, "r");
  try {
    BackupReader reader(piped ? stdin : file.get());
    require_known_schema(reader.head().schema, "the backup");
    options.store.database.empty() ? restore_sqlite(reader, options)
                                   : restore_postgres(reader, options);
    return str("Restored ", reader.rows(), " rows from the backup of ",
               write_http_date(reader.head().made_at));
  } catch (const BadBackup& fault) {
    return Error{"bad_backup", str(piped ? "standard input" : options.file, " ", fault.what(),
                                   "; nothing was restored")};
  }
}

}  // namespace arcade::server
