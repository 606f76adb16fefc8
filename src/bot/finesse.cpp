#include "wallkick/bot/finesse.hpp"

#include "wallkick/engine/moves.hpp"

namespace wallkick {
namespace {

constexpr Board open_board;

struct Route {
    Piece piece;
    std::vector<Action> keys;
};

Piece slid(Piece piece, int direction, int columns) {
    while (columns-- > 0)
        piece = shift(open_board, piece, direction).value_or(piece);
    return piece;
}

// Nothing for an action that finesse does not count.
std::optional<Piece> after(Piece piece, Action action) {
    switch (action) {
    case Action::Left:
    case Action::PressLeft: return slid(piece, -1, 1);
    case Action::Right:
    case Action::PressRight: return slid(piece, 1, 1);
    case Action::WallLeft: return slid(piece, -1, board_width);
    case Action::WallRight: return slid(piece, 1, board_width);
    case Action::Clockwise: return rotate(open_board, piece, Turn::Clockwise).value_or(Rotation{piece}).piece;
    case Action::Anticlockwise: return rotate(open_board, piece, Turn::Anticlockwise).value_or(Rotation{piece}).piece;
    case Action::HalfTurn: return rotate(open_board, piece, Turn::Half).value_or(Rotation{piece}).piece;
    default: return std::nullopt;
    }
}

Piece on_the_floor(Piece piece) {
    return moved(piece, 0, -bottom_of(piece));
}

// Breadth first. On an open board every column can be reached in every facing.
std::vector<Action> shortest_route(Piece landed) {
    std::vector<Route> routes{{spawn_position(landed.shape), {}}};
    for (std::size_t next = 0;; ++next) {
        if (covers_same_cells(on_the_floor(routes.at(next).piece), on_the_floor(landed)))
            return routes[next].keys;
        for (const Action key : {Action::Left, Action::Right, Action::WallLeft, Action::WallRight, Action::Clockwise,
                                 Action::Anticlockwise}) {
            Route route{*after(routes[next].piece, key), routes[next].keys};
            route.keys.push_back(key);
            if (std::ranges::find(routes, route.piece, &Route::piece) == routes.end())
                routes.push_back(std::move(route));
        }
    }
}

} // namespace

std::span<const Action> finesse_keys(Piece landed) {
    // By shape, facing and leftmost column. Opening a long game asks for each of its pieces.
    static std::array<std::array<std::array<std::optional<std::vector<Action>>, board_width>, 4>, all_shapes.size()>
        known;
    auto& keys = known[index_of(landed.shape)][index_of(landed.facing)][corner_of(cells_of(landed)).x];
    if (!keys)
        keys = shortest_route(landed);
    return *keys;
}

int finesse_cost(Shape shape, std::span<const Action> actions) {
    Piece piece = spawn_position(shape);
    int cost = 0;
    int run = 0;
    for (std::size_t i = 0; i < actions.size(); ++i) {
        const Action action = actions[i];
        const auto next = after(piece, action);
        if (!next)
            continue;
        piece = *next;
        ++run;
        const bool tap = action == Action::Left || action == Action::Right;
        if (tap && i + 1 < actions.size() && actions[i + 1] == action)
            continue;
        cost += tap && after(piece, action) == piece ? 1 : run;
        run = 0;
    }
    return cost;
}

} // namespace wallkick
