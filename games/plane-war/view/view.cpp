#include "view/view.h"

#include "rules/boss.h"
#include "rules/plane.h"
#include "view/sea.h"

namespace arcade::plane_war {
namespace {

constexpr Point banner_place{240_fx, 250_fx};
/// In the order of `Gift`.
constexpr std::array<Phrase, 3> gift_names{
    {{"More guns!", "火力增强！"}, {"Shield!", "护盾！"}, {"Bomb!", "炸弹！"}}};

}  // namespace

View::View(Parent parent, Round& round)
    : GameView(parent, round),
      shaker_(add<Shaker>()),
      airspace_(shaker_.add<Airspace>(state(), round)),
      floaters_(airspace_.add<Floaters>()),
      cockpit_(add<Cockpit>(state(), round, [this] { drop_bomb(); })) {}

void View::layout(const Screen& screen) {
  Rect room = screen.safe;
  room.cut_bottom(round().watching() ? replay_bar : 0);
  if (!screen.wide()) {
    room.cut_top(Cockpit::head);
    room.cut_bottom(Cockpit::foot);
  }
  const Vec field = to_vec(field_size);
  const float zoom = std::min(room.fit(field), screen.wide() ? (room.width - 360) / field.x : 9);
  airspace_.stretch = std::min(room.height / (field.y * zoom), Airspace::max_stretch);
  airspace_.scale = {zoom, zoom};
  const Vec shown = airspace_.area().size() * zoom;
  airspace_.position = {room.centre().x - (shown.x / 2), room.y};
  cockpit_.surround({airspace_.position.x, airspace_.position.y, shown.x, shown.y});
}

void View::draw(Painter& painter) const {
  const float ticks = static_cast<float>(round().match()->ticks()) + blend();
  draw_sea(painter, stage().screen().whole(), airspace_.scale.x, ticks / ticks_per_second);
}

bool View::on_pointer(const Pointer& pointer) {
  // Shaking must not steer, so this leaves the shaker out.
  const auto in_field = [&](Vec offset) { return airspace_.gather(offset / airspace_.scale.x); };
  Pointer felt = pointer;
  felt.at = in_field(pointer.at - airspace_.position);
  felt.step = in_field(pointer.step);
  steering_.feel(felt, state().plane);
  if (pointer.phase == Pointer::Phase::down && !pointer.touch) drop_bomb();
  return pointer.phase != Pointer::Phase::wheel;
}

void View::drop_bomb() { play({Rules::Verb::bomb}); }

void View::on_tick() {
  play(steering_.next(state(), stage().controls.held_direction()));
  if (state().enemies.empty() || state().enemies[0].size != Size::boss) return;
  const auto attack = attack_of(state().enemies[0], state().wave.number);
  if (attack && attack->tick == -Attack::wind_up_ticks) play_sound(sounds::wind_up);
}

void View::say(const Words& words, Point place, float text_size, Colour colour, float seconds) {
  // Kept clear of the edges by about half the width of a few words.
  const Rect room = airspace_.area().inset(2.5F * text_size);
  const Vec at = airspace_.spread(place);
  floaters_.show(words,
                 {std::clamp(at.x, room.x, room.right()), std::clamp(at.y, room.y, room.bottom())},
                 text_size, colour, seconds);
}

void View::jolt(float units) {
  play_sound(sounds::boom, 1.5F - (units / 24));
  shaker_.shake(units);
  stage().speaker.vibrate(static_cast<int>(3 * units));
}

void View::on_event(const Event& event) {
  airspace_.show(event);
  const auto weight = static_cast<float>(event.size);
  switch (event.kind) {
    case Event::Kind::fired: play_sound(sounds::fire); break;
    case Event::Kind::enemy_fired: play_sound(sounds::enemy_fire); break;
    case Event::Kind::damaged: play_sound(sounds::clank); break;
    case Event::Kind::destroyed:
      say({"+{}", event.number}, event.at, 20 + (8 * weight),
          event.size == Size::scout ? colour::white : colour::gold, 0.6F + (0.3F * weight));
      play_sound(sounds::pop, stage().rng.real(1, 1.25F) - (0.2F * weight));
      if (event.size >= Size::bomber) jolt(event.size == Size::boss ? 18 : 7);
      break;
    case Event::Kind::escaped:
      say({"-{}", 1}, event.at, 20, rgb(0xffb3c0));
      play_sound(sounds::escape);
      break;
    case Event::Kind::grazed: play_sound(sounds::graze); break;
    case Event::Kind::picked_up:
      say(event.number > 0 ? Words{"+{}", event.number} : gift_names[static_cast<int>(event.gift)],
          event.at, 28, rgb(0x9dffb5));
      play_sound(sounds::gift);
      break;
    case Event::Kind::multiplied:
      say({"×{}", event.number}, state().plane.body.at - Point{0_fx, 60_fx}, 36, colour::gold);
      play_sound(sounds::multiply, 0.8F + (0.12F * static_cast<float>(event.number)));
      break;
    case Event::Kind::bombed:
    case Event::Kind::crashed: jolt(14); break;
    case Event::Kind::shield_lost:
      say({"Shield lost", "护盾破了"}, event.at, 28, rgb(0xffb3c0));
      play_sound(sounds::shatter);
      jolt(8);
      break;
    case Event::Kind::wave_began:
      say({{"Wave {}", "第 {} 波"}, event.number}, banner_place, 54, colour::white, 1.5F);
      play_sound(sounds::bugle);
      break;
    case Event::Kind::boss_coming:
      say({"Boss ahead!", "首领来袭！"}, banner_place, 54, colour::red, 2.1F);
      play_sound(sounds::siren);
      break;
  }
}

Words View::headline() const {
  return state().plane.crashed ? Words{"Shot down", "被击落了"} : GameView::headline();
}

Words View::summary() const {
  const Tally& tally = state().tally;
  if (state().variant == Variant::classic) {
    return {{"{} destroyed, {} escaped", "击落 {} 架，放走 {} 架"}, tally.kills, tally.escapes};
  }
  return {{"Wave {}, {} destroyed", "第 {} 波，击落 {} 架"}, state().wave.number, tally.kills};
}

void View::probe(JsonWriter& out) const {
  const Plane& plane = state().plane;
  out.field("place", place_of(plane)).field("bombs", plane.bombs).field("shield", plane.shield);
  out.field("wave", state().wave.number).key("plane");
  probe_point(out, airspace_, airspace_.spread(plane.body.at));
  out.key("enemies").open('[');
  for (const Enemy& enemy : state().enemies) {
    if (in_field(enemy)) probe_point(out, airspace_, airspace_.spread(enemy.body.at));
  }
  out.close(']');
}

}  // namespace arcade::plane_war
