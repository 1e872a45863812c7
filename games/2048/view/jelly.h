#pragma once

#include "engine/render/painter.h"
#include "rules/board.h"

namespace arcade::game_2048 {

enum class Mood : uint8_t { calm, glad, worried, dizzy };

Colour colour_of(Rank rank);
/// A tile with its number and face, 76 units square about the painter's origin.
void draw_jelly(Painter painter, Rank rank, Mood mood);

}  // namespace arcade::game_2048
