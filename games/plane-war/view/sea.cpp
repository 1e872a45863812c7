#include "view/sea.h"

#include "art.h"

namespace arcade::plane_war {
namespace {

/// An endless scattering: at most one thing in each square of a grid that slides down.
struct Layer {
  std::span<const Picture> pictures;
  float spacing;
  float speed;
  float zoom;
  float opacity;
};

constexpr std::array<Layer, 3> layers{{
    {{&art::ripple, 1}, 110, 34, 1.1F, 0.22F},
    {art::island, 400, 34, 1.7F, 0.82F},
    {{&art::cloud, 1}, 440, 90, 2.2F, 0.3F},
}};

}  // namespace

void draw_sea(Painter& painter, const Rect& screen, float zoom, float seconds) {
  Painter sea = painter.within({.scale = {zoom, zoom}});
  for (const Layer& layer : layers) {
    const float travelled = seconds * layer.speed / layer.spacing;
    const Vec squares = screen.size() / (zoom * layer.spacing);
    const int first_row = -static_cast<int>(travelled) - 2;
    for (int row = first_row; static_cast<float>(row) < squares.y - travelled + 0.5F; ++row) {
      for (int column = 0; static_cast<float>(column) < squares.x; ++column) {
        Rng square{hash_of(row, column, static_cast<int>(layer.spacing))};
        if (square.below(4) == 0) continue;
        const Picture& picture = layer.pictures[square.below(layer.pictures.size())];
        const Vec within{square.real(0.2F, 0.8F), square.real(0.2F, 0.8F) + travelled};
        const float size = layer.zoom * square.real(0.75F, 1);
        sea.draw(picture, {(to_vec(Cell{column, row}) + within) * layer.spacing,
                           {square.below(2) == 0 ? size : -size, size},
                           0,
                           colour::white.faded(layer.opacity)});
      }
    }
  }
}

}  // namespace arcade::plane_war
