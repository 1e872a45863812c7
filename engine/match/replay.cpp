#include "engine/match/replay.h"

#include <utility>

namespace arcade {
namespace {

constexpr std::string_view magic = "PAR";
constexpr uint8_t format_version = 1;
constexpr size_t prefix_bytes = 4;
constexpr size_t checksum_bytes = 4;

/// 32-bit FNV-1a. It catches damage; only playing the moves catches forgery.
uint32_t checksum(ByteSpan bytes) {
  uint32_t sum = 0x811C9DC5;
  for (const uint8_t byte : bytes) sum = (sum ^ byte) * 0x01000193;
  return sum;
}

Error malformed(std::string_view why) { return {"malformed_replay", std::string(why)}; }

}  // namespace

ReplayWriter::ReplayWriter(const ReplayHeader& header) : input_width_(header.input_width) {
  for (const uint8_t byte : as_bytes(magic)) out_.bits(byte, 8);
  out_.bits(format_version, 8);
  out_.bits(header.seed, 64);
  out_.blob(as_bytes(header.game));
  out_.blob(as_bytes(header.mode));
  out_.natural(header.revision);
  out_.natural(header.settings.size());
  for (const int32_t value : header.settings) out_.integer(value);
  out_.natural(header.input_width);
}

void ReplayWriter::write(const Record& record) {
  const int32_t gap = record.tick - std::exchange(tick_, record.tick);
  if (record.kind == Record::Kind::action) {
    out_.natural(gap + uint64_t{1});
    for (int i = 0; i < input_width_; ++i) out_.integer(int64_t{record.input[i]} - input_[i]);
    input_ = record.input;
    return;
  }
  out_.natural(0);
  out_.natural(static_cast<uint64_t>(record.kind));
  out_.natural(gap);
  if (record.kind == Record::Kind::end) out_.natural(record.played_ms);
}

Bytes ReplayWriter::file(const Record& end) const {
  ReplayWriter closed = *this;
  closed.write(end);
  Bytes bytes = closed.out_.bytes();
  const uint32_t sum = checksum(bytes);
  for (int shift = 24; shift >= 0; shift -= 8) bytes.push_back(static_cast<uint8_t>(sum >> shift));
  return bytes;
}

Result<ReplayReader> ReplayReader::open(ByteSpan file) {
  if (file.size() > max_replay_bytes) return Error{"replay_too_large", "a replay is at most 1 MiB"};
  if (!as_text(file).starts_with(magic)) return malformed("this is not a replay file");
  if (file.size() < prefix_bytes + checksum_bytes) return malformed("the replay is cut off");
  if (file[magic.size()] != format_version) {
    return Error{"unknown_replay_version", "the replay is in the format of a newer release"};
  }
  const ByteSpan summed = file.first(file.size() - checksum_bytes);
  if (BitReader(file.last(checksum_bytes)).bits(32) != checksum(summed)) {
    return malformed("the replay is cut off or damaged");
  }

  ReplayReader reader(summed.subspan(prefix_bytes));
  ReplayHeader& header = reader.header_;
  header.seed = reader.in_.bits(64);
  for (std::string* name : {&header.game, &header.mode}) {
    *name = as_text(reader.in_.blob());
    // Names come back in messages, which must stay short and valid text.
    for (const char c : *name) {
      if (c <= ' ' || c > '~' || name->size() > 64) reader.in_.fail();
    }
  }
  header.revision = reader.at_most(INT32_MAX);
  header.settings.resize(reader.at_most(Settings::capacity));
  for (int32_t& value : header.settings) value = reader.plus_delta(0);
  header.input_width = reader.at_most(Input{}.size());
  if (reader.in_.failed()) return malformed("the replay's header is invalid");
  return reader;
}

Result<Record> ReplayReader::next() {
  Record record;
  if (const int32_t head = at_most(int64_t{INT32_MAX} - tick_); head != 0) {
    tick_ += head - 1;
    for (int i = 0; i < header_.input_width; ++i) input_[i] = plus_delta(input_[i]);
    record = {.kind = Record::Kind::action, .input = input_};
  } else {
    record.kind = static_cast<Record::Kind>(at_most(static_cast<int>(Record::Kind::revive)));
    tick_ += at_most(int64_t{INT32_MAX} - 1 - tick_);
    if (record.kind == Record::Kind::end) {
      record.played_ms = at_most(INT32_MAX);
      if (in_.bits_left() >= 8) in_.fail();
    }
  }
  record.tick = tick_;
  if (in_.failed()) return malformed(str("the replay has an invalid record at tick ", tick_));
  return record;
}

int32_t ReplayReader::at_most(int64_t limit) {
  const uint64_t value = in_.natural();
  if (value > static_cast<uint64_t>(limit)) in_.fail();
  return in_.failed() ? 0 : static_cast<int32_t>(value);
}

int32_t ReplayReader::plus_delta(int32_t base) {
  const int64_t delta = in_.integer();
  if (delta < int64_t{INT32_MIN} - base || delta > int64_t{INT32_MAX} - base) in_.fail();
  return in_.failed() ? 0 : static_cast<int32_t>(base + delta);
}

}  // namespace arcade
