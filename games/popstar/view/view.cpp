#include "view/view.h"

#include "art.h"
#include "engine/match/playback.h"

namespace arcade::popstar {
namespace {

constexpr Vec panel_size{300, 150};

struct Praise {
  int stars;
  Phrase words;
  Colour colour;
};
constexpr std::array<Praise, 4> praises{{
    {20, {"Unbelievable!", "难以置信！"}, rgb(0xff8ad8)},
    {13, {"Amazing!", "太棒了！"}, colour::gold},
    {9, {"Great!", "漂亮！"}, rgb(0x7df59a)},
    {6, {"Nice!", "不错！"}, rgb(0x8fd6ff)},
}};

Words stars_left(int count) {
  return {{count == 1 ? "{} star left" : "{} stars left", "剩余 {} 颗"}, count};
}

}  // namespace

View::View(Parent parent, Round& round)
    : GameView(parent, round),
      shaker_(add<Shaker>()),
      board_(shaker_.add<BoardView>(state().board)),
      floaters_(board_.add<Floaters>()),
      panel_(add<Drawing>([this](Painter& painter) { draw_panel(painter); })),
      score_(panel_.add<Counter>(state().score, TextStyle{48, colour::gold, colour::ink})),
      shown_level_(state().level),
      announced_(state().score) {
  score_.position.y = -16;
  board_.add<Drawing>([this](Painter& painter) { draw_cursor(painter); });
  board_.on_blast = [this] { shaker_.shake(8); };
  hint_.on_answer = [this] { aim(hinted()); };
  if (round.fresh()) board_.deal(state().board, 0);
}

void View::layout(const Screen& screen) {
  Rect area = screen.safe;
  area.cut_bottom(round().watching() ? replay_bar : 0);
  const Rect head = screen.wide()
                        ? area.cut_left(std::clamp(area.width - area.height, 240.F, 380.F))
                        : area.cut_top(std::max(area.height - area.width - 110, 190.F));
  if (screen.wide()) area.cut_right(corner - 20);
  area = area.inset(screen.wide() ? 24 : 7);
  const float zoom = area.fit(board_.extent());
  board_.scale = {zoom, zoom};
  board_.position = area.centre() - (board_.extent() * (zoom / 2));
  hills_bottom_ = screen.wide() ? screen.size.y : board_.position.y + 36;
  panel_.position = head.at(0.5F, screen.wide() ? 0.4F : 0.52F);
  const float panel_zoom = std::min(1.F, head.fit(panel_size));
  panel_.scale = {panel_zoom, panel_zoom};
}

void View::draw(Painter& painter) const {
  const Rect whole = stage().screen().whole();
  Rng sky{3};
  for (int i = 0; i < 36; ++i) {
    const float x = sky.real(0, 1);
    const float y = sky.real(0, 0.7F);
    const float zoom = sky.real(0.2F, 0.6F);
    painter.draw(kit::spark, {whole.at(x, y), {zoom, zoom}, 0, colour::white.faded(zoom * 1.3F)});
  }
  painter.draw(art::moon_face, {panel_.position + Vec{132, -22}, {0.9F, 0.9F}});
  painter.tile(art::hills, {0, hills_bottom_ - 110, whole.width, 110});
  painter.fill({0, hills_bottom_, whole.width, whole.height - hills_bottom_}, rgb(0x281760));
  const Vec extent = board_.extent() * board_.scale.x;
  draw_rounded(painter, Rect{board_.position.x, board_.position.y, extent.x, extent.y}.inset(-4),
               12, rgb(0x150b3d, 0.72F));
}

void View::draw_panel(Painter& painter) const {
  const TextStyle caption{17, colour::white, colour::ink};
  if (state().variant == Variant::samegame) {
    painter.text(stars_left(count_stars(state().board)), {0, -58}, caption);
  } else {
    const int32_t goal = target(state().variant, shown_level_);
    const int32_t shown = score_.words.numbers[0];
    const Rect bar = Rect::around({0, 30}, {230, 24});
    painter.text({{"Level {}", "第 {} 关"}, shown_level_}, {0, -58}, caption);
    draw_meter(painter, bar, static_cast<float>(shown) / static_cast<float>(goal),
               shown >= goal ? colour::green : colour::orange);
    painter.text({shown >= goal ? Phrase{"Target {} reached", "已达成目标 {}"}
                                : Phrase{"Target {}", "目标 {}"},
                  goal},
                 bar.centre(), {13, colour::white, colour::ink});
  }

  Words line;
  if (group_size_ > 0) {
    line = {{"{} stars: {} points", "{} 连消：{} 分"},
            group_size_,
            group_points(state().variant, group_size_)};
  } else if (state().score == 0 && !round().watching()) {
    line = {"Tap two or more of a colour", "点击相连的同色星星"};
  }
  painter.text(line, {0, 62}, {16, rgb(0xfff3bf), colour::ink, Align::centre, panel_size.x});
}

void View::draw_cursor(Painter& painter) const {
  if (hinted()) painter.draw(kit::hand, {BoardView::centre_of(*hinted()) + Vec{6, 24}});
  if (keyboard_ && aimed_) painter.draw(kit::ring, {BoardView::centre_of(*aimed_), {0.7F, 0.7F}});
}

void View::aim(std::optional<Cell> cell) {
  aimed_ = cell;
  Cells group;
  if (cell && !board_.awaits(*cell)) find_group(state().board, *cell, group);
  group_size_ = group.size();
  board_.highlight(group);
}

void View::pick(Cell cell) {
  if (board_.awaits(cell)) {
    board_.deal(state().board, -1);  // A tap during the tally brings the next board at once.
    return;
  }
  aim(cell);
  if (!play({cell})) board_.refuse(cell);
}

bool View::on_pointer(const Pointer& pointer) {
  using Phase = Pointer::Phase;
  const Cell cell = BoardView::cell_at(board_.world().undo(pointer.at));
  keyboard_ = false;
  // A finger can slide to another group, or off the board, before it lets go.
  if (pointer.phase == Phase::up) pick(cell);
  const bool gone = pointer.phase == Phase::leave || (pointer.ends() && pointer.touch);
  aim(gone ? std::nullopt : std::optional(cell));
  return true;
}

bool View::on_key(const Key& key) {
  const auto step = key.direction();
  if (!key.down || !(step || key.confirms())) return false;
  const Cell extent = state().board.size;
  const bool aiming = std::exchange(keyboard_, true) && aimed_;
  const Cell to = aiming ? *aimed_ + step.value_or(Cell{}) : Cell{0, extent.y - 1};
  aim(Cell{floor_mod(to.x, extent.x), floor_mod(to.y, extent.y)});
  if (aiming && key.confirms() && !key.repeat) pick(*aimed_);
  return true;
}

void View::on_event(const Event& event) {
  const auto order = static_cast<float>(event.count);
  switch (event.kind) {
    case Event::Kind::popped:
    case Event::Kind::blasted:
      // A ripple that spreads from the finger, and is over within half a second at any size.
      last_burst_ = 0.5F * order / (order + 12);
      board_.burst(event.cell, last_burst_, std::min(1 + (0.06F * order), 2.5F));
      break;
    case Event::Kind::picked: celebrate(event); break;
    case Event::Kind::moved: board_.move(event.cell, event.to, last_burst_ + 0.04F); break;
    case Event::Kind::dropped: board_.drop_off(event.cell); break;
    case Event::Kind::finished: finish_board(event); break;
    case Event::Kind::dealt: board_.deal(state().board, last_burst_ + 0.8F); break;
  }
}

void View::on_change() {
  hint_.clear();
  aim(aimed_);
}

void View::show_hint() { hint_.ask({state().variant, state().board, Adviser::hint_nodes}); }

std::optional<Cell> View::hinted() const {
  if (!hint_.answer || hint_.answer->empty()) return std::nullopt;
  return to_action<Action>(hint_.answer->front())->cell;
}

/// The last board, as it was dealt.
Puzzle View::puzzle() const {
  const Bytes file = round().match()->replay();
  auto playback = Playback::open(rulebook_of<Rules>, file);
  const AnyMatch& match = playback->match();
  const State& then = static_cast<const Match<Rules>&>(match).state();
  while (then.level < state().level) {
    expect(static_cast<bool>(playback->run_to(INT32_MAX, match.actions() + 1)));
  }
  return {playback->release(),
          pack(Adviser::Question{then.variant, then.board, Adviser::show_nodes})};
}

void View::celebrate(const Event& picked) {
  score_.set(announced_ += picked.points);
  const Vec extent = board_.extent();
  const float unit = extent.x / 360;
  Vec at = BoardView::centre_of(picked.cell);
  at.x = std::clamp(at.x, 45 * unit, extent.x - (45 * unit));
  if (picked.points > 0) {
    floaters_.show({"+{}", picked.points}, at, unit * (picked.count < 6 ? 22 : 30));
  }
  for (const Praise& praise : praises) {
    if (picked.count < praise.stars) continue;
    floaters_.show(praise.words, {extent.x / 2, extent.y * 0.2F}, unit * 40, praise.colour, 1.3F);
    shaker_.shake(static_cast<float>(praise.stars) / 2);
    play_sound(sounds::praise, 0.9F + (static_cast<float>(praise.stars) / 60));
    stage().speaker.vibrate(15);
    break;
  }
}

void View::finish_board(const Event& finished) {
  last_burst_ = board_.clear_away(last_burst_ + 0.5F);
  const Vec middle = board_.extent() / 2;
  const float text_size = middle.x / 6;
  floaters_.show(
      finished.count == 0 ? Words{"All clear!", "全部消除！"} : stars_left(finished.count),
      middle - Vec{0, text_size}, text_size, colour::white, last_burst_ + 0.9F);
  after(last_burst_, [this, middle, text_size, bonus = finished.points] {
    if (bonus == 0) return;
    score_.set(announced_ += bonus, 0.6F);
    floaters_.show({{"Bonus +{}", "奖励 +{}"}, bonus}, middle + Vec{0, 20}, text_size, colour::gold,
                   1.2F);
    play_sound(sounds::praise);
  });
  if (state().over) return;
  after(last_burst_ + 1.2F, [this, middle] {
    shown_level_ = state().level;
    floaters_.show({{"Level {}", "第 {} 关"}, shown_level_}, middle, 48, colour::white, 1.2F);
  });
}

Words View::headline() const {
  if (count_stars(state().board) == 0) return {"All clear!", "全部消除！"};
  return GameView::headline();
}

Words View::summary() const {
  if (state().variant == Variant::samegame) return stars_left(count_stars(state().board));
  return {{"Level {}, with a target of {}", "第 {} 关，目标 {} 分"},
          state().level,
          target(state().variant, state().level)};
}

void View::probe(JsonWriter& out) const {
  out.field("level", state().level).field("preview", group_size_).key("groups").open('[');
  const Board& board = state().board;
  Cells group;
  for (const Cell cell : board.cells()) {
    find_group(board, cell, group);
    const auto earlier = [&](Cell other) { return board.index_of(other) < board.index_of(cell); };
    if (group.empty() || board_.awaits(cell) || std::ranges::any_of(group, earlier)) continue;
    out.open('{').field("size", group.size()).key("at");
    probe_point(out, board_, BoardView::centre_of(cell));
    out.close('}');
  }
  out.close(']');
  if (hinted()) probe_point(out.key("hint"), board_, BoardView::centre_of(*hinted()));
}

}  // namespace arcade::popstar
