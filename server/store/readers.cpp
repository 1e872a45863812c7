#include "server/store/readers.h"

#include <thread>

namespace arcade::server {

Readers::Readers(Connect connect)
    : connect_(std::move(connect)), idle_(std::min(32U, 6 + std::thread::hardware_concurrency())) {}

void Readers::lend(const std::function<void(Driver&)>& borrower) {
  std::unique_lock lock(mutex_);
  returned_.wait(lock, [this] { return !idle_.empty(); });
  std::unique_ptr<Driver> driver = std::move(idle_.back());
  idle_.pop_back();
  lock.unlock();

  std::exception_ptr thrown;
  try {
    if (!driver || !driver->alive()) driver = connect_();
    borrower(*driver);
  } catch (const DbError&) {
    driver.reset();
    thrown = std::current_exception();
  } catch (...) {
    thrown = std::current_exception();
  }

  lock.lock();
  idle_.push_back(std::move(driver));
  lock.unlock();
  returned_.notify_one();
  if (thrown) std::rethrow_exception(thrown);
}

}  // namespace arcade::server
