// An input is a file for `arcade restore`.

#include <cstdlib>
#include <functional>

#include "engine/core/log.h"
#include "fuzz/fuzzer.h"
#include "server/backup/draft.h"
#include "server/backup/format.h"

namespace arcade::fuzz {
namespace {

using namespace server;

std::string written(const std::function<void(std::FILE*)>& write) {
  char* bytes = nullptr;
  size_t size = 0;
  const auto free_bytes = [](char** start) { std::free(*start); };
  const std::unique_ptr<char*, decltype(free_bytes)> owner(&bytes);
  write(File(open_memstream(&bytes, &size), std::fclose).get());
  return {bytes, size};
}

/// Reads all of it and writes it again. Gives nothing if it is refused.
std::optional<std::string> copied(std::string backup) try {
  const File in(fmemopen(backup.data(), backup.size(), "r"), std::fclose);
  BackupReader reader(in.get());
  return written([&](std::FILE* out) {
    BackupWriter writer(out, reader.head());
    while (const auto table = reader.next_table()) {
      writer.start_table(*table);
      while (const auto row = reader.next_row()) writer.add(*row);
    }
    expect(writer.finish() == reader.rows());
  });
} catch (const BadBackup&) {
  return std::nullopt;
}

/// Its blocks with the right checksums, or hardly any change would get past those.
std::string resealed(std::string_view backup) {
  return written([&](std::FILE* out) {
    BlockWriter blocks(out);
    for (size_t at = backup_magic.size() + 1; at + 8 <= backup.size();) {
      const std::string_view block = backup.substr(at + 8, read_big_endian(backup.substr(at, 4)));
      blocks.write(block);
      at += 8 + block.size();
    }
  });
}

std::string backup_of(std::span<const Table> tables) {
  return written([&](std::FILE* out) {
    BackupWriter writer(out, {.schema = 1, .made_at = 1'800'000'000'000});
    for (const Table& table : tables) {
      writer.start_table({table.name, table.columns, 7});
      for (const Datum& datum :
           {Datum{.number = INT64_MIN, .bytes = "口袋"}, Datum{.null = true}}) {
        writer.add(std::vector(table.columns.size(), datum));
      }
    }
    writer.finish();
  });
}

}  // namespace

std::vector<std::string> seeds() {
  const std::vector<Table> tables = tables_of(1);
  std::vector<std::string> all{backup_of(tables)};
  for (const Table& table : tables) all.push_back(backup_of({&table, 1}));
  return all;
}

void feed(std::string_view input) {
  for (const std::string& backup : {std::string(input), resealed(input)}) {
    if (const auto copy = copied(backup)) expect(copied(*copy) == copy);
  }
}

}  // namespace arcade::fuzz
