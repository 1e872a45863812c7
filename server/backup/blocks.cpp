#include "server/backup/blocks.h"

#include <zlib.h>

#include <cerrno>
#include <system_error>

#include "engine/core/text.h"

namespace arcade::server {
namespace {

constexpr char format = 1;

/// It runs on from block to block, so one that is missing or out of place shows too.
uint32_t checksum_after(uint32_t checksum, std::string_view block) {
  return crc32_z(checksum, as_bytes(block).data(), block.size());
}

}  // namespace

void append_big_endian(std::string& out, uint64_t value, int bytes) {
  while (bytes-- > 0) out += static_cast<char>(value >> 8 * bytes);
}

uint64_t read_big_endian(std::string_view bytes) {
  uint64_t value = 0;
  for (const uint8_t byte : as_bytes(bytes)) value = value << 8 | byte;
  return value;
}

BlockWriter::BlockWriter(std::FILE* file) : file_(file) { put(std::string(backup_magic) + format); }

void BlockWriter::write(std::string_view block) {
  if (block.size() > max_block_bytes) throw std::runtime_error("a row is too long for a backup");
  checksum_ = checksum_after(checksum_, block);
  std::string head;
  append_big_endian(head, block.size(), 4);
  append_big_endian(head, checksum_, 4);
  put(head);
  put(block);
}

void BlockWriter::put(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) < bytes.size() || std::fflush(file_) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the backup");
  }
}

BlockReader::BlockReader(std::FILE* file) : file_(file) {
  const std::string_view start = take_up_to(backup_magic.size());
  if (start.empty()) throw BadBackup("is empty");
  if (start == "SQL") throw BadBackup("is no backup, but looks like a database to give to --data");
  if (start.starts_with("\x1f\x8b") || start == "\x28\xb5\x2f" || start == "\xfd\x37z") {
    throw BadBackup("is compressed: unpack it first, or into `arcade restore -`");
  }
  if (start != backup_magic) throw BadBackup("is not a file that `arcade backup` wrote");
  if (const uint64_t found = read_big_endian(take(1)); found != format) {
    throw BadBackup(str("is from a newer release: its format is number ", found));
  }
}

std::string_view BlockReader::read() {
  const uint64_t size = read_big_endian(take(4));
  const uint64_t checksum = read_big_endian(take(4));
  if (size == 0 || size > max_block_bytes) throw damaged("a block has an impossible length");
  const std::string_view block = take(size);
  checksum_ = checksum_after(checksum_, block);
  if (checksum_ != checksum) throw damaged("a checksum is wrong");
  return block;
}

void BlockReader::require_end() {
  if (!take_up_to(1).empty()) throw damaged("something follows its end");
}

BadBackup BlockReader::damaged(std::string_view how) const {
  return BadBackup(str("is damaged before byte ", offset_, ": ", how));
}

std::string_view BlockReader::take_up_to(size_t count) {
  if (buffer_.size() < count) buffer_.resize(count);
  count = std::fread(buffer_.data(), 1, count, file_);
  if (std::ferror(file_)) {
    throw BadBackup("cannot be read: " + std::generic_category().message(errno));
  }
  offset_ += static_cast<int64_t>(count);
  return {buffer_.data(), count};
}

std::string_view BlockReader::take(size_t count) {
  const std::string_view bytes = take_up_to(count);
  if (bytes.size() < count) throw BadBackup(str("is cut short after ", offset_, " bytes"));
  return bytes;
}

}  // namespace arcade::server
