// The disc solver's public interface as a WebAssembly module. Lengths are in coin diameters.

#include <optional>

#include "engine/physics/disc_world.h"

namespace {

using namespace arcade;

/// In units, as in Coin Pusher.
constexpr int diameter = 40;

std::optional<DiscWorld> world;
std::vector<Point> outline;

Fixed to_units(double x) { return {static_cast<int32_t>(x * diameter * Fixed::one)}; }
double to_diameters(Fixed x) { return static_cast<double>(x.raw) / Fixed::one / diameter; }

}  // namespace

[[clang::export_name("start")]] void start(int capacity, double damping) {
  world.emplace(capacity, DiscTuning{.damping = {static_cast<int32_t>(damping * Fixed::one)}});
}

[[clang::export_name("corner")]] void corner(double x, double y) {
  outline.push_back({to_units(x), to_units(y)});
}

/// Makes a wall of the corners given since the last one.
[[clang::export_name("wall")]] void wall(bool moves) {
  if (moves) {
    world->add_mover(outline);
  } else {
    world->add_wall(outline);
  }
  outline.clear();
}

[[clang::export_name("add")]] void add(int id, double x, double y) {
  world->add({.at = {to_units(x), to_units(y)}, .radius = Fixed::of(diameter / 2), .tag = id});
}

[[clang::export_name("remove")]] void remove_coin(int id) {
  world->remove_if([&](const Disc& disc) { return disc.tag == id; });
}

[[clang::export_name("step")]] void step(double push) {
  world->move(0, {{}, to_units(push)});
  world->step();
}

[[clang::export_name("count")]] int count() { return std::ssize(world->discs()); }
[[clang::export_name("id")]] int id_of(int i) { return world->discs()[i].tag; }
[[clang::export_name("x")]] double x_of(int i) { return to_diameters(world->discs()[i].at.x); }
[[clang::export_name("y")]] double y_of(int i) { return to_diameters(world->discs()[i].at.y); }
