#include "view/view.h"

#include "art.h"
#include "view/garden.h"

namespace arcade::gomoku {
namespace {

constexpr std::string_view confirm_preference = "confirm";
constexpr auto strongest = static_cast<Rival>(levels.size() - 1);
constexpr Vec place_button_size{92, 64};

const Character* character_at(const Rules::State& game, Stone side) {
  const bool computer = game.rival != Rival::person && side != game.player;
  return computer ? &characters[static_cast<int>(game.rival)] : nullptr;
}

}  // namespace

View::View(Parent parent, Round& round)
    : SeenView(parent, round),
      game_(expected()),
      shaker_(add<Shaker>()),
      board_(shaker_.add<BoardView>(game_)),
      near_(add_seat(game_.player)),
      far_(add_seat(other(game_.player))),
      place_button_(add<Button>(
          ButtonLook{"place", {"Place", "落子"}, nullptr, colour::green, place_button_size},
          [this] {
            if (board_.aimed) place(*board_.aimed);
          })) {
  if (!round.refereed() && !round.watching() && game_.rival != Rival::person) {
    thinker_.emplace(round.setup().seed);
  }
  board_.add<Drawing>([this](Painter& painter) {
    if (!hint_) return;
    const float zoom = BoardView::pitch / 56;
    painter.draw(kit::glow, {BoardView::centre_of(*hint_), {zoom * 3, zoom * 3}, 0, colour::green});
    painter.draw(kit::ring, {BoardView::centre_of(*hint_), {zoom, zoom}, 0, colour::green});
  });
  board_.on_landed = [this] {
    react();
    announce();
  };
  react();
}

void View::add_settings(Dialog& dialog) {
  static constexpr std::array<Phrase, 3> names{
      {{"Phones", "小屏幕"}, {"Always", "总是"}, {"Never", "从不"}}};
  dialog.stepper({"confirm", {"Tap twice", "落子确认"}, 0, 2, names},
                 std::clamp(load_preference(confirm_preference, 0), 0, 2), [&dialog](int choice) {
                   store_preference(confirm_preference, choice);
                   dialog.stage().request_layout();
                 });
}

Rules::State View::expected() const {
  Rules::State state = seen();
  for_each_pending([&](Action action) { place_stone(state, action.cell); });
  return state;
}

Seat& View::add_seat(Stone side) {
  const Character* character = character_at(game_, side);
  const bool by_colour = game_.rival == Rival::person || round().watching();
  const Phrase title = character   ? character->name
                       : by_colour ? colour_names[index_of(side)]
                                   : Phrase{"You", "你"};
  return add<Seat>(side, title, character);
}

void View::layout(const Screen& screen) {
  Rect area = screen.safe;
  area.cut_bottom(round().watching() ? replay_bar : 0);
  // The seats go beside the board or above and below it, whichever leaves it larger.
  const float rows_height = corner + (2 * Seat::row_size.y) + 10;
  const float between_rows = std::min(area.width - 4, area.height - rows_height);
  const float between_columns = std::min(area.width - (2 * 150), area.height - 36);
  const float side = std::max(between_rows, between_columns);
  const float zoom = side / BoardView::width;
  board_.scale = {zoom, zoom};

  near_.column = far_.column = between_columns > between_rows;
  if (near_.column) {
    board_.position = area.centre() - Vec{0, 5};
    const float margin = std::min((area.width - side) / 2, 260.F);
    const float seat_zoom = std::min(1.F, (margin - 8) / Seat::column_size.x);
    const Vec apart{(side + margin) / 2, 0};
    near_.scale = far_.scale = {seat_zoom, seat_zoom};
    far_.position = area.centre() - apart - Vec{0, 30};
    near_.position = area.centre() + apart - Vec{0, 30};
    place_button_.position = near_.position + Vec{0, 175};
    caption_at_ = far_.position + Vec{0, 160};
    horizon_ = screen.size.y;
  } else {
    const float slack = area.height - rows_height - side;
    board_.position = {area.centre().x,
                       area.y + corner + Seat::row_size.y + ((side + slack) / 2) + 4};
    near_.scale = far_.scale = {1, 1};
    far_.position = board_.position - Vec{0, ((side + Seat::row_size.y) / 2) + 2};
    near_.position = board_.position + Vec{0, ((side + Seat::row_size.y) / 2) + 6 + (slack / 10)};
    place_button_.position = near_.position + Vec{(Seat::row_size.x - place_button_size.x) / 2, 0};
    caption_at_ = {area.centre().x, area.y + (corner / 2)};
    horizon_ = board_.position.y - (side / 2) + 40 - (slack / 3);
  }
  confirm_ = static_cast<Confirm>(load_preference(confirm_preference, 0));
  prompt();
}

void View::draw(Painter& painter) const {
  draw_garden(painter, stage().screen().whole(), horizon_);
  draw_rounded(painter, Rect::around(caption_at_, {140, 44}), 16, plate_colour);
  painter.text(modes[static_cast<int>(game_.variant)].title, caption_at_ - Vec{0, 10},
               {.size = 12, .colour = rgb(0xcdf3ea)});
  const bool begun = game_.over || game_.turn != game_.player;
  painter.text({{"Move {}", "第 {} 步"}, Rules::outcome(game_).score + (begun ? 0 : 1)},
               caption_at_ + Vec{0, 8}, {17, colour::gold});
}

bool View::update(float seconds) {
  const bool late = seconds > (stage().low_power ? 0.045F : 0.025F);
  if (hint_wanted_ && may_play()) {
    hint_wanted_ = false;
    adviser_.emplace(round().setup().seed);
    prompt();
  }
  if (adviser_) {
    hint_ = adviser_->think(game_, strongest, late);
    if (!hint_) return true;
    adviser_.reset();
    aim(hint_);
  }
  if (!thinker_ || !game_.computer_to_move() || round().over()) return false;
  if (const auto move = thinker_->think(game_, game_.rival, late)) play({*move});
  return true;
}

/// A hint that is asked for in the computer's turn is for the move after it.
void View::show_hint() {
  hint_wanted_ = true;
  wake();
}

bool View::may_play() const {
  return !round().watching() && !round().over() && !game_.over && !game_.computer_to_move();
}

bool View::confirms() const {
  constexpr float fingertip_css_pixels = 36;
  const float pitch = BoardView::pitch * board_.scale.x * stage().screen().css_pixels_per_unit;
  const bool small = stage().controls.touch && pitch < fingertip_css_pixels;
  return confirm_ == Confirm::always || (confirm_ == Confirm::small_screens && small);
}

void View::aim(std::optional<Cell> cell) {
  board_.aimed = round().watching() || game_.over ? std::nullopt : cell;
  prompt();
}

void View::place(Cell cell) {
  if (!may_play()) return;
  board_.hurry();
  if (!can_play(game_, cell)) {
    board_.refuse(cell);
    return;
  }
  play({cell});
  refresh();
  stage().speaker.vibrate(8);
  if (stage().controls.touch || confirms()) aim(std::nullopt);
}

bool View::on_pointer(const Pointer& pointer) {
  using Phase = Pointer::Phase;
  const auto cell = BoardView::cell_at(board_.world().undo(pointer.at));
  const bool pressing = pointer.phase == Phase::down || pointer.phase == Phase::move;
  if (pointer.phase == Phase::down && !(pointer.buttons & Pointer::primary)) return false;
  if (pressing) {
    second_tap_ = cell == board_.aimed && (second_tap_ || pointer.phase == Phase::down);
    if (cell && cell != board_.aimed && pointer.touch) play_sound(sounds::aim);
    board_.guides = pointer.touch || confirms();
    aim(cell);
  } else if (pointer.phase == Phase::up) {
    if (cell && (!confirms() || (second_tap_ && cell == board_.aimed))) place(*cell);
    if (pointer.touch && !confirms()) aim(std::nullopt);
  } else if (!confirms()) {
    board_.guides = false;
    aim(pointer.phase == Phase::hover ? cell : std::nullopt);
  }
  return true;
}

bool View::on_key(const Key& key) {
  const auto step = key.direction();
  if (!key.down || !(step || key.confirms())) return false;
  board_.guides = true;
  if (!board_.aimed) {
    aim(game_.moves.empty() ? game_.board.size / 2 : game_.moves.back());
  } else if (step) {
    const Cell to = *board_.aimed + *step;
    if (game_.board.contains(to)) aim(to);
  } else if (!key.repeat) {
    place(*board_.aimed);
  }
  return true;
}

void View::on_seen(const Seen& /*before*/) { refresh(); }

void View::refresh() {
  game_ = expected();
  adviser_.reset();
  hint_.reset();
  const bool reply = game_.rival != Rival::person && game_.turn == game_.player;
  board_.catch_up(reply);
  aim(board_.aimed);
}

/// Both faces answer the latest stone.
void View::react() {
  const Rules::State& shown = board_.shown();
  threats_->set(shown);
  for (Seat* seat : {&near_, &far_}) {
    const bool next = seat->side() == shown.turn;
    Mood mood = next ? Mood::thinking : Mood::calm;
    if (pressed(*threats_)) mood = next ? Mood::worried : Mood::threatening;
    if (shown.moves.empty()) mood = Mood::greeting;
    if (shown.over) mood = shown.winner == seat->side() ? Mood::won : Mood::lost;
    if (shown.over && shown.winner == Stone::none) mood = Mood::drew;
    seat->feel(mood);
  }
  prompt();
}

void View::announce() {
  if (!board_.shown().over) {
    if (pressed(*threats_)) play_sound(sounds::threat, in_check(*threats_) ? 1.33F : 1);
    return;
  }
  const bool lost = game_.rival != Rival::person && game_.winner != game_.player;
  board_.celebrate(!lost);
  shaker_.shake(lost ? 3 : 6);
  play_sound(sounds::gong);
  stage().speaker.vibrate(30);
}

/// Shows whose turn it is, and tells a person what to do with it.
void View::prompt() {
  place_button_.visible = confirms() && !round().watching() && !game_.over;
  const bool ready = may_play() && board_.aimed && can_play(game_, *board_.aimed);
  place_button_.look.colour = ready ? colour::green : rgb(0x7f9ba3);
  near_.spare = place_button_.visible ? place_button_size.x + 8 : 0;

  Words advice{"Click a point", "点击交叉点落子"};
  if (stage().controls.touch) advice = {"Tap a point", "点击交叉点落子"};
  if (game_.moves.size() > 3) advice = {"Your turn", "轮到你了"};
  if (adviser_) advice = {"Thinking…", "思考中…"};
  if (ready && confirms()) advice = {"Tap again to place", "再点一次落子"};
  if (may_play() && board_.aimed && !ready && is_empty(game_.board, *board_.aimed)) {
    advice = {"Forbidden to Black", "黑棋禁手点"};
  }
  for (Seat* seat : {&near_, &far_}) {
    seat->to_move = !board_.shown().over && seat->side() == board_.shown().turn;
    if (character_at(game_, seat->side())) continue;
    seat->says = seat->to_move && !round().watching() ? advice : Words{};
    if (board_.shown().winner == seat->side()) seat->says = {"Five in a row!", "五子连珠！"};
  }
}

Words View::headline() const {
  if (!game_.over) return {"Resigned", "认输"};
  if (game_.winner == Stone::none) return {"A draw", "和棋"};
  if (game_.rival != Rival::person) {
    return game_.winner == game_.player ? Words{"You win!", "你赢了！"}
                                        : Words{"You lose", "你输了"};
  }
  return game_.winner == Stone::black ? Words{"Black wins!", "黑棋胜！"}
                                      : Words{"White wins!", "白棋胜！"};
}

Words View::summary() const {
  const Character* rival = character_at(game_, far_.side());
  if (!rival) return {{"After {} stones", "共 {} 手"}, game_.moves.size()};
  if (game_.over && game_.winner == Stone::none)
    return {"There is nowhere left to play", "棋盘上已无处可下"};
  return game_.winner == game_.player ? rival->beaten : rival->victorious;
}

/// Back to the player's last turn.
int View::undo_steps() const {
  return game_.rival != Rival::person && game_.turn == game_.player ? 2 : 1;
}

void View::probe(JsonWriter& out) const {
  out.field("moves", game_.moves).field("confirmed", seen().moves.size());
  out.field("winner", game_.winner).field("forbidden", board_.forbidden());
  out.field("ready", may_play() && !board_.landing());
  if (hint_) probe_point(out.key("hint"), board_, BoardView::centre_of(*hint_));
  if (board_.aimed) out.field("aimed", *board_.aimed);
  out.key("corners").open('[');
  for (const int line : {0, usual_side - 1})
    probe_point(out, board_, BoardView::centre_of({line, line}));
  out.close(']');
}

}  // namespace arcade::gomoku
