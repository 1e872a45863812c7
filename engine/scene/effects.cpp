#include "engine/scene/effects.h"

#include "engine/scene/stage.h"

namespace arcade {

Particles::Particles(Parent parent, int capacity) : Node(parent) { pool_.reserve(capacity); }

void Particles::burst(Vec at, const Burst& burst) {
  Rng& rng = stage().rng;
  const bool sparing = stage().low_power || stage().reduced_motion;
  for (int left = sparing ? (burst.count + 2) / 3 : burst.count;
       left > 0 && pool_.size() < pool_.capacity(); --left) {
    const Vec heading = direction(burst.angle + (burst.spread * rng.real(-0.5F, 0.5F)));
    pool_.push_back({.picture = burst.picture,
                     .tint = burst.tint,
                     .at = at,
                     .velocity = heading * (burst.speed * rng.real(0.5F, 1)),
                     .age = -burst.delay,
                     .life = burst.seconds * rng.real(0.5F, 1),
                     .scale = burst.size * rng.real(0.5F, 1) / burst.picture->size.x,
                     .angle = burst.spin * rng.real(-1, 1),
                     .spin = burst.spin * rng.real(-1, 1),
                     .gravity = burst.gravity,
                     .drag = burst.drag});
  }
  wake();
}

bool Particles::update(float seconds) {
  for (Particle& particle : pool_) {
    particle.age += seconds;
    if (particle.age < 0) continue;
    particle.velocity = particle.velocity * saturate(1 - (particle.drag * seconds));
    particle.velocity.y += particle.gravity * seconds;
    particle.at += particle.velocity * seconds;
    particle.angle += particle.spin * seconds;
  }
  std::erase_if(pool_, [](const Particle& particle) { return particle.age >= particle.life; });
  return !pool_.empty();
}

void Particles::draw(Painter& painter) const {
  for (const Particle& particle : pool_) {
    if (particle.age < 0) continue;
    const float zoom = particle.scale * ease::out(1 - (particle.age / particle.life));
    painter.draw(*particle.picture, {particle.at, {zoom, zoom}, particle.angle, particle.tint});
  }
}

void Floaters::show(const Words& words, Vec at, float text_size, Colour colour, float seconds) {
  if (pool_.full()) pool_.erase(0);
  pool_.push_back({words, at, text_size, colour, seconds, 0});
  wake();
}

bool Floaters::update(float seconds) {
  for (Floater& floater : pool_) floater.age += seconds;
  pool_.erase_if([](const Floater& floater) { return floater.age >= floater.life; });
  return !pool_.empty();
}

void Floaters::draw(Painter& painter) const {
  for (const Floater& floater : pool_) {
    const float done = floater.age / floater.life;
    const float zoom = lerp(0.65F, 1, ease::back_out(saturate(floater.age * 5)));
    painter
        .within({.at = floater.at - Vec{0, 36 * ease::out(done)},
                 .scale = {zoom, zoom},
                 .tint = colour::white.faded(4 * (1 - done))})
        .text(floater.words, {}, {floater.size, floater.colour, colour::ink});
  }
}

void Shaker::shake(float units) {
  if (stage().reduced_motion) return;
  strength_ = std::max(strength_, units);
  wake();
}

bool Shaker::update(float seconds) {
  strength_ = strength_ < 0.3F ? 0 : strength_ * saturate(1 - (9 * seconds));
  position = direction(stage().rng.real(0, 2 * pi)) * strength_;
  return strength_ > 0;
}

}  // namespace arcade
