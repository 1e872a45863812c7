#include "engine/scene/bus.h"

#include "engine/scene/node.h"

namespace arcade {

void Bus::forget(const Node& owner) {
  for (Subscription& subscription : subscriptions_) {
    if (subscription.owner == &owner) subscription.owner = nullptr;
  }
}

void Bus::deliver(const char* type, int ticket, const void* event) {
  ++deliveries_;
  // NOLINTNEXTLINE(modernize-loop-convert): a handler may add more, which wait for the next event.
  for (size_t index = 0, count = subscriptions_.size(); index < count; ++index) {
    Subscription& heard = subscriptions_[index];
    if (heard.topic != type || heard.ticket != ticket || !heard.owner || heard.owner->removed()) {
      continue;
    }
    if (ticket != 0) heard.owner = nullptr;
    heard.handler(event);
  }
  if (--deliveries_ == 0) {
    std::erase_if(subscriptions_, [](const Subscription& ended) { return !ended.owner; });
  }
}

}  // namespace arcade
