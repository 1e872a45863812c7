#pragma once

#include <optional>

#include "server/backup/blocks.h"
#include "server/backup/table.h"

// What a backup's blocks hold. docs/formats.md has the bytes.

namespace arcade::server {

struct BackupHead {
  int64_t schema = 0;
  int64_t made_at = 0;

  bool operator==(const BackupHead&) const = default;
};

struct TableHead {
  std::string name;
  std::vector<Column> columns;
  /// The last that the table's counter gave out. Its row may be gone, yet it must not come again.
  int64_t last_id = 0;

  bool operator==(const TableHead&) const = default;
};

class BackupWriter {
 public:
  BackupWriter(std::FILE* file, const BackupHead& head);

  void start_table(const TableHead& table);
  void add(Record row);
  /// Gives the number of rows. Until it is called, the file is one that has been cut short.
  int64_t finish();

 private:
  void flush();

  BlockWriter blocks_;
  std::string block_;
  std::vector<Column> columns_;
  int64_t rows_ = 0;
};

/// Holds one block at a time, and throws `BadBackup`.
class BackupReader {
 public:
  explicit BackupReader(std::FILE* file);

  const BackupHead& head() const { return head_; }
  int64_t rows() const { return rows_; }

  /// Once the last table has no more rows. Nothing means that the whole file was sound.
  std::optional<TableHead> next_table();
  std::optional<Record> next_row();

 private:
  void next_block();
  uint64_t natural();
  int64_t integer();
  std::string_view bytes();

  BlockReader blocks_;
  char kind_ = 0;
  std::string_view rest_;  ///< Of the block.
  BackupHead head_;
  std::vector<Column> columns_;
  std::vector<Datum> row_;
  int64_t rows_ = 0;
};

}  // namespace arcade::server
