// An input is a replay file of any game, as `arcade verify` and the server take it.

#include <algorithm>

#include "engine/core/rng.h"
#include "engine/match/playback.h"
#include "fuzz/fuzzer.h"
#include "fuzz/replays.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

namespace arcade::fuzz {
namespace {

template <class T>
void mutate(T& number, Rng& rng) {
  if (rng.below(2) == 0) {
    number = static_cast<T>(static_cast<uint64_t>(number) + rng.between(-4, 4));
  } else {
    LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(&number), sizeof number, sizeof number);
  }
}

/// Changes a setting, or inserts a record and perhaps drops those that follow. One flipped bit
/// shifts all later codes, so changes to bytes seldom get as far as the rules.
Bytes rewritten(ReplayReader reader, Rng& rng) {
  ReplayHeader header = reader.header();
  std::vector<Record> records;
  for (auto next = reader.next(); next && next->kind != Record::Kind::end; next = reader.next()) {
    records.push_back(*next);
  }

  if (rng.below(4) == 0) {
    if (!header.settings.empty()) mutate(header.settings[rng.below(header.settings.size())], rng);
    if (rng.below(2) == 0) header.seed = rng.next();
  } else {
    const size_t place = rng.below(2) == 0 ? records.size() : rng.below(records.size() + 1);
    Record fresh = records.empty() ? Record{} : records[rng.below(records.size())];
    fresh.kind = static_cast<Record::Kind>(rng.below(8) == 0 ? rng.between(1, 3) : 4);
    fresh.tick = (place == 0 ? 0 : std::min(records[place - 1].tick, most_ticks)) + rng.below(30);
    for (int32_t& number : fresh.input) {
      if (rng.below(2) == 0) mutate(number, rng);
    }
    records.insert(records.begin() + place, fresh);
    if (rng.below(2) == 0) records.resize(place + 1);
  }

  ReplayWriter writer(header);
  int32_t tick = 0;
  for (Record record : records) {
    record.tick = tick = std::max(tick, record.tick);
    writer.write(record);
  }
  return writer.file({.tick = tick});
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> all;
  for (const Game* game : all_games()) {
    for (const Bytes& file : openings(*game)) all.emplace_back(as_text(file));
  }
  return all;
}

void feed(std::string_view input) {
  const auto reader = ReplayReader::open(as_bytes(input));
  if (!reader) return;
  const auto game = find_game(reader->header().game);
  if (!game) return;
  const Rulebook& rulebook = (*game)->rulebook;
  auto playback = Playback::open(rulebook, as_bytes(input));
  if (!playback || !playback->run_to(rulebook.real_time ? most_ticks : INT32_MAX)) return;

  const AnyMatch& match = playback->match();
  const Outcome outcome = match.outcome();
  expect(outcome.score >> 39 == 0 && outcome.tiebreak >> 23 == 0);
  const auto again = replay_match(rulebook, match.replay());
  expect((*again)->hash() == match.hash() && (*again)->outcome() == outcome);
}

}  // namespace arcade::fuzz

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity,
                                          unsigned seed) {
  using namespace arcade;
  Rng rng{seed};
  if (const auto reader = ReplayReader::open({data, size}); reader && rng.below(2) == 0) {
    const Bytes file = fuzz::rewritten(*reader, rng);
    if (file.size() <= capacity) return std::ranges::copy(file, data).out - data;
  }
  size = LLVMFuzzerMutate(data, size, capacity);
  if (rng.below(50) != 0) fuzz::reseal({data, size});
  return size;
}
