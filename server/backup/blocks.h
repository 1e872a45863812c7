#pragma once

#include <cstdint>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>

// The outer layer of a backup: blocks of bytes, each checked before any of it is believed.

namespace arcade::server {

/// Any fault in a backup's bytes. Its message goes after the file's name.
struct BadBackup : std::runtime_error {
  using runtime_error::runtime_error;
};

constexpr std::string_view backup_magic = "PAB";
constexpr size_t max_block_bytes = size_t{64} << 20;

class BlockWriter {
 public:
  explicit BlockWriter(std::FILE* file);

  void write(std::string_view block);

 private:
  void put(std::string_view bytes);

  std::FILE* file_;
  uint32_t checksum_ = 0;
};

class BlockReader {
 public:
  explicit BlockReader(std::FILE* file);

  /// The bytes last until the next call.
  std::string_view read();
  void require_end();
  /// Says how far into the file the trouble is.
  BadBackup damaged(std::string_view how) const;

 private:
  std::string_view take_up_to(size_t count);
  std::string_view take(size_t count);

  std::FILE* file_;
  std::string buffer_;
  int64_t offset_ = 0;
  uint32_t checksum_ = 0;
};

void append_big_endian(std::string& out, uint64_t value, int bytes);
uint64_t read_big_endian(std::string_view bytes);

}  // namespace arcade::server
