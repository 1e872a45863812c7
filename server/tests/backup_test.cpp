#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <map>

#include "engine/core/text.h"
#include "server/backup/draft.h"
#include "server/backup/format.h"
#include "server/store/schema.h"

namespace arcade::server {
namespace {

const TableHead notes{"notes", {{"id", Column::Type::number}, {"text", Column::Type::text}}, 300};

using Note = std::pair<int64_t, std::optional<std::string>>;

std::string backup_of(const std::vector<Note>& rows) {
  const File file(std::tmpfile(), std::fclose);
  BackupWriter writer(file.get(), {.schema = 2, .made_at = 1000});
  writer.start_table(notes);
  for (const auto& [id, text] : rows) {
    writer.add({{{.number = id}, text ? Datum{.bytes = *text} : Datum{.null = true}}});
  }
  writer.finish();

  std::string bytes(std::ftell(file.get()), 0);
  std::fseek(file.get(), 0, SEEK_SET);
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  return bytes;
}

std::vector<Note> notes_in(std::string bytes) {
  const File file(fmemopen(bytes.data(), bytes.size(), "r"), std::fclose);
  BackupReader reader(file.get());
  std::vector<Note> rows;
  while (const auto table = reader.next_table()) {
    EXPECT_EQ(table, notes);
    while (const auto row = reader.next_row()) {
      const Datum& text = row->back();
      rows.emplace_back(row->front().number,
                        text.null ? std::nullopt : std::optional(std::string(text.bytes)));
    }
  }
  return rows;
}

const std::vector<Note> two_notes{{1, "hi"}, {-65, std::nullopt}};

TEST(Backup, HasTheBytesThatTheManualShows) {
  EXPECT_EQ(to_hex(as_bytes(backup_of(two_notes))),
            "50414201"
            "00000004696adf9c4804d00f"
            "0000001338f920b954056e6f746573d80402696400047465787401"
            "00000009ddf3ead1520002026869028101"
            "0000000213464f6d4504");
}

RC_GTEST_PROP(Backup, GivesBackWhatWasPutIn, ()) {
  std::vector<Note> rows{{INT64_MIN, ""}, {INT64_MAX, std::nullopt}};
  for (const auto& [id, text] : *rc::gen::arbitrary<std::map<int64_t, std::string>>()) {
    rows.emplace_back(id, text);
  }
  RC_ASSERT(notes_in(backup_of(rows)) == rows);
}

TEST(Backup, RowsMayFillManyBlocks) {
  const std::vector<Note> rows(9, {7, std::string(100'000, 'x')});
  EXPECT_EQ(notes_in(backup_of(rows)), rows);
}

TEST(Backup, IsRefusedIfCutAnywhereOrIfAnyBitIsWrong) {
  const std::string whole = backup_of(two_notes);
  for (size_t at = 0; at < whole.size(); ++at) {
    EXPECT_THROW(notes_in(whole.substr(0, at)), BadBackup) << at;
    for (int bit = 0; bit < 8; ++bit) {
      std::string damaged = whole;
      damaged[at] ^= 1 << bit;
      EXPECT_THROW(notes_in(damaged), BadBackup) << at;
    }
  }
}

TEST(Backup, CanHoldEverySchemaThatThereHasBeen) {
  for (int64_t schema = 1; schema <= latest_schema(); ++schema) {
    const std::vector<Table> tables = tables_of(schema);
    EXPECT_EQ(std::ranges::find(tables, "tickets", &Table::name)->counter, "id");
    for (const Table& table : tables) EXPECT_LE(table.columns.size(), 64U) << table.name;
  }
}

}  // namespace
}  // namespace arcade::server
