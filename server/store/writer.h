#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "server/store/driver.h"
#include "server/store/store.h"

namespace arcade::server {

/// The thread that writes. All the work that arrives during one commit shares the next.
class Writer {
 public:
  Writer(Connect connect, std::unique_ptr<Driver> driver);

  void add(std::unique_ptr<Errand> errand);

 private:
  using Errands = std::vector<std::unique_ptr<Errand>>;

  void serve(const std::stop_token& stop);
  void settle(std::span<const std::unique_ptr<Errand>> errands);
  void commit(std::span<const std::unique_ptr<Errand>> errands);

  Connect connect_;
  std::unique_ptr<Driver> driver_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::condition_variable taken_;
  Errands waiting_;
  std::jthread thread_;
};

}  // namespace arcade::server
