#include "server/store/store.h"

#include <future>

#include "server/store/readers.h"
#include "server/store/schema.h"
#include "server/store/writer.h"

namespace arcade::server {
namespace {

Connect connector(const StoreOptions& options, Purpose purpose) {
  if (options.database.empty()) {
    return [path = options.file(), purpose] { return open_sqlite(path, purpose); };
  }
  return [url = options.database] { return open_postgres(url); };
}

/// Work that may refuse its request, which takes back that work alone.
class Awaited final : public Errand {
 public:
  explicit Awaited(const Store::Work& work) : work_(work) {}

  std::future<void> future() { return done_.get_future(); }

  void write_all(Db& db, std::span<Errand* const> alike) override {
    for (Errand* errand : alike) static_cast<Awaited*>(errand)->write(db);
  }

  void written(std::exception_ptr failure) override {
    if (failure) thrown_ = failure;
    thrown_ ? done_.set_exception(thrown_) : done_.set_value();
  }

 private:
  void write(Db& db) {
    db.run("SAVEPOINT work");
    thrown_ = attempt(work_, db);
    if (thrown_) db.run("ROLLBACK TO work");
    db.run("RELEASE work");
  }

  const Store::Work& work_;
  std::exception_ptr thrown_;
  std::promise<void> done_;
};

}  // namespace

Store::Store(const StoreOptions& options) : local_(options.database.empty()) {
  if (local_) folder_ = DataFolder::shared(options.data);
  Connect connect = connector(options, Purpose::writing);
  std::unique_ptr<Driver> first = connect();
  migrate(*first);
  writer_ = std::make_unique<Writer>(std::move(connect), std::move(first));
  readers_ = std::make_unique<Readers>(connector(options, Purpose::reading));
}

Store::~Store() = default;

Rows Store::rows(std::string_view sql, Values values) {
  Rows rows;
  readers_->lend([&](Driver& driver) { rows = driver.rows(sql, values); });
  return rows;
}

std::vector<Rows> Store::rows_for_each(std::string_view sql, const ValueLists& lists) {
  std::vector<Rows> answers;
  readers_->lend([&](Driver& driver) { answers = driver.rows_for_each(sql, lists); });
  return answers;
}

void Store::read(const Work& work) {
  readers_->lend([&](Driver& driver) {
    driver.begin_reading();
    const std::exception_ptr thrown = attempt(work, driver);
    driver.end_reading();
    if (thrown) std::rethrow_exception(thrown);
  });
}

void Store::write(const Work& work) {
  auto errand = std::make_unique<Awaited>(work);
  std::future<void> done = errand->future();
  send(std::move(errand));
  done.get();
}

void Store::send(std::unique_ptr<Errand> errand) { writer_->add(std::move(errand)); }

}  // namespace arcade::server
