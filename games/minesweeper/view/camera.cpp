#include "view/camera.h"

namespace arcade::minesweeper {
namespace {

constexpr float least_tap_pitch = 18;
constexpr float thumb_pitch = 34;
constexpr float max_pitch = 52;

}  // namespace

void Camera::set_area(const Rect& area) {
  const bool was_zoomed = area_.width > 0 && zoomed();
  area_ = area;
  finger_scale_ = std::max(1.F, 1 / stage().screen().css_pixels_per_unit);
  on_side_ = cells_.x > cells_.y && area.height > area.width;
  now_ = goal_ = within_bounds({goal_.focus, was_zoomed ? goal_.pitch : 0});
}

Rect Camera::board() const {
  const Vec corner = area_.centre() - (now_.focus * now_.pitch);
  return {corner.x, corner.y, extent().x * now_.pitch, extent().y * now_.pitch};
}

Rect Camera::window() const {
  const Vec whole = extent() * now_.pitch;
  return Rect::around(area_.centre(),
                      {std::min(whole.x, area_.width), std::min(whole.y, area_.height)});
}

Vec Camera::centre_of(Cell cell) const {
  return area_.centre() + ((to_vec(turned(cell)) + Vec{0.5F, 0.5F} - now_.focus) * now_.pitch);
}

Cell Camera::cell_at(Vec point) const {
  if (!window().contains(point)) return {-1, -1};
  const Vec at = under(point);
  return turned({static_cast<int>(at.x), static_cast<int>(at.y)});
}

bool Camera::worth_zooming() const { return whole_pitch() < 0.85F * thumb_pitch * finger_scale_; }

bool Camera::tappable() const { return now_.pitch >= least_tap_pitch * finger_scale_; }

void Camera::drag(Vec by, float zoom, Vec about) {
  const float pitch = within_bounds({{}, now_.pitch * zoom}).pitch;
  now_ = goal_ = within_bounds({under(about) - ((about + by - area_.centre()) / pitch), pitch});
}

void Camera::close_in(Vec point) { glide({under(point), thumb_pitch * finger_scale_}); }

void Camera::keep_in_sight(Cell cell) {
  const Vec at = to_vec(turned(cell)) + Vec{0.5F, 0.5F};
  const Vec reach = area_.inset(1.5F * goal_.pitch).size() / (2 * goal_.pitch);
  glide({{std::clamp(goal_.focus.x, at.x - reach.x, at.x + reach.x),
          std::clamp(goal_.focus.y, at.y - reach.y, at.y + reach.y)},
         goal_.pitch});
}

bool Camera::update(float seconds) {
  const bool near = way_to_go() < 0.02F;
  const float share = saturate(11 * seconds);
  now_ = near ? goal_
              : within_bounds(
                    {lerp(now_.focus, goal_.focus, share), lerp(now_.pitch, goal_.pitch, share)});
  return !near;
}

float Camera::way_to_go() const {
  return length(goal_.focus - now_.focus) + (std::abs(goal_.pitch - now_.pitch) / 4);
}

float Camera::whole_pitch() const { return std::min(area_.fit(extent()), max_pitch); }

Camera::Shot Camera::within_bounds(Shot shot) const {
  const float pitch = std::clamp(shot.pitch, whole_pitch(), max_pitch * finger_scale_);
  const auto held = [pitch](float focus, float cells, float room) {
    const float margin = std::min(room / pitch, cells) / 2;
    return std::clamp(focus, margin, cells - margin);
  };
  return {
      {held(shot.focus.x, extent().x, area_.width), held(shot.focus.y, extent().y, area_.height)},
      pitch};
}

void Camera::glide(const Shot& goal) {
  goal_ = within_bounds(goal);
  wake();
}

}  // namespace arcade::minesweeper
