#include "headless/notation.h"

#include <algorithm>
#include <cctype>

namespace arcade::blocks {
namespace {

constexpr std::string_view piece_letters = "iotjlsz";
constexpr std::string_view facing_letters = "0r2l";
constexpr std::array<std::string_view, move_count> move_names{"left", "right", "cw",  "ccw",
                                                              "soft", "hard",  "hold"};

Result<Kind> read_kind(const Line& line, std::string_view letter) {
  const size_t index = piece_letters.find(letter);
  if (letter.size() != 1 || index == std::string_view::npos) {
    return line.error(str("expected pieces from I O T J L S Z in ", line.quoted()));
  }
  return all_pieces[index];
}

char write_kind(Kind kind) {
  return static_cast<char>(std::toupper(piece_letters[static_cast<int>(kind) - 1]));
}

Result<Piece> read_piece(const Line& line, const Field& field) {
  const auto corner = line.cell(3);
  if (!corner) return line.error(str("expected 'piece KIND STATE x y', found ", line.quoted()));
  const auto kind = read_kind(line, line.words[1]);
  if (!kind) return kind.error();
  const size_t facing = facing_letters.find(line.words[2]);
  if (line.words[2].size() != 1 || facing == std::string_view::npos) {
    return line.error(str("expected the state 0, R, 2 or L in ", line.quoted()));
  }
  const Piece piece{*kind, static_cast<uint8_t>(facing), *corner};
  // The first test keeps the second from overflowing.
  if (std::max(corner->x, corner->y) > field_rows || !Field{}.fits(piece)) {
    return line.error("the piece is outside the field");
  }
  if (!field.fits(piece)) return line.error("the piece overlaps a filled cell");
  return piece;
}

Result<Queue> read_queue(const Line& line) {
  Queue queue;
  for (const std::string& word : std::span(line.words).subspan(1)) {
    for (const char letter : word) {
      const auto kind = read_kind(line, {&letter, 1});
      if (!kind) return kind.error();
      if (queue.full()) return line.error(str("at most ", max_given_pieces, " pieces can be next"));
      queue.push_back(*kind);
    }
  }
  return queue;
}

Result<Field> read_field(Lines lines) {
  Field field;
  if (lines.empty()) return field;
  // The width is fixed, so a first row of another width is itself the ragged one.
  const auto first = read_grid(lines.first(1), ".#", {columns, 1});
  if (first && first->front().size() != columns) {
    return lines[0].error(
        str("this row has ", std::ssize(first->front()), " cells, not ", columns));
  }
  const auto rows = read_grid(lines, ".#", {columns, field_rows});
  if (!rows) return rows.error();
  for (size_t i = 0; i < rows->size(); ++i) {
    Row& row = field.rows[rows->size() - 1 - i];
    std::ranges::transform((*rows)[i], row.begin(),
                           [](char cell) { return cell == '#' ? Kind::rubble : Kind::none; });
    if (is_full(row)) return lines[i].error("this row is full, so it would have been cleared");
  }
  return field;
}

}  // namespace

Result<Rules::State> Notation::read_position(Lines lines, const RoundSetup& setup) {
  const Line* piece_line = nullptr;
  const Line* next_line = nullptr;
  for (; !lines.empty(); lines = lines.subspan(1)) {
    const std::string& word = lines[0].words[0];
    if (word != "piece" && word != "next") break;
    const Line*& slot = word == "piece" ? piece_line : next_line;
    if (slot) return lines[0].error(str("this is a second '", word, "' line"));
    slot = lines.data();
  }

  const auto field = read_field(lines);
  if (!field) return field.error();
  const auto queue = next_line ? read_queue(*next_line) : Queue{};
  if (!queue) return queue.error();
  if (!piece_line) return Rules::on_field(setup, *field, std::nullopt, *queue);
  const auto piece = read_piece(*piece_line, *field);
  if (!piece) return piece.error();
  return Rules::on_field(setup, *field, *piece, *queue);
}

Result<Rules::Action> Notation::read_move(const Line& line) {
  const auto* name = std::ranges::find(move_names, line.words[0]);
  if (line.words.size() != 1 || name == move_names.end()) {
    return line.error(
        str("expected left, right, cw, ccw, soft, hard or hold, found ", line.quoted()));
  }
  return Rules::Action{Rules::Verb::step, static_cast<Move>(name - move_names.begin())};
}

void Notation::report(const Rules::State& state, JsonWriter& out) {
  std::string next;
  for (int i = 0; i < previews; ++i) next += write_kind(state.queue[i]);
  const std::string held = state.held == Kind::none ? "" : std::string{write_kind(state.held)};
  out.field("position", write_rows(state.field)).field("lines", state.lines);
  out.field("piece", state.falling.piece.cells()).field("next", next).field("held", held);
  out.field("level", state.level());
}

std::vector<std::string> write_rows(const Field& field) {
  std::vector<std::string> rows;
  for (int32_t y = field.height() - 1; y >= 0; --y) {
    std::string& row = rows.emplace_back();
    for (const Kind kind : field.rows[y]) row += kind == Kind::none ? '.' : '#';
  }
  return rows;
}

}  // namespace arcade::blocks
