// Walking across a grid in a straight line.
#pragma once

#include "grid/cell.hpp"
#include "grid/grid.hpp"

namespace jumpboard {

/// The cells beyond `origin` in one direction, at most `reach` of them.
struct Ray {
    Cell origin;
    Direction direction;
    int reach = 0;

    [[nodiscard]] constexpr Cell at(int distance) const { return origin + (direction * distance); }
};

/// Steps along the ray while it stays on the grid and `passes(cell, distance)` holds.
/// Returns how many cells were passed.
constexpr int walk(const Bounds& grid, const Ray& ray, auto&& passes) {
    Cell cell = ray.origin;
    for (int distance = 1; distance <= ray.reach; ++distance) {
        cell = cell + ray.direction;
        if (!grid.contains(cell) || !passes(cell, distance)) {
            return distance - 1;
        }
    }
    return ray.reach;
}

}  // namespace jumpboard
