#include "wallkick/bot/routes.hpp"

namespace wallkick {
namespace {

// Of equally short routes the one with the earlier keys wins, so a piece turns, then moves, then drops.
constexpr std::array keys{Action::Clockwise, Action::Anticlockwise, Action::HalfTurn, Action::Left,
                          Action::Right,     Action::Floor,         Action::Down};

// How far a piece's (x, y) can be outside the board.
constexpr int margin = 2;

// A set of placements of one shape.
class PlacementSet {
public:
    // False if it was there already.
    bool insert(Placement placement) {
        const Piece piece = placement.piece;
        std::uint16_t& row = rows_[index_of(placement.spin)][index_of(piece.facing)][piece.y + margin];
        const unsigned bit = 1U << (piece.x + margin);
        const bool is_new = (row & bit) == 0;
        row |= bit;
        return is_new;
    }

private:
    std::array<std::array<std::array<std::uint16_t, board_height + 2 * margin>, 4>, 3> rows_{};
};

struct Route {
    Placement end;
    Action first_key = Action::HardDrop;
};

Placement lowered(const Board& board, Placement state, int rows) {
    for (; rows > 0 && !resting(board, state.piece); --rows)
        state = {moved(state.piece, 0, -1)};
    return state;
}

// Where a key leaves the piece; where it was, if the key does nothing.
Placement after_key(const Game& game, Placement from, Action key) {
    const Board& board = game.board();
    const auto slide = [&](int dx) {
        const auto piece = shift(board, from.piece, dx);
        return piece ? Placement{*piece} : from;
    };
    const auto turn = [&](Turn way) {
        const auto rotation = rotate(board, from.piece, way, game.rules().kicks);
        return rotation ? Placement{rotation->piece, game.rules().spins ? rotation->spin : Spin::None} : from;
    };
    switch (key) {
    case Action::Left: return slide(-1);
    case Action::Right: return slide(1);
    case Action::Clockwise: return turn(Turn::Clockwise);
    case Action::Anticlockwise: return turn(Turn::Anticlockwise);
    case Action::HalfTurn: return turn(Turn::Half);
    case Action::Floor: return lowered(board, from, board_height);
    // All rows of the open air are alike, so they are passed as one.
    default: return lowered(board, from, std::max(1, from.piece.y - board.height() - margin));
    }
}

// To each place where the piece can lock, shortest first.
std::vector<Route> routes_from(const Game& game, Placement start, int fall) {
    std::vector<Route> frontier{{start}};
    std::vector<Route> routes;
    PlacementSet visited;
    PlacementSet landed;
    visited.insert(start);
    for (std::size_t i = 0; i < frontier.size(); ++i) {
        const Route route = frontier[i];
        if (const Placement landing = after_key(game, route.end, Action::Floor); landed.insert(landing))
            routes.push_back({landing, route.first_key});
        for (const Action key : keys) {
            const Placement next = after_key(game, route.end, key);
            if (next == route.end)
                continue;
            if (const Placement fallen = lowered(game.board(), next, fall); visited.insert(fallen))
                frontier.push_back({fallen, i == 0 ? key : route.first_key});
        }
    }
    return routes;
}

// The live piece, with the spin that its last move has earned.
Placement live_state(const Game& game) {
    Game trial = game;
    trial.apply(Action::HardDrop);
    return {*game.piece(), trial.stats().pieces > game.stats().pieces ? trial.last_lock().clear.spin : Spin::None};
}

} // namespace

bool same_outcome(Placement a, Placement b) {
    return a.piece.shape == b.piece.shape && a.spin == b.spin && covers_same_cells(a.piece, b.piece);
}

std::vector<Move> moves_in_reach(const Game& game, int fall) {
    std::vector<Move> moves;
    for (const Route& route : routes_from(game, live_state(game), fall))
        moves.push_back({route.end, false});
    const auto other = situation_of(game).after_hold();
    if (!other || other == game.piece()->shape)
        return moves;
    if (const auto piece = spawn(game.board(), *other))
        for (const Route& route : routes_from(game, lowered(game.board(), {*piece}, fall), fall))
            moves.push_back({route.end, true});
    return moves;
}

std::optional<Action> next_key(const Game& game, Placement goal, int fall) {
    if (goal.piece.shape != game.piece()->shape)
        return game.can_hold() ? std::optional(Action::Hold) : std::nullopt;
    for (const Route& route : routes_from(game, live_state(game), fall))
        if (same_outcome(route.end, goal))
            return route.first_key;
    return std::nullopt;
}

} // namespace wallkick
