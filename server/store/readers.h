#pragma once

#include <condition_variable>
#include <mutex>

#include "server/store/driver.h"

namespace arcade::server {

/// A pool of connections, opened when they are first needed.
class Readers {
 public:
  explicit Readers(Connect connect);

  /// Waits for a connection if all are in use.
  void lend(const std::function<void(Driver&)>& borrower);

 private:
  Connect connect_;
  std::mutex mutex_;
  std::condition_variable returned_;
  /// Null stands for one not yet open. The last is taken first, since its cache is the warmest.
  std::vector<std::unique_ptr<Driver>> idle_;
};

}  // namespace arcade::server
