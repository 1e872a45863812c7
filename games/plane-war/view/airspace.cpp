#include "view/airspace.h"

#include <cmath>

#include "art.h"
#include "rules/boss.h"

namespace arcade::plane_war {
namespace {

constexpr float blast_seconds = 0.42F;
constexpr float shock_seconds = 0.55F;
constexpr float wound_seconds = 0.09F;
constexpr float propeller_frames_per_second = 24;
constexpr Colour hot_pink = rgb(0xff2e8b);
/// In the order of `Size`.
constexpr std::array paints{rgb(0xd9bcff), rgb(0xff9d3d), rgb(0x5cc987), colour::gold};

void draw_aloft(Painter& painter, const Picture& picture, const Pose& pose) {
  painter.draw(picture,
               {pose.at + Vec{14, 26}, pose.scale * 0.75F, pose.angle, rgb(0x062a63, 0.2F)});
  painter.draw(picture, pose);
}

void draw_glow(Painter& painter, Vec at, float radius, Colour colour) {
  painter.draw(kit::glow, {at, Vec{2, 2} * (radius / kit::glow.size.x), 0, colour});
}

}  // namespace

Airspace::Airspace(Parent parent, const State& state, const Round& round)
    : Node(parent), state_(state), round_(round), particles_(add<Particles>(300)) {
  wake();
}

Vec Airspace::place_of(const Body& body) const {
  return spread(body.at) - (spread(body.step) * (1 - round_.blend()));
}

bool Airspace::wounded(const Enemy& enemy) const {
  return std::ranges::find(wounds_, enemy.body.id, &Wound::id) != wounds_.end();
}

void Airspace::show(const Event& event) {
  const Vec at = spread(event.at);
  const auto sparkle = [&](int count, float speed, Colour tint) {
    particles_.burst(at, {&kit::spark, tint, count, speed, 0.35F, 18, 0, 4});
  };
  switch (event.kind) {
    case Event::Kind::damaged:
      if (!wounds_.full()) wounds_.push_back({event.number, wound_seconds});
      sparkle(2, 220, colour::gold);
      break;
    case Event::Kind::destroyed:
      explode(at, event.size, paints[static_cast<int>(event.size)]);
      break;
    case Event::Kind::grazed: sparkle(3, 160, colour::white); break;
    case Event::Kind::picked_up: sparkle(14, 420, colour::white); break;
    case Event::Kind::bombed: shock_ = {at, 22, 0}; break;
    case Event::Kind::shield_lost:
      shock_ = {at, 5, 0};
      sparkle(18, 520, rgb(0xbff4ff));
      break;
    case Event::Kind::crashed: explode(at, Size::bomber, colour::red); break;
    default: break;
  }
}

void Airspace::explode(Vec at, Size wreck, Colour paint) {
  const int rank = static_cast<int>(wreck);
  const Vec body = to_vec(build_of(wreck).hit_box);
  const auto weight = static_cast<float>(rank);
  Rng& rng = stage().rng;
  for (int i = 0; i <= 2 * rank * rank && !blasts_.full(); ++i) {
    const Vec offset =
        i == 0 ? Vec{} : Vec{body.x * rng.real(-0.5F, 0.5F), body.y * rng.real(-0.6F, 0.6F)};
    blasts_.push_back({at + offset, i == 0 ? 1 + (0.6F * weight) : 0.6F + (0.3F * weight),
                       -0.05F * static_cast<float>(i)});
  }
  particles_.burst(at, {.picture = &art::scrap,
                        .tint = paint,
                        .count = 5 + (9 * rank),
                        .speed = 260 + (90 * weight),
                        .seconds = 0.6F + (0.2F * weight),
                        .size = 13 + (3 * weight),
                        .gravity = 260,
                        .drag = 2.5F});
  if (wreck == Size::boss) shock_ = {at, 14, 0};
}

bool Airspace::update(float seconds) {
  clock_ += seconds;
  shock_.age += seconds;
  bank_ = lerp(bank_, std::clamp(to_vec(state_.plane.body.step).x / 8, -1.F, 1.F),
               saturate(14 * seconds));
  for (Blast& blast : blasts_) blast.age += seconds;
  blasts_.erase_if([](const Blast& blast) { return blast.age >= blast_seconds; });
  wounds_.erase_if([&](Wound& wound) { return (wound.seconds_left -= seconds) <= 0; });
  return !round_.over() || !blasts_.empty() || shock_.age < shock_seconds;
}

void Airspace::draw(Painter& painter) const {
  painter.clipped(area(), [&] {
    for (const Missile& bullet : state_.bullets) {
      painter.draw(art::bullet, {place_of(bullet.body), {1.2F, 1.2F}});
    }
    for (const Enemy& enemy : state_.enemies) draw_enemy(painter, enemy);
    for (const Pickup& pickup : state_.pickups) {
      const float pulse = 1.2F + (0.08F * sine(8 * clock_));
      draw_aloft(painter, art::gift[static_cast<int>(pickup.gift)],
                 {place_of(pickup.body), {pulse, pulse}, 0.2F * sine(4 * clock_)});
    }
    if (!state_.plane.crashed) draw_plane(painter);
    draw_blasts(painter);
    // Over the explosions, since nothing may hide what kills.
    for (const Missile& shot : state_.shots)
      painter.draw(art::shot, {place_of(shot.body), {1.1F, 1.1F}});
  });
}

void Airspace::draw_enemy(Painter& painter, const Enemy& enemy) const {
  const bool hit = wounded(enemy);
  const size_t frame = hit ? 2 : static_cast<size_t>(clock_ * propeller_frames_per_second) % 2;
  const Vec step = to_vec(enemy.body.step);
  const bool nimble = enemy.size <= Size::fighter && enemy.age > 1;
  const Pose pose{
      .at = place_of(enemy.body) - Vec{0, hit ? 2.F : 0},
      .scale = (hit ? Vec{1.04F, 0.96F} : Vec{1, 1}) * (enemy.size == Size::scout ? 1.15F : 1),
      .angle = nimble ? -0.5F * step.x / length(step) : -0.04F * step.x};
  switch (enemy.size) {
    case Size::scout: return draw_aloft(painter, art::scout[frame % 2], pose);
    case Size::fighter: draw_aloft(painter, art::fighter[frame], pose); break;
    case Size::bomber: draw_aloft(painter, art::bomber[frame], pose); break;
    case Size::boss:
      draw_aloft(painter, art::boss[boss_kind(state_.wave.number)], pose);
      return draw_boss_face(painter, enemy, pose);
  }
  if (enemy.health == enemy.full_health) return;
  const Vec body = to_vec(build_of(enemy.size).hit_box);
  draw_meter(painter, Rect::around(pose.at - Vec{0, (body.y / 2) + 14}, {body.x * 0.7F, 7}),
             static_cast<float>(enemy.health) / static_cast<float>(enemy.full_health), colour::red);
}

/// A boss that winds up shows the outline of what is coming.
void Airspace::draw_boss_face(Painter& painter, const Enemy& boss, const Pose& pose) const {
  const auto attack = attack_of(boss, state_.wave.number);
  const bool hurt = wounded(boss) && boss.age % 40 < 12;
  painter.within(pose).draw(art::boss_eyes[attack ? 1 : 2 * hurt], {{0, -6}});
  if (!attack || attack->tick >= 0) return;

  const float charge = 1 + (static_cast<float>(attack->tick) / Attack::wind_up_ticks);
  const Vec muzzle = pose.at + Vec{0, 44};
  const Colour warning = hot_pink.faded(0.25F + (0.5F * charge));
  switch (attack->pattern) {
    case Pattern::fans:
    case Pattern::stream:
      painter.line(muzzle, lerp(muzzle, place_of(state_.plane.body), ease::out(charge)), 3,
                   warning);
      break;
    case Pattern::walls:
      painter.line(muzzle - Vec{200 * charge, 0}, muzzle + Vec{200 * charge, 0}, 6, warning);
      break;
    case Pattern::rings:
    case Pattern::spiral: draw_arc(painter, muzzle, lerp(130, 12, charge), 5, warning); break;
  }
  draw_glow(painter, muzzle, 46 * charge, hot_pink);
  draw_glow(painter, muzzle, 22 * charge, colour::white);
}

void Airspace::draw_plane(Painter& painter) const {
  const Plane& plane = state_.plane;
  const Vec at = place_of(plane.body);
  const float flicker = plane.grace_ticks > 0 ? 0.75F + (0.25F * sine(18 * clock_)) : 1;
  for (const float side : {-1.F, 1.F}) {
    painter.gradient({at.x + (side * (24 - (5 * std::abs(bank_)))) - 1.5F, at.y + 4, 3, 54},
                     colour::white.faded(0.55F), colour::white.faded(0));
  }
  if (plane.reload_ticks < 3) draw_glow(painter, at - Vec{0, 30}, 16, colour::gold);
  draw_aloft(painter, frame_at(art::hero, clock_, propeller_frames_per_second),
             {at, {1 - (0.2F * std::abs(bank_)), 1}, 0.16F * bank_, colour::white.faded(flicker)});
  const float wobble = 0.03F * sine(6 * clock_);
  if (plane.shield) painter.draw(art::bubble, {at, {1 + wobble, 1 - wobble}});
}

void Airspace::draw_blasts(Painter& painter) const {
  for (const Blast& blast : blasts_) {
    if (blast.age < 0) continue;
    const float done = blast.age / blast_seconds;
    const float zoom = blast.zoom * lerp(0.7F, 1.15F, ease::out(done));
    painter.draw(frame_at(art::blast, done, art::blast.size()),
                 {blast.at, {zoom, zoom}, blast.at.x, colour::white.faded(4 * (1 - done))});
  }
  if (shock_.age >= shock_seconds) return;
  const float done = shock_.age / shock_seconds;
  const float zoom = shock_.zoom * ease::out(done);
  painter.draw(art::shock, {shock_.at, {zoom, zoom}, 0, colour::white.faded(1 - done)});
  if (!stage().reduced_motion) painter.fill(area(), colour::white.faded(0.4F - done));
}

}  // namespace arcade::plane_war
