#include "server/store/checkpointer.h"

#include <sqlite3.h>

#include <utility>

namespace arcade::server {
namespace {

constexpr int pages_between_copies = 16'000;
constexpr int few_pages = 500;
constexpr int max_rounds = 5;
/// A reader that is still at an earlier commit spoils a try.
constexpr int max_tries = 8;

/// Gives how much of the log has been copied. A failure loses nothing, since the log keeps it all.
int checkpoint(sqlite3* db) {
  int copied = 0;
  sqlite3_wal_checkpoint_v2(db, "main", SQLITE_CHECKPOINT_PASSIVE, nullptr, &copied);
  return copied;
}

/// Until little is left.
void copy_log(const char* path) {
  sqlite3* db = nullptr;
  sqlite3_file* file = nullptr;
  sqlite3_open_v2(path, &db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  if (sqlite3_exec(db, "PRAGMA synchronous = FULL", nullptr, nullptr, nullptr) == SQLITE_OK) {
    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  }
  for (int round = 0, copied = 0; file && round < max_rounds; ++round) {
    const int before = std::exchange(copied, checkpoint(db));
    // SQLite would leave this to the checkpoint that reaches the log's end, which is the writer's.
    const bool synced = file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) == SQLITE_OK;
    if (!synced || copied - before < few_pages) break;
  }
  sqlite3_close(db);
}

}  // namespace

Checkpointer::Checkpointer(sqlite3* writer) : writer_(writer) {
  const auto hook = [](void* self, sqlite3*, const char*, int log_pages) {
    static_cast<Checkpointer*>(self)->committed(log_pages);
    return SQLITE_OK;
  };
  sqlite3_wal_hook(writer_, hook, this);
}

Checkpointer::~Checkpointer() { sqlite3_wal_hook(writer_, nullptr, nullptr); }

void Checkpointer::committed(int log_pages) {
  const bool restarted = log_pages < std::exchange(log_pages_, log_pages);
  if (copying_.valid()) {
    if (copying_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    copying_.get();
    copied_at_ = log_pages;
    tries_left_ = max_tries;
  }
  if (restarted) copied_at_ = tries_left_ = 0;

  if (tries_left_ > 0) {
    // The log starts again only if all of it has been copied when a write begins.
    --tries_left_;
    checkpoint(writer_);
  } else if (log_pages >= copied_at_ + pages_between_copies) {
    copying_ = std::async(std::launch::async, copy_log, sqlite3_db_filename(writer_, "main"));
  }
}

}  // namespace arcade::server
