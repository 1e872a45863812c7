#pragma once

#include <cstdint>

#include "engine/core/text.h"

namespace arcade {

/// Writes integers in Exp-Golomb code, most significant bit first: 0 takes one bit, 1 and 2 take
/// three, 3 to 6 take five. Replays and saves are mostly small numbers.
class BitWriter {
 public:
  void bits(uint64_t value, int count);
  void natural(uint64_t value);  ///< Up to 2^64 - 2.
  void integer(int64_t value);   ///< Folded to 0, -1, 1, -2, ...
  void blob(ByteSpan bytes);

  /// The last byte is padded with zeros.
  const Bytes& bytes() const { return bytes_; }
  void reserve(size_t size) { bytes_.reserve(size); }

 private:
  Bytes bytes_;
  int free_bits_ = 0;
};

/// Reads what `BitWriter` wrote. Past the end or after nonsense it gives zeros and stays `failed`.
class BitReader {
 public:
  explicit BitReader(ByteSpan bytes) : bytes_(bytes) {}

  uint64_t bits(int count);
  uint64_t natural();
  int64_t integer();
  Bytes blob();

  size_t bits_left() const { return (bytes_.size() * 8) - position_; }
  bool failed() const { return failed_; }
  void fail() { failed_ = true; }

 private:
  ByteSpan bytes_;
  size_t position_ = 0;
  bool failed_ = false;
};

}  // namespace arcade
