#pragma once

#include <dirent.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace arcade::server {

struct DatabaseInUse : std::runtime_error {
  DatabaseInUse() : runtime_error("a server or a backup is using the database; stop it first") {}
};

/// A hold on the folder of the SQLite file, which it makes if need be. A restore holds it alone,
/// since whoever had opened the file that it replaces would ruin the new one through their log.
class DataFolder {
 public:
  /// Waits for any restore to end.
  static DataFolder shared(const std::string& path);
  /// Refuses if anyone has a hold.
  static DataFolder alone(const std::string& path);

 private:
  explicit DataFolder(const std::string& path);

  bool lock(int how) const;

  std::unique_ptr<DIR, int (*)(DIR*)> folder_{nullptr, closedir};
};

}  // namespace arcade::server
