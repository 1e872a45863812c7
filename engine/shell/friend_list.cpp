#include "engine/shell/friend_list.h"

#include "engine/app/app.h"
#include "engine/shell/cartridge.h"

namespace arcade {

FriendList::FriendList(Parent parent, Vec list_size, const Mode& mode, bool group)
    : Scroller(parent) {
  name = "friend list";
  size = list_size;
  set_scroll(overhang() / 2);
  told_scroll_ = scroll();
  const Vec pixels = size * stage().screen().pixels_per_unit;
  JsonWriter out;
  out.field("game", cartridge().info().id).field("mode", mode.name).field("group", group);
  out.field("lowest", mode.best == Best::lowest).field("time", mode.unit == Unit::milliseconds);
  out.field("width", static_cast<int>(pixels.x)).field("height", static_cast<int>(pixels.y));
  App::notify("friends", out.field("chinese", stage().language == Language::zh));
  // Nothing says when the other side has drawn.
  run(repeat(sequence(delay(0.2F), call([this] { refresh(); }))));
}

bool FriendList::update(float seconds) {
  const bool flung = Scroller::update(seconds);
  const auto pixels =
      static_cast<int>((scroll() - told_scroll_) * stage().screen().pixels_per_unit);
  if (pixels != 0) {
    told_scroll_ = scroll();
    App::notify("scroll", JsonWriter().field("pixels", pixels));
    refresh();
  }
  return flung;
}

void FriendList::refresh() {
  if (std::exchange(loading_, true)) return;
  load_picture(*this, "shared:", [this](std::optional<Picture> picture) {
    picture_ = picture;
    loading_ = false;
    stage().repaint_all();
  });
}

void FriendList::draw(Painter& painter) const {
  if (picture_) painter.stretch(*picture_, box());
}

}  // namespace arcade
