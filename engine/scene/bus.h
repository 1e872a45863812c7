#pragma once

#include <vector>

#include "engine/core/callback.h"

namespace arcade {

class Node;

/// Carries events of any type to the nodes that asked for them. A subscription dies with its node.
class Bus {
 public:
  /// With a `ticket`, it hears only the event published with that ticket, once.
  template <class Event>
  void subscribe(Node& owner, auto handler, int ticket = 0) {
    subscriptions_.push_back({&owner, &topic<Event>, ticket, [handler](const void* event) {
                                handler(*static_cast<const Event*>(event));
                              }});
  }

  template <class Event>
  void publish(const Event& event, int ticket = 0) {
    deliver(&topic<Event>, ticket, &event);
  }

  int new_ticket() { return ++tickets_; }
  void forget(const Node& owner);

 private:
  /// Its address stands for the type.
  template <class Event>
  static constexpr char topic = 0;

  struct Subscription {
    Node* owner;  // Null once it has ended.
    const char* topic;
    int ticket;
    Callback<void(const void*)> handler;
  };

  void deliver(const char* type, int ticket, const void* event);

  std::vector<Subscription> subscriptions_;
  int tickets_ = 0;
  int deliveries_ = 0;
};

}  // namespace arcade
