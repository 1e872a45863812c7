#pragma once

#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

#include "server/store/driver.h"

namespace arcade::server {

/// The thread that writes. All the work that arrives during one commit shares the next.
class Writer {
 public:
  Writer(Connect connect, std::unique_ptr<Driver> driver);

  void write(const std::function<void(Db&)>& work);

 private:
  struct Job {
    const std::function<void(Db&)>* work;
    std::promise<void> done;
    std::exception_ptr thrown;
  };

  void serve(const std::stop_token& stop);
  void settle(std::span<Job> jobs);
  void commit(std::span<Job> jobs);

  Connect connect_;
  std::unique_ptr<Driver> driver_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::vector<Job> waiting_;
  std::jthread thread_;
};

}  // namespace arcade::server
