#include "server/store/store.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <future>

namespace arcade::server {
namespace {

/// Adds a blocked word, which fails if the word is there already.
class WordErrand final : public Errand {
 public:
  WordErrand(std::string word, std::promise<size_t>& company)
      : word_(std::move(word)), company_(company) {}

  void write_all(Db& db, std::span<Errand* const> alike) override {
    for (Errand* errand : alike) {
      auto& each = *static_cast<WordErrand*>(errand);
      db.run("INSERT INTO blocked_words VALUES ($1)", {each.word_});
      each.alike_ = alike.size();
    }
  }
  void written(std::exception_ptr failure) override {
    failure ? company_.set_exception(failure) : company_.set_value(alike_);
  }

 private:
  std::string word_;
  std::promise<size_t>& company_;
  size_t alike_ = 0;
};

class StoreTest : public testing::Test {
 protected:
  static std::string new_folder() {
    std::string name = testing::TempDir() + "arcade-XXXXXX";
    return mkdtemp(name.data());
  }
  void TearDown() override { std::filesystem::remove_all(options.data); }

  /// Gives for each word how many errands were written with it, or 0 if it failed.
  std::vector<size_t> send_while_busy(const std::vector<std::string>& words) {
    std::vector<std::promise<size_t>> answers(words.size());
    store.write([&](Db&) {
      for (size_t n = 0; n < words.size(); ++n)
        store.send(std::make_unique<WordErrand>(words[n], answers[n]));
    });
    std::vector<size_t> companies;
    for (auto& answer : answers) {
      try {
        companies.push_back(answer.get_future().get());
      } catch (const DbError&) {
        companies.push_back(0);
      }
    }
    return companies;
  }

  StoreOptions options{.data = new_folder()};
  Store store{options};
};

TEST_F(StoreTest, ErrandsThatWaitTogetherAreWrittenTogether) {
  EXPECT_THAT(send_while_busy({"a", "b", "c"}), testing::ElementsAre(3, 3, 3));
  EXPECT_EQ(store.number("SELECT count(*) FROM blocked_words"), 3);
}

TEST_F(StoreTest, AnErrandThatFailsFailsAlone) {
  EXPECT_THAT(send_while_busy({"a", "a", "b"}), testing::ElementsAre(1, 0, 1));
  EXPECT_EQ(store.number("SELECT count(*) FROM blocked_words"), 2);
}

TEST_F(StoreTest, TheLogStartsAgainThoughWritesNeverPause) {
  constexpr int megabyte = 1 << 20;
  // The log's header counts its restarts in four bytes at 12.
  const auto restarts = [&] {
    std::string header(16, '\0');
    std::ifstream(options.file() + "-wal").read(header.data(), 16);
    return header.substr(12);
  };
  const std::string at_first = restarts();
  int written = 0;
  for (; written < 1000 && restarts() == at_first; ++written) {
    store.write([&](Db& db) {
      db.run("REPLACE INTO stored_players VALUES ('', 1, '', $1)",
             {std::string(megabyte, static_cast<char>('a' + (written % 26)))});
    });
  }

  EXPECT_LT(written, 1000);
  EXPECT_EQ(store.row("PRAGMA integrity_check")->first().bytes, "ok");
}

}  // namespace
}  // namespace arcade::server
