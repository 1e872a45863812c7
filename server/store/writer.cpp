#include "server/store/writer.h"

#include <utility>

namespace arcade::server {

Writer::Writer(Connect connect, std::unique_ptr<Driver> driver)
    : connect_(std::move(connect)),
      driver_(std::move(driver)),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Writer::write(const std::function<void(Db&)>& work) {
  std::unique_lock lock(mutex_);
  std::future<void> done = waiting_.emplace_back(&work).done.get_future();
  lock.unlock();
  arrived_.notify_one();
  done.get();
}

void Writer::serve(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
    std::vector<Job> jobs = std::exchange(waiting_, {});
    lock.unlock();
    settle(jobs);
    for (Job& job : jobs) job.thrown ? job.done.set_exception(job.thrown) : job.done.set_value();
    lock.lock();
  }
}

void Writer::settle(std::span<Job> jobs) {
  try {
    commit(jobs);
  } catch (const DbError& error) {
    driver_.reset();
    for (Job& job : jobs) {
      job.thrown = std::current_exception();
      // One job's bad statement must not fail the others.
      if (!error.outage && jobs.size() > 1) settle({&job, 1});
    }
  }
}

void Writer::commit(std::span<Job> jobs) {
  if (!driver_ || !driver_->alive()) driver_ = connect_();
  driver_->begin_writing();
  for (Job& job : jobs) {
    driver_->run("SAVEPOINT job");
    job.thrown = attempt(*job.work, *driver_);
    if (job.thrown) driver_->run("ROLLBACK TO job");
    driver_->run("RELEASE job");
  }
  driver_->rows("COMMIT");
}

}  // namespace arcade::server
