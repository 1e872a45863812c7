#include "server/backup/format.h"

#include "engine/core/log.h"

namespace arcade::server {
namespace {

constexpr char head_block = 'H';
constexpr char table_block = 'T';
constexpr char rows_block = 'R';
constexpr char end_block = 'E';

constexpr size_t usual_block_bytes = size_t{256} << 10;
/// A row's nulls are the bits of one number.
constexpr size_t max_columns = 64;

void put_natural(std::string& out, uint64_t value) {
  for (; value >= 0x80; value >>= 7) out += static_cast<char>(value | 0x80);
  out += static_cast<char>(value);
}

void put_integer(std::string& out, int64_t value) {
  const uint64_t doubled = static_cast<uint64_t>(value) << 1;
  put_natural(out, value < 0 ? ~doubled : doubled);
}

void put_bytes(std::string& out, std::string_view bytes) {
  put_natural(out, bytes.size());
  out += bytes;
}

}  // namespace

BackupWriter::BackupWriter(std::FILE* file, const BackupHead& head)
    : blocks_(file), block_{head_block} {
  put_integer(block_, head.schema);
  put_integer(block_, head.made_at);
  flush();
}

void BackupWriter::start_table(const TableHead& table) {
  expect(!table.columns.empty() && table.columns.size() <= max_columns);
  flush();
  columns_ = table.columns;
  block_ = table_block;
  put_bytes(block_, table.name);
  put_integer(block_, table.last_id);
  for (const Column& column : columns_) {
    put_bytes(block_, column.name);
    put_natural(block_, static_cast<uint64_t>(column.type));
  }
  flush();
}

void BackupWriter::add(Record row) {
  if (block_.empty()) block_ = rows_block;
  uint64_t nulls = 0;
  for (size_t index = 0; const Datum& datum : row) nulls |= uint64_t{datum.null} << index++;
  put_natural(block_, nulls);
  for (size_t index = 0; const Datum& datum : row) {
    const bool is_number = columns_[index++].type == Column::Type::number;
    if (datum.null) continue;
    is_number ? put_integer(block_, datum.number) : put_bytes(block_, datum.bytes);
  }
  ++rows_;
  if (block_.size() >= usual_block_bytes) flush();
}

int64_t BackupWriter::finish() {
  flush();
  block_ = end_block;
  put_integer(block_, rows_);
  flush();
  return rows_;
}

void BackupWriter::flush() {
  if (!block_.empty()) blocks_.write(block_);
  block_.clear();
}

BackupReader::BackupReader(std::FILE* file) : blocks_(file) {
  next_block();
  if (kind_ != head_block) throw blocks_.damaged("it has no head");
  head_.schema = integer();
  head_.made_at = integer();
  if (head_.schema < 1) throw blocks_.damaged("it names no schema");
  next_block();
}

std::optional<TableHead> BackupReader::next_table() {
  if (kind_ == end_block) {
    if (integer() != rows_ || !rest_.empty()) throw blocks_.damaged("its rows do not add up");
    blocks_.require_end();
    return std::nullopt;
  }
  if (kind_ != table_block) throw blocks_.damaged("a block is out of place");

  TableHead table{std::string(bytes())};
  table.last_id = integer();
  do {
    const std::string_view name = bytes();
    const uint64_t type = natural();
    if (type > static_cast<uint64_t>(Column::Type::blob) || table.columns.size() == max_columns) {
      throw blocks_.damaged("a table has an impossible column");
    }
    table.columns.push_back({std::string(name), static_cast<Column::Type>(type)});
  } while (!rest_.empty());
  columns_ = table.columns;
  row_.resize(columns_.size());
  next_block();
  return table;
}

std::optional<Record> BackupReader::next_row() {
  if (kind_ == rows_block && rest_.empty()) next_block();
  if (kind_ != rows_block) return std::nullopt;

  uint64_t nulls = natural();
  for (size_t index = 0; Datum & datum : row_) {
    const bool is_number = columns_[index++].type == Column::Type::number;
    datum = (nulls & 1) != 0 ? Datum{.null = true}
            : is_number      ? Datum{.number = integer()}
                             : Datum{.bytes = bytes()};
    nulls >>= 1;
  }
  if (nulls != 0) throw blocks_.damaged("a row has more columns than its table");
  ++rows_;
  return row_;
}

void BackupReader::next_block() {
  if (!rest_.empty()) throw blocks_.damaged("a block is longer than what it holds");
  rest_ = blocks_.read();
  kind_ = rest_.front();
  rest_.remove_prefix(1);
}

uint64_t BackupReader::natural() {
  uint64_t value = 0;
  for (int shift = 0; !rest_.empty(); shift += 7) {
    const uint64_t byte = static_cast<uint8_t>(rest_.front());
    rest_.remove_prefix(1);
    if (shift == 63 && byte > 1) throw blocks_.damaged("a number is too large");
    value |= (byte & 0x7f) << shift;
    if (byte < 0x80) return value;
  }
  throw blocks_.damaged("a number runs past its block");
}

int64_t BackupReader::integer() {
  const uint64_t folded = natural();
  return static_cast<int64_t>((folded & 1) != 0 ? ~(folded >> 1) : folded >> 1);
}

std::string_view BackupReader::bytes() {
  const uint64_t size = natural();
  if (size > rest_.size()) throw blocks_.damaged("a value runs past its block");
  const std::string_view value = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return value;
}

}  // namespace arcade::server
