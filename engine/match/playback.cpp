#include "engine/match/playback.h"

#include <algorithm>

namespace arcade {
namespace {

Result<RoundSetup> setup_in(const ReplayHeader& header, const Rulebook& rulebook) {
  const GameInfo& info = rulebook.info;
  if (header.game != info.id) return Error{"wrong_game", str("this is a replay of ", header.game)};
  if (header.revision != info.revision) {
    return Error{"stale_revision", str("the replay is of revision ", header.revision,
                                       ", and these rules are revision ", info.revision)};
  }
  if (header.input_width != rulebook.input_width) {
    return Error{"malformed_replay", "the replay's actions are not this game's"};
  }
  const auto mode = info.find_mode(header.mode);
  if (!mode) return mode.error();
  const RoundSetup setup{.mode = *mode, .seed = header.seed, .settings = header.settings};
  if (const Status valid = rulebook.check(setup); !valid) return valid.error();
  return setup;
}

/// Reads a copy to its end, so that a bad or overlong file is refused before any rule runs.
Result<Record> find_end(ReplayReader reader) {
  for (int32_t records = 0; records <= 2 * max_replay_actions; ++records) {
    auto record = reader.next();
    if (!record || record->kind == Record::Kind::end) return record;
  }
  return Error{"replay_too_long", "the replay has too many records"};
}

}  // namespace

Result<Playback> Playback::open(const Rulebook& rulebook, ByteSpan file) {
  auto reader = ReplayReader::open(file);
  if (!reader) return reader.error();
  const auto setup = setup_in(reader->header(), rulebook);
  if (!setup) return setup.error();
  const auto end = find_end(*reader);
  if (!end) return end.error();
  if (rulebook.real_time && end->tick > rulebook.info.max_ticks) {
    return Error{"replay_too_long", str("a round is at most ", rulebook.info.max_ticks, " ticks")};
  }

  Playback playback(std::move(*reader));
  playback.match_ = rulebook.start(*setup);
  playback.next_ = *playback.reader_.next();
  playback.end_ = *end;
  return playback;
}

Status Playback::run_to(int32_t tick, int32_t actions) {
  while (!finished_ && match_->actions() < actions) {
    const int32_t stop = std::max(std::min(tick, next_.tick), match_->ticks());
    match_->advance(stop - match_->ticks());
    if (match_->ticks() != stop) {
      return Error{"illegal_action",
                   str("the round ended at tick ", match_->ticks(), ", but the replay goes on")};
    }
    if (stop < next_.tick) break;
    if (!perform(next_)) return Error{"illegal_action", str("illegal action at tick ", stop)};
    if (!finished_) next_ = *reader_.next();
  }
  return Ok{};
}

bool Playback::perform(const Record& record) {
  switch (record.kind) {
    case Record::Kind::action: return match_->play_input(record.input);
    case Record::Kind::resign: return match_->resign();
    case Record::Kind::revive: return match_->revive();
    case Record::Kind::pause: match_->note_pause(); break;
    case Record::Kind::end: finished_ = true; break;
  }
  return true;
}

Result<std::unique_ptr<AnyMatch>> replay_match(const Rulebook& rulebook, ByteSpan file) {
  auto playback = Playback::open(rulebook, file);
  if (!playback) return playback.error();
  if (const Status played = playback->run(); !played) return played.error();
  return playback->release();
}

}  // namespace arcade
