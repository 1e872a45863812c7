#include "view/missiles.h"

namespace arcade::tower_defence {

void Missiles::launch(const Missile& missile) {
  if (!flying_.full()) flying_.push_back(missile);
  wake();
}

bool Missiles::update(float seconds) {
  // Each is drawn at least once, however long the frame.
  flying_.erase_if([](const Missile& missile) { return missile.age >= missile.seconds; });
  for (Missile& missile : flying_) missile.age += seconds;
  return !flying_.empty();
}

void Missiles::draw(Painter& painter) const {
  for (const Missile& missile : flying_) {
    const float t = saturate(missile.age / missile.seconds);
    const Vec way = missile.to - missile.from;
    const Vec heading = missile.points ? way / length(way) : direction(missile.spin * t);
    const Vec across = heading * lerp(missile.first_scale, missile.last_scale, ease::out(t));
    const Vec at = missile.from + (way * t) - Vec{0, missile.lob * 4 * t * (1 - t)};
    const Vec origin = painter.transform(at);
    Painter aimed = painter;
    aimed.transform = {painter.transform(at + across) - origin,
                       painter.transform(at + Vec{-across.y, across.x}) - origin, origin};
    aimed.draw(*missile.picture, {.tint = missile.tint.faded(missile.fades ? 2 * (1 - t) : 1)});
  }
}

}  // namespace arcade::tower_defence
