#pragma once

#include "engine/core/callback.h"
#include "engine/physics/disc_world.h"
#include "engine/render/painter.h"

namespace arcade {

/// Outlines a world's bodies over the picture: walls in red, discs in green, and sleeping discs in
/// blue with a dot. A line shows how far each disc would go in ten ticks. `project` takes a place
/// in the world to the painter's units, and need not be linear.
void draw_bodies(Painter& painter, const DiscWorld& world, Callback<Vec(Vec)> project);

}  // namespace arcade
