#pragma once

#include <functional>
#include <unordered_map>
#include <variant>

#include "server/store/db.h"

struct pg_conn;
struct sqlite3;

namespace arcade::server {

/// One connection, and all that differs between the two databases.
class Driver : public Db {
 public:
  /// Waits until no other connection, of any server, is writing.
  virtual void begin_writing() = 0;
  /// Around a request's queries. They need not see one moment, but it may be quicker.
  virtual void begin_reading() {}
  virtual void end_reading() {}
  /// Runs a statement of the schema, which is written in SQLite's types.
  virtual void define(std::string_view sql) { run(sql); }
  /// False if the other end has hung up while the connection lay idle.
  virtual bool alive() { return true; }
  /// The library's own connection, for copying whole tables. Every statement has been answered.
  virtual std::variant<sqlite3*, pg_conn*> handle() = 0;
};

enum class Purpose { reading, writing };

std::unique_ptr<Driver> open_sqlite(const std::string& path, Purpose purpose);
std::unique_ptr<Driver> open_postgres(const std::string& url);

using Connect = std::function<std::unique_ptr<Driver>()>;

/// Gives what `work` throws, unless it is a `DbError`, which leaves no connection to clean up.
inline std::exception_ptr attempt(const std::function<void(Db&)>& work, Db& db) {
  try {
    work(db);
    return nullptr;
  } catch (const DbError&) {
    throw;
  } catch (...) {
    return std::current_exception();
  }
}

struct SqlHash : std::hash<std::string_view> {
  using is_transparent = void;
};

template <class Statement>
using StatementsBySql = std::unordered_map<std::string, Statement, SqlHash, std::equal_to<>>;

}  // namespace arcade::server
