// How a game starts. With its inputs, this decides the whole game.
#pragma once

#include "wallkick/engine/board.hpp"
#include "wallkick/engine/rules.hpp"

#include <optional>
#include <vector>

namespace wallkick {

constexpr std::size_t longest_queue = 128;

struct Setup {
    Rules rules{};
    std::uint64_t seed = 0;
    Matrix matrix{};            // its full rows vanish at the start
    std::vector<Shape> queue{}; // dealt before the randomizer's pieces; at most longest_queue
    std::optional<Shape> hold{};
    bool operator==(const Setup&) const = default;
};

} // namespace wallkick
