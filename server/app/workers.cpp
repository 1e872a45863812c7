#include "server/app/workers.h"

#include <utility>

#include "server/base/refusal.h"

namespace arcade::server {
namespace {

/// What any job counts for beside its bytes, so that one limit bounds both memory and waiting.
constexpr size_t job_bytes = size_t{32} << 10;

}  // namespace

Workers::Workers(const Sizes& sizes) : sizes_(sizes), bells_(sizes.threads) {
  for (auto& each : bells_) {
    threads_.emplace_back([this, &bell = each](const std::stop_token& stop) { serve(bell, stop); });
  }
}

void Workers::add(Job job) {
  job.bytes += job_bytes;
  const std::scoped_lock lock(mutex_);
  if (bytes_ + job.bytes > total_bytes) throw Refusal{503, "unavailable", "the server is busy", 2};
  Client& client = clients_[job.client];
  if (client.bytes + job.bytes > sizes_.bytes_each) {
    throw Refusal{429, "rate_limited", "too many of your requests are waiting", 1};
  }
  bytes_ += job.bytes;
  client.bytes += job.bytes;
  if (client.threads == sizes_.threads_each) return client.held_back.push_back(std::move(job));
  ++client.threads;
  ready_.push_back(std::move(job));
  wake_one();
}

/// One at a time, and each wakes the next if jobs remain: when the cores are busy, a thread that is
/// up already gets there first. The last to fall asleep has the warmest caches.
void Workers::wake_one() {
  if (rung_ || asleep_.empty() || ready_.empty()) return;
  rung_ = asleep_.back();
  asleep_.pop_back();
  rung_->notify_one();
}

void Workers::serve(std::condition_variable_any& bell, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!stop.stop_requested()) {
    if (ready_.empty()) {
      asleep_.push_back(&bell);
      if (bell.wait(lock, stop, [&] { return rung_ == &bell; })) rung_ = nullptr;
      continue;
    }
    Job job = std::move(ready_.front());
    ready_.pop_front();
    wake_one();
    lock.unlock();
    std::exchange(job.run, nullptr)();
    lock.lock();
    finish(job);
  }
}

/// The client's next job goes to the back of the queue, behind everyone else's.
void Workers::finish(const Job& job) {
  Client& client = clients_[job.client];
  bytes_ -= job.bytes;
  client.bytes -= job.bytes;
  if (!client.held_back.empty()) {
    ready_.push_back(std::move(client.held_back.front()));
    client.held_back.pop_front();
  } else if (--client.threads == 0) {
    clients_.erase(job.client);
  }
}

}  // namespace arcade::server
