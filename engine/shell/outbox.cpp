#include "engine/shell/outbox.h"

#include "engine/app/app.h"
#include "engine/shell/saves.h"

namespace arcade {

Outbox::Outbox(Parent parent) : Node(parent) {
  stage().bus.subscribe<Focus>(*this, [this](Focus focus) {
    if (focus.gained) flush();
  });
  flush();
}

void Outbox::add(std::string_view run, ByteSpan replay) {
  rewrite(run, to_hex(replay));
  flush();
}

void Outbox::rewrite(std::string_view run, std::string_view replay) {
  const std::string before = unstored_.empty() ? load_saved("outbox") : unstored_;
  JsonWriter out;
  out.key("runs").open('[');
  if (!replay.empty()) out.open('{').field("run", run).field("replay", replay).close('}');
  for (const Json entry : Json(before)["runs"]) {
    if (entry["run"].text() != run) out.raw(entry.source());
  }
  unstored_ = out.close(']').finish();
  if (store_saved("outbox", {}, unstored_)) unstored_.clear();
}

void Outbox::flush() {
  const std::string list = unstored_.empty() ? load_saved("outbox") : unstored_;
  const Json first = *Json(list)["runs"].begin();
  if (!first || !sending_.empty()) return;
  stop();
  sending_ = first["run"].text();
  request(*this, host::Verb::put, str("/runs/", sending_, "/replay"),
          as_text(from_hex(first["replay"].text()).value_or(Bytes{})),
          [this](const Reply& reply) { receive(reply); });
}

void Outbox::receive(const Reply& reply) {
  const std::string run = std::exchange(sending_, {});
  Verdict verdict{run, reply.ok() ? Verdict::Kind::verified : Verdict::Kind::refused,
                  static_cast<int32_t>(reply.json()["rank"].integer())};
  if (reply.temporary()) {
    verdict.kind = Verdict::Kind::delayed;
    after(retry_seconds_, [this] { flush(); });
    retry_seconds_ = std::min(retry_seconds_ * 2, 60.F);
  } else {
    retry_seconds_ = 2;
    rewrite(run, {});
    flush();
  }
  stage().bus.publish(verdict);
}

}  // namespace arcade
