#pragma once

#include <future>

struct sqlite3;

namespace arcade::server {

/// Copies SQLite's log into the database file on a thread of its own. Left to itself, SQLite does
/// that within a commit, and every write waits for tens of megabytes to reach the disk.
class Checkpointer {
 public:
  /// `writer` must outlive it.
  explicit Checkpointer(sqlite3* writer);
  Checkpointer(const Checkpointer&) = delete;
  ~Checkpointer();

 private:
  void committed(int log_pages);

  sqlite3* writer_;
  int log_pages_ = 0;
  int copied_at_ = 0;  ///< The log's length when the thread last ended.
  int tries_left_ = 0;
  std::future<void> copying_;
};

}  // namespace arcade::server
