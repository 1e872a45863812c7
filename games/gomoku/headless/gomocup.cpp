#include <algorithm>
#include <array>
#include <chrono>
#include <istream>
#include <ostream>

#include "headless/notation.h"
#include "headless/timed_search.h"

namespace arcade::gomoku {
namespace {

constexpr int64_t unlimited_ms = INT32_MAX;

/// One engine's side of the Gomocup protocol.
class Brain {
 public:
  /// The reply, which may be empty.
  Result<std::string> hear(const Line& line) {
    const std::string& command = line.words[0];
    if (listing_) return command == "done" ? end_listing() : list_stone(line);
    if (command == "info") return note(line);
    if (command == "about")
      return str(R"(name="Pocket Arcade", version=")", Rules::info.revision, "\"");
    if (command == "start") return start(line.integer(1), line.integer(1));
    if (command == "rectstart") return start(line.integer(1), line.integer(2));
    constexpr std::array in_a_game{"restart", "begin", "turn", "takeback", "board"};
    if (std::ranges::count(in_a_game, command) == 0) {
      return str("UNKNOWN there is no command ", line.quoted());
    }
    if (size_ == Cell{}) return refusal("START comes first");
    if (command == "restart") return restart();
    if (command == "begin") return answer();
    if (command == "turn") return turn(line);
    if (command == "takeback") return take_back(line);
    stones_.clear();
    listing_ = Ok{};
    return std::string();
  }

 private:
  /// The protocol says whose a stone is, and not its colour.
  struct Placed {
    Cell cell;
    bool own;
  };

  static Error refusal(std::string why) { return {"protocol_error", std::move(why)}; }

  Result<std::string> start(const Result<int32_t>& width, const Result<int32_t>& height) {
    if (!width || !height || std::min(*width, *height) < 5 ||
        std::max(*width, *height) > max_side) {
      return refusal(str("a board's side is from 5 to ", max_side));
    }
    size_ = {*width, *height};
    return restart();
  }

  std::string restart() {
    stones_.clear();
    search_.forget();
    left_ms_ = match_ms_;
    return "OK";
  }

  std::string note(const Line& line) {
    const auto value = line.words.size() == 3 ? parse_integer(line.words[2]) : std::nullopt;
    if (!value) return {};
    const int64_t amount = std::clamp<int64_t>(*value, 0, unlimited_ms);
    const std::string& key = line.words[1];
    if (key == "timeout_turn") turn_ms_ = amount;
    if (key == "timeout_match") left_ms_ = match_ms_ = amount == 0 ? unlimited_ms : amount;
    if (key == "time_left") left_ms_ = amount;
    if (key == "max_memory") search_.limit_memory(amount);
    if (key == "rule") {
      setup_.mode = static_cast<int32_t>(amount & 4   ? Variant::renju
                                         : amount & 1 ? Variant::standard
                                                      : Variant::freestyle);
      search_.forget();
    }
    return {};
  }

  Status place(Cell cell, bool own) {
    const bool inside = std::min(cell.x, cell.y) >= 0 && cell.x < size_.x && cell.y < size_.y;
    if (!inside || std::ranges::count(stones_, cell, &Placed::cell) > 0) {
      return refusal(str(cell.x, ",", cell.y, inside ? " is taken" : " is off the board"));
    }
    stones_.push_back({cell, own});
    return Ok{};
  }

  Result<std::string> turn(const Line& line) {
    const auto cell = line.cell(1);
    if (!cell) return refusal(str("expected 'TURN x,y', found ", line.quoted()));
    if (const Status placed = place(*cell, false); !placed) return placed.error();
    return answer();
  }

  Result<std::string> take_back(const Line& line) {
    const auto cell = line.cell(1);
    if (!cell) return refusal(str("expected 'TAKEBACK x,y', found ", line.quoted()));
    const auto stone = std::ranges::find(stones_, *cell, &Placed::cell);
    if (stone == stones_.end()) return refusal(str(cell->x, ",", cell->y, " has no stone"));
    stones_.erase(stone);
    return std::string("OK");
  }

  std::string list_stone(const Line& line) {
    if (!*listing_) return {};
    const auto x = line.integer(0);
    const auto y = line.integer(1);
    const bool readable = x && y && line.words.size() == 3;
    if (readable && (line.words[2] == "1" || line.words[2] == "2")) {
      listing_ = place({*x, *y}, line.words[2] == "1");
    } else {
      listing_ = refusal(str("expected 'x,y,1', 'x,y,2' or 'DONE', found ", line.quoted()));
    }
    return {};
  }

  Result<std::string> end_listing() {
    const Status listed = *std::exchange(listing_, std::nullopt);
    if (!listed) return listed.error();
    return answer();
  }

  /// By the counts if a real game could have them, and else by who came first.
  Stone own_colour() const {
    const auto behind = std::ssize(stones_) - (2 * std::ranges::count(stones_, true, &Placed::own));
    return behind == 0 || (behind != 1 && stones_[0].own) ? Stone::black : Stone::white;
  }

  Rules::State position() const {
    const Stone own = own_colour();
    Board board = Board::of_size(size_);
    for (const Placed& stone : stones_) board[stone.cell] = stone.own ? own : other(own);
    Rules::State state = Rules::on_board(setup_, board, own);
    for (const Placed& stone : stones_) state.moves.push_back(stone.cell);
    return state;
  }

  /// Leaves a margin for a busy machine, and most of the match's time for later moves.
  int64_t allowance_ms() const {
    const int64_t limit = std::min(turn_ms_, left_ms_ / 12);
    return std::max<int64_t>(0, limit - std::min<int64_t>(3 + (limit / 12), 200));
  }

  Result<std::string> answer() {
    const auto began = std::chrono::steady_clock::now();
    const Rules::State state = position();
    if (state.over) return refusal("the game is over");
    const Cell move = search_.think(state, allowance_ms()).best();
    stones_.push_back({move, true});
    left_ms_ -=
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began)
            .count();
    return str(move.x, ",", move.y);
  }

  RoundSetup setup_ = usual_setup(Rules::info);
  Cell size_;
  std::vector<Placed> stones_;
  std::optional<Status> listing_;  ///< Between BOARD and DONE, how its lines have fared.
  int64_t turn_ms_ = 1000;
  int64_t match_ms_ = unlimited_ms;
  int64_t left_ms_ = unlimited_ms;
  TimedSearch search_{0};
};

}  // namespace

void Notation::speak_protocol(std::istream& in, std::ostream& out) {
  Brain brain;
  for (std::string text; std::getline(in, text);) {
    // A manager may name a folder in any script, and nothing that matters here is outside ASCII.
    std::erase_if(text, [](uint8_t c) { return (c < ' ' && c != '\t') || c > '~'; });
    const auto lines = read_lines(text);
    if (!lines || lines->empty()) continue;
    if (lines->front().words[0] == "end") return;
    const auto reply = brain.hear(lines->front());
    if (!reply) out << "ERROR " << reply.error().detail << '\n';
    if (reply && !reply->empty()) out << *reply << '\n';
    out.flush();
  }
}

}  // namespace arcade::gomoku
