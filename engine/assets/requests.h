#pragma once

#include <optional>
#include <string_view>

#include "engine/core/json_reader.h"
#include "engine/host/host.h"
#include "engine/scene/stage.h"

// Work that the host does in its own time. No answer comes to a node that has been removed.

namespace arcade {

struct Reply {
  int status = 0;  ///< Of HTTP, or 0 if there was no answer.
  std::string_view body;

  bool ok() const { return status / 100 == 2; }
  /// Whether the same request may yet succeed.
  bool temporary() const {
    return status == 0 || status == 401 || status == 408 || status == 429 || status >= 500;
  }
  Json json() const { return Json(body); }
};

/// `on_reply` takes a `const Reply&`.
void request(Node& owner, host::Verb verb, std::string_view target, std::string_view body,
             auto on_reply) {
  Bus& bus = owner.stage().bus;
  const int ticket = bus.new_ticket();
  bus.subscribe<Reply>(owner, on_reply, ticket);
  host::call(ticket, verb, target.data(), target.size(), body.data(), body.size());
}

/// Loads a PNG or JPEG, by URL or from the game's `files/`, at two pixels a unit.
/// `on_load` takes a `std::optional<Picture>`, which is empty if every try failed.
void load_picture(Node& owner, std::string_view url, auto on_load) {
  request(owner, host::Verb::image, url, {}, [on_load](const Reply& reply) {
    const auto number = [&](std::string_view key) { return reply.json()[key].integer(); };
    const Picture picture{.size = to_vec(Vec2<int64_t>{number("width"), number("height")}) / 2,
                          .texture = static_cast<uint8_t>(number("texture"))};
    on_load(reply.ok() ? std::optional(picture) : std::nullopt);
  });
}

/// A sound from a file.
struct Recording {
  int slot = 0;

  void play(const Stage& stage, float volume = 1) const {
    if (stage.speaker.on) host::play_sound(slot, volume, 1);
  }
};

/// Loads an MP3 in the same way. `on_load` takes a `std::optional<Recording>`.
void load_recording(Node& owner, std::string_view url, auto on_load) {
  request(owner, host::Verb::sound, url, {}, [on_load](const Reply& reply) {
    const Recording recording{static_cast<int>(reply.json()["slot"].integer())};
    on_load(reply.ok() ? std::optional(recording) : std::nullopt);
  });
}

}  // namespace arcade
