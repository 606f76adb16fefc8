// The vocabulary of the rules. x runs from 0 at the left, y from 0 at the bottom.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace wallkick {

constexpr int board_width = 10;
constexpr int board_height = 40;
constexpr int visible_height = 20;

// Milliseconds of play.
using Tick = std::int32_t;
constexpr Tick never = std::numeric_limits<Tick>::max();

enum class Shape : std::uint8_t { I, O, T, J, L, S, Z };
inline constexpr std::array all_shapes{Shape::I, Shape::O, Shape::T, Shape::J, Shape::L, Shape::S, Shape::Z};

// What a cell holds. The first seven match Shape.
enum class Mino : std::uint8_t { I, O, T, J, L, S, Z, Garbage, Empty };

enum class Facing : std::uint8_t { North, East, South, West };
inline constexpr std::array all_facings{Facing::North, Facing::East, Facing::South, Facing::West};

// The value is the number of clockwise quarter turns.
enum class Turn : std::uint8_t { Clockwise = 1, Half = 2, Anticlockwise = 3 };

enum class Spin : std::uint8_t { None, Mini, Full };

struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
};

// (x, y) is the centre of a 3x3 box. For I and O it is the cell that spawns at (4, 20), and it does not turn.
struct Piece {
    Shape shape = Shape::I;
    Facing facing = Facing::North;
    std::int8_t x = 0;
    std::int8_t y = 0;
    bool operator==(const Piece&) const = default;
};

// A piece at rest, and the spin that it earns if it locks there.
struct Placement {
    Piece piece;
    Spin spin = Spin::None;
    bool operator==(const Placement&) const = default;
};

template <class Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

constexpr Mino mino_of(Shape shape) {
    return static_cast<Mino>(shape);
}

constexpr Facing turned(Facing facing, Turn turn) {
    return static_cast<Facing>((index_of(facing) + index_of(turn)) % 4);
}

} // namespace wallkick
