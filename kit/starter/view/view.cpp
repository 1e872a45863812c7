#include "view/view.h"

#include <cmath>

#include "art.h"  // Made by the build: each <symbol> of art/*.svg is `art::<its id>`.

namespace arcade::starter {
namespace {

constexpr float thickness = 34;
/// How far above its place a layer slides.
constexpr float hover = 10;

constexpr Burst crumbs{.picture = &kit::dot, .tint = rgb(0xffdf9e), .count = 10, .size = 9};
constexpr Burst stars{.picture = &art::star, .count = 7, .speed = 260, .size = 22, .drag = 2};

/// The plate is at y 0, and y grows downward.
Rect place(Layer layer, int32_t level) {
  return {static_cast<float>(layer.left), -thickness * static_cast<float>(level + 1),
          static_cast<float>(layer.width()), thickness};
}

Vec top_of(const Rules::State& state) { return place(state.top(), state.height).at(0.5F, 0); }

void draw_layer(Painter& painter, const Rect& rect, int32_t level, const Picture& face) {
  const size_t flavour = level % art::sponge.size();
  painter.nine_slice(art::sponge[flavour], rect, 8);
  const Rect icing{rect.x + 4, rect.y + 1, rect.width - 8, 16};
  if (icing.width > 4) painter.tile(art::icing[flavour], icing);
  if (rect.width > face.size.x) painter.draw(face, {rect.at(0.5F, 0.64F)});
}

/// Spreads copies of a picture over the sky. One that sinks out of sight comes back at the top.
void scatter(Painter& painter, const Rect& sky, const Picture& picture, int count, float sunk,
             Pose pose) {
  const Rect lap = sky.inset(-picture.size.y);
  for (int index = 0; index < count; ++index) {
    const float down = (static_cast<float>(index) / count) + (sunk / lap.height);
    pose.at = lap.at(static_cast<float>((20 + (index * 62)) % 100) / 100, down - std::floor(down));
    painter.draw(picture, pose);
  }
}

}  // namespace

View::View(Parent parent, Round& round) : GameView(parent, round), camera_(top_of(state())) {}

void View::probe(JsonWriter& out) const {
  out.field("height", state().height).field("offset", state().offset().round());
}

void View::layout(const Screen& screen) {
  screen_ = screen;
  scoreboard_.position = screen.safe.at(0.5F, 0) + Vec{0, 34};
  cue_.position = screen.whole().centre() - Vec{0, 140};
}

bool View::update(float seconds) {
  camera_ = lerp(camera_, top_of(state()), saturate(seconds * 5));
  world_.position = screen_.whole().at(0.5F, 0.56F) - camera_;
  cue_.visible = state().height == 0 && !round().over() && !round().watching();
  return !round().over();  // Frames stop when nothing moves.
}

bool View::on_pointer(const Pointer& pointer) {
  if (pointer.phase == Pointer::Phase::down) play({});
  return true;
}

bool View::on_key(const Key& key) {
  if (!key.confirms()) return false;
  if (key.pressed()) play({});
  return true;
}

void View::on_event(const Event& event) {
  if (event.kind == Event::Kind::missed) {
    topple(event.lost, state().height + 1);
    shaker_.shake(7);
    play_sound(sound::splat);
    stage().speaker.vibrate(80);
    return;
  }

  const Rect landed = place(state().top(), state().height);
  squash_ = 1;
  run(tween(squash_, 0, 0.6F, ease::elastic_out));
  scoreboard_.set(state().score, summary());
  play_sound(sound::plop);
  if (event.kind == Event::Kind::trimmed) {
    topple(event.lost, state().height);
    floaters_.show({"+{}", event.points}, landed.at(0.5F, -1));
    return;
  }
  for (const float end : {0.F, 1.F}) particles_.burst(landed.at(end, 1), stars);
  floaters_.show({{"Perfect! +{}", "完美！+{}"}, event.points}, landed.at(0.5F, -1), 24,
                 colour::gold);
  play_sound(sound::chime, 1 + (static_cast<float>(std::min(state().streak, 8)) / 8));
}

void View::topple(Layer lost, int32_t level) {
  const Rect rect = place(lost, level);
  const float away = lost.middle() < state().top().middle() ? -1 : 1;
  Node& piece = world_.add<Drawing>([size = rect.size(), level](Painter& painter) {
    draw_layer(painter, Rect::around({}, size), level, art::face_shocked);
  });
  piece.position = rect.centre();
  piece.run(sequence(
      parallel(move_by({away * 90, 520}, 0.9F, ease::in), rotate_by(away * 2, 0.9F, ease::in)),
      call([&piece] { piece.remove(); })));
  particles_.burst(rect.at(away < 0 ? 1 : 0, 0.5F), crumbs);
}

/// The sky, where night falls as the cake rises. What is far away sinks slowly.
void View::draw(Painter& painter) const {
  const float climbed = -camera_.y;
  const float night = saturate(climbed / (40 * thickness));
  const Rect sky = screen_.whole();
  painter.gradient(sky, rgb(0x150e45, night), rgb(0x6a3aa8, night));
  scatter(painter, sky, art::star, 24, climbed / 8,
          {.scale = {0.5F, 0.5F}, .tint = colour::white.faded(night)});
  scatter(painter, sky, art::cloud, 5, climbed / 3,
          {.tint = colour::white.faded(0.85F - (0.7F * night))});
}

void View::draw_cake(Painter& painter) const {
  const Rect table{-screen_.size.x, 58, 2 * screen_.size.x, 400};
  for (float y = table.y; y < table.bottom(); y += 80) {
    painter.tile(art::cloth, {table.x, y, table.width, 80});
  }
  painter.draw(art::stand, {{0, 46}});

  int32_t level = state().height - state().tower.size();
  for (const Layer& layer : state().tower) {
    Rect rect = place(layer, ++level);
    if (level == state().height) {
      rect = {rect.x - (5 * squash_), rect.y + (8 * squash_), rect.width + (10 * squash_),
              rect.height - (8 * squash_)};
    }
    const Picture& calm = level == state().height ? art::face_happy : art::face_asleep;
    draw_layer(painter, rect, level, state().missed ? art::face_shocked : calm);
  }
  if (state().missed) return;

  // Ticks and frames do not keep step, so the slider is drawn between its last two places.
  const float lag = static_cast<float>(state().speed) * (1 - blend());
  draw_layer(painter, place(state().slider, level + 1).moved({-lag, -hover}), level + 1,
             art::face_happy);
}

}  // namespace arcade::starter
