#include "server/store/writer.h"

#include <map>
#include <typeindex>
#include <utility>

namespace arcade::server {
namespace {

/// Bounds the memory that errands hold, and the time that one commit takes.
constexpr size_t max_waiting = 128;

}  // namespace

Writer::Writer(Connect connect, std::unique_ptr<Driver> driver)
    : connect_(std::move(connect)),
      driver_(std::move(driver)),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Writer::add(std::unique_ptr<Errand> errand) {
  std::unique_lock lock(mutex_);
  taken_.wait(lock, [this] { return waiting_.size() < max_waiting; });
  waiting_.push_back(std::move(errand));
  lock.unlock();
  arrived_.notify_one();
}

void Writer::serve(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    if (!arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
    const Errands errands = std::exchange(waiting_, {});
    lock.unlock();
    taken_.notify_all();
    settle(errands);
  }
}

void Writer::settle(std::span<const std::unique_ptr<Errand>> errands) {
  std::exception_ptr failure;
  bool outage = false;
  try {
    commit(errands);
  } catch (const DbError& error) {
    failure = std::current_exception();
    outage = error.outage;
  } catch (...) {
    failure = std::current_exception();
  }
  if (failure) driver_.reset();
  // One errand's bad statement must not fail the others.
  const bool try_alone = failure && !outage && errands.size() > 1;
  for (const auto& errand : errands) try_alone ? settle({&errand, 1}) : errand->written(failure);
}

void Writer::commit(std::span<const std::unique_ptr<Errand>> errands) {
  std::map<std::type_index, std::vector<Errand*>> by_type;
  for (const auto& owned : errands) {
    Errand& errand = *owned;
    by_type[typeid(errand)].push_back(&errand);
  }
  if (!driver_ || !driver_->alive()) driver_ = connect_();
  driver_->begin_writing();
  for (const auto& [type, alike] : by_type) alike.front()->write_all(*driver_, alike);
  driver_->rows("COMMIT");
}

}  // namespace arcade::server
