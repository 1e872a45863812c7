#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/store/db.h"

namespace arcade::server {

struct StoreOptions {
  std::string data = "data";  ///< The folder of the SQLite file.
  std::string database;       ///< A PostgreSQL URL to use instead.

  std::string file() const { return data + "/arcade.db"; }
  void make_folder() const;
};

class Readers;
class Writer;

/// The database, for any thread. As a `Db` it reads, on whichever connection is free.
class Store final : public Db {
 public:
  using Work = std::function<void(Db&)>;

  /// Brings the schema up to date.
  explicit Store(const StoreOptions& options);
  ~Store() override;

  /// Whether a query costs no trip over a network.
  bool is_local() const { return local_; }

  Rows rows(std::string_view sql, Values values) override;
  /// Keeps one connection for several queries.
  void read(const Work& work);

  /// Does all of `work` or, if it throws, none, and returns once that is on disk. Writes take
  /// turns, across all servers, so what `work` has read stays true until it ends. It may be run
  /// again after a rollback, and should be quick.
  void write(const Work& work);

 private:
  bool local_;
  std::unique_ptr<Writer> writer_;
  std::unique_ptr<Readers> readers_;
};

}  // namespace arcade::server
