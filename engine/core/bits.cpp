#include "engine/core/bits.h"

#include <algorithm>
#include <bit>

namespace arcade {

void BitWriter::bits(uint64_t value, int count) {
  while (count > 0) {
    if (free_bits_ == 0) {
      bytes_.push_back(0);
      free_bits_ = 8;
    }
    const int taken = std::min(count, free_bits_);
    count -= taken;
    free_bits_ -= taken;
    bytes_.back() |= ((value >> count) & ((1 << taken) - 1)) << free_bits_;
  }
}

void BitWriter::natural(uint64_t value) {
  const int width = 64 - std::countl_zero(value + 1);
  // The zeros in front are the number's own, if it has that many.
  if (width <= 32) return bits(value + 1, (2 * width) - 1);
  bits(0, width - 1);
  bits(value + 1, width);
}

void BitWriter::integer(int64_t value) {
  natural((static_cast<uint64_t>(value) << 1) ^ static_cast<uint64_t>(value >> 63));
}

void BitWriter::blob(ByteSpan bytes) {
  natural(bytes.size());
  for (const uint8_t byte : bytes) bits(byte, 8);
}

uint64_t BitReader::bits(int count) {
  if (static_cast<size_t>(count) > bits_left()) fail();
  if (failed_) return 0;
  uint64_t value = 0;
  for (; count > 0; --count, ++position_) {
    value = (value << 1) | ((bytes_[position_ / 8] >> (7 - (position_ % 8))) & 1);
  }
  return value;
}

uint64_t BitReader::natural() {
  // Most numbers end within the next two bytes.
  if (const size_t at = position_ / 8; at + 1 < bytes_.size() && !failed_) {
    const auto window = static_cast<uint16_t>((bytes_[at] << 8 | bytes_[at + 1]) << position_ % 8);
    if (const int length = (2 * std::countl_zero(window)) + 1; length <= 9) {
      position_ += length;
      return (window >> (16 - length)) - 1;
    }
  }
  int zeros = 0;
  while (bits(1) == 0 && !failed_) {
    if (++zeros == 64) fail();
  }
  if (failed_) return 0;
  const uint64_t rest = bits(zeros);
  return failed_ ? 0 : ((uint64_t{1} << zeros) | rest) - 1;
}

int64_t BitReader::integer() {
  const uint64_t folded = natural();
  return static_cast<int64_t>((folded >> 1) ^ -(folded & 1));
}

Bytes BitReader::blob() {
  const uint64_t size = natural();
  if (size > bits_left() / 8) fail();
  Bytes out(failed_ ? 0 : static_cast<size_t>(size));
  for (uint8_t& byte : out) byte = static_cast<uint8_t>(bits(8));
  return out;
}

}  // namespace arcade
