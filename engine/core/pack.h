#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/bits.h"
#include "engine/core/fields.h"

namespace arcade {

/// FNV-1a over whole numbers, with a fold so that high bits reach low ones.
struct Hasher {
  uint64_t value = 0xCBF29CE484222325;

  constexpr void number(auto n) {
    value = (value ^ static_cast<uint64_t>(n)) * 0x100000001B3;
    value ^= value >> 32;
  }
  constexpr void length(const auto& list) { number(list.size()); }
};

/// The same on every platform, since it reads fields and never memory.
constexpr uint64_t hash_of(const auto&... values) {
  Hasher hasher;
  (walk(values, hasher), ...);
  return hasher.value;
}

namespace detail {

struct Packer {
  BitWriter out;

  template <class T>
  void number(T n) {
    if constexpr (sizeof(T) == 8) {
      out.bits(static_cast<uint64_t>(n), 64);
    } else if constexpr (sizeof(T) == 1) {
      out.natural(static_cast<uint8_t>(n));
    } else {
      out.integer(static_cast<int64_t>(n));
    }
  }
  void length(const auto& list) { out.natural(list.size()); }
};

struct Unpacker {
  BitReader in;

  template <class T>
  void number(T& n) {
    if constexpr (sizeof(T) == 8) {
      n = static_cast<T>(in.bits(64));
    } else if constexpr (sizeof(T) == 1) {
      n = static_cast<T>(in.natural());
    } else {
      n = static_cast<T>(in.integer());
    }
  }
  template <class List>
  void length(List& list) {
    const uint64_t size = in.natural();
    if (size > in.bits_left()) in.fail();
    if constexpr (requires { List::capacity + 1; }) {
      if (size > List::capacity) in.fail();
    }
    list.resize(in.failed() ? 0 : static_cast<int>(size));
  }
};

}  // namespace detail

Bytes pack(const auto& value) {
  detail::Packer packer;
  walk(value, packer);
  return packer.out.bytes();
}

/// Checks lengths, not meaning: whoever indexes with an unpacked number checks its range.
template <class T>
std::optional<T> unpack(ByteSpan bytes) {
  detail::Unpacker unpacker{BitReader(bytes)};
  std::optional<T> value = T{};
  walk(*value, unpacker);
  if (unpacker.in.failed() || unpacker.in.bits_left() >= 8) value.reset();
  return value;
}

}  // namespace arcade
