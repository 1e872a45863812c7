#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/core/fields.h"

namespace arcade {

/// Any game's action as its bare numbers, which is how replays, the shell and the server hold it.
using Input = std::array<int32_t, 6>;

namespace detail {

struct InputWriter {
  Input input{};
  int count = 0;

  constexpr void number(auto field) { input[count++] = static_cast<int32_t>(field); }
};

struct InputReader {
  const Input& input;
  int count = 0;

  template <class T>
  constexpr void number(T& field) {
    field = static_cast<T>(input[count++]);
  }
};

constexpr InputWriter write_input(const auto& action) {
  InputWriter writer;
  walk(action, writer);
  return writer;
}

}  // namespace detail

template <class Action>
constexpr int input_width = detail::write_input(Action{}).count;

constexpr Input to_input(const auto& action) { return detail::write_input(action).input; }

/// Gives nothing if a number does not fit its field.
template <class Action>
constexpr std::optional<Action> to_action(const Input& input) {
  Action action{};
  detail::InputReader reader{input};
  walk(action, reader);
  if (to_input(action) != input) return std::nullopt;
  return action;
}

}  // namespace arcade
