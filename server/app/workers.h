#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>

namespace arcade::server {

/// Threads for work that waits or thinks, shared out so that no client can take them all.
class Workers {
 public:
  struct Sizes {
    unsigned threads;
    unsigned threads_each;  ///< The most that one client's jobs hold at once.
    size_t bytes_each;      ///< Of one client's jobs, running and waiting.
  };

  struct Job {
    std::string client;
    size_t bytes;
    std::function<void()> run;
  };

  static constexpr size_t total_bytes = size_t{128} << 20;

  explicit Workers(const Sizes& sizes);

  /// Refuses the job if its client, or everyone together, has too much waiting.
  void add(Job job);

 private:
  struct Client {
    unsigned threads = 0;
    size_t bytes = 0;
    std::deque<Job> held_back;
  };

  void serve(std::condition_variable_any& bell, const std::stop_token& stop);
  void wake_one();
  void finish(const Job& job);

  Sizes sizes_;
  std::mutex mutex_;
  std::deque<std::condition_variable_any> bells_;  ///< One for each thread.
  std::vector<std::condition_variable_any*> asleep_;
  std::condition_variable_any* rung_ = nullptr;  ///< That of a thread which has yet to get up.
  std::deque<Job> ready_;
  std::unordered_map<std::string, Client> clients_;
  size_t bytes_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace arcade::server
