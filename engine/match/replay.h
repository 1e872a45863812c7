#pragma once

#include <cstdint>
#include <string>

#include "engine/core/bits.h"
#include "engine/match/game_info.h"
#include "engine/match/input.h"

// The file format is in docs/replay-format.md.

namespace arcade {

constexpr size_t max_replay_bytes = size_t{1} << 20;
/// Bounds the work of a file whose records are only a few bits each.
constexpr int32_t max_replay_actions = 500'000;

struct ReplayHeader {
  std::string game;
  std::string mode;
  int32_t revision = 0;
  uint64_t seed = 0;
  Settings settings;
  int32_t input_width = 0;
};

struct Record {
  enum class Kind : uint8_t { end, resign, pause, revive, action };

  Kind kind = Kind::end;
  int32_t tick = 0;       ///< How many ticks ran before it.
  Input input{};          ///< Of an action.
  int32_t played_ms = 0;  ///< Of the end: unpaused time by the player's clock, or 0 if unknown.
};

class ReplayWriter {
 public:
  explicit ReplayWriter(const ReplayHeader& header);

  void write(const Record& record);
  /// The file so far, closed with `end`. Writing may go on.
  Bytes file(const Record& end) const;
  size_t size() const { return out_.bytes().size(); }
  void reserve(size_t size) { out_.reserve(size); }

 private:
  BitWriter out_;
  int32_t input_width_;
  int32_t tick_ = 0;
  Input input_{};
};

class ReplayReader {
 public:
  /// Checks the size, version and checksum, and reads the header. `file` must outlive the reader.
  static Result<ReplayReader> open(ByteSpan file);

  const ReplayHeader& header() const { return header_; }
  /// The next record. The last is of kind `end`.
  Result<Record> next();

 private:
  explicit ReplayReader(ByteSpan body) : in_(body) {}
  int32_t at_most(int64_t limit);
  int32_t plus_delta(int32_t base);

  BitReader in_;
  ReplayHeader header_;
  int32_t tick_ = 0;
  Input input_{};
};

}  // namespace arcade
