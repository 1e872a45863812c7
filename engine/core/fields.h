#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace arcade {
namespace detail {

struct AnyField {
  template <class T>
  operator T() const;
};

template <class T, class... Fields>
consteval size_t count_fields() {
  if constexpr (requires { T{Fields{}..., AnyField{}}; }) {
    return count_fields<T, Fields..., AnyField>();
  } else {
    return sizeof...(Fields);
  }
}

}  // namespace detail

template <class T>
constexpr size_t field_count = detail::count_fields<std::remove_const_t<T>>();

/// Calls `visit` with all the fields of a plain struct, so that no hash or save can forget one.
/// A class with private state takes part through `static void fields(auto& self, auto&& visit)`.
template <class T>
constexpr void with_fields(T& value, auto&& visit) {
  constexpr size_t count = field_count<T>;
  static_assert(count <= 32, "Group some fields into a struct of their own");
  // C++20 can bind a struct's fields only to a list of the right length.
#define ARCADE_VISIT(n, ...)     \
  if constexpr (count == (n)) {  \
    auto& [__VA_ARGS__] = value; \
    visit(__VA_ARGS__);          \
  }
  ARCADE_VISIT(1, a)
  ARCADE_VISIT(2, a, b)
  ARCADE_VISIT(3, a, b, c)
  ARCADE_VISIT(4, a, b, c, d)
  ARCADE_VISIT(5, a, b, c, d, e)
  ARCADE_VISIT(6, a, b, c, d, e, f)
  ARCADE_VISIT(7, a, b, c, d, e, f, g)
  ARCADE_VISIT(8, a, b, c, d, e, f, g, h)
  ARCADE_VISIT(9, a, b, c, d, e, f, g, h, i)
  ARCADE_VISIT(10, a, b, c, d, e, f, g, h, i, j)
  ARCADE_VISIT(11, a, b, c, d, e, f, g, h, i, j, k)
  ARCADE_VISIT(12, a, b, c, d, e, f, g, h, i, j, k, l)
  ARCADE_VISIT(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  ARCADE_VISIT(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  ARCADE_VISIT(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  ARCADE_VISIT(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
  ARCADE_VISIT(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
  ARCADE_VISIT(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
  ARCADE_VISIT(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
  ARCADE_VISIT(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
  ARCADE_VISIT(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
  ARCADE_VISIT(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
  ARCADE_VISIT(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
  ARCADE_VISIT(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
  ARCADE_VISIT(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
  ARCADE_VISIT(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
  ARCADE_VISIT(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A)
  ARCADE_VISIT(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
               B)
  ARCADE_VISIT(29, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
               B, C)
  ARCADE_VISIT(30, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
               B, C, D)
  ARCADE_VISIT(31, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
               B, C, D, E)
  ARCADE_VISIT(32, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
               B, C, D, E, F)
#undef ARCADE_VISIT
}

/// Walks a value in declaration order, and hands each integer to `archive.number` and each
/// list of varying length to `archive.length`.
template <class T>
constexpr void walk(T& value, auto& archive) {
  const auto each = [&](auto&... fields) { (walk(fields, archive), ...); };
  if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    archive.number(value);
  } else if constexpr (requires { T::fields(value, each); }) {
    T::fields(value, each);
  } else if constexpr (requires { value.begin(); }) {
    if constexpr (requires(std::remove_const_t<T>& list) { list.clear(); }) archive.length(value);
    for (auto& item : value) walk(item, archive);
  } else {
    static_assert(std::is_aggregate_v<T>, "State holds integers, enums, lists and structs of them");
    with_fields(value, each);
  }
}

}  // namespace arcade
