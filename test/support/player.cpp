#include "support/player.hpp"

#include "wallkick/bot/finesse.hpp"
#include "wallkick/engine/notation.hpp"

#include <bit>

namespace wallkick::test {
namespace {

int untidiness(Board board, Piece piece) {
    lock(board, piece);
    int cost = 3 * bottom_of(piece);
    unsigned covered = 0;
    for (int y = board.height() - 1; y >= 0; --y) {
        const unsigned walled = board.rows[y] << 1U | 0x801U;
        cost +=
            14 * std::popcount(covered & ~unsigned{board.rows[y]}) + 2 * std::popcount((walled ^ walled >> 1) & 0x7ff);
        covered |= board.rows[y];
    }
    return cost;
}

} // namespace

std::vector<Action> plan_piece(const Game& game) {
    Piece best = *game.piece();
    int least = std::numeric_limits<int>::max();
    for (const Facing facing : all_facings) {
        for (int x = -1; x < board_width; ++x) {
            const Piece above = moved({best.shape, facing}, x, visible_height);
            if (!fits(game.board(), above))
                continue;
            const Piece landed = drop(game.board(), above);
            if (const int cost = untidiness(game.board(), landed); cost < least) {
                least = cost;
                best = landed;
            }
        }
    }
    std::vector<Action> keys(finesse_keys(best).begin(), finesse_keys(best).end());
    keys.push_back(Action::HardDrop);
    return keys;
}

std::string as_typed(const std::vector<Action>& actions) {
    constexpr std::array keys{"\x1b[D", "\x1b[C", "\x1b[B", ",", ".", "/", "x", "z", "a", "c", " "};
    std::string bytes;
    for (const Action action : actions)
        bytes += keys.at(index_of(action));
    return bytes;
}

void play_until(Session& session, Tick end, Tick gap) {
    while (!session.finished() && session.game().now() < end) {
        if (!session.game().piece()) {
            session.advance_to(session.next_deadline());
            continue;
        }
        for (const Action action : plan_piece(session.game())) {
            session.advance_to(session.game().now() + gap);
            session.apply(action);
        }
    }
}

Input random_input(Random& random) {
    if (random.below(40) > 0)
        return {static_cast<Action>(random.below(static_cast<int>(Action::Resign)))};
    const auto action = static_cast<Action>(index_of(Action::SetDas) + random.below(5));
    const int value = action == Action::Garbage ? 1 + random.below(3) : random.below(3) * 20;
    return {action, static_cast<std::uint16_t>(value)};
}

std::string filled_cells(const Game& game) {
    std::string rows = format_rows(game.matrix());
    std::ranges::replace_if(
        rows, [](char c) { return shape_of(c).has_value(); }, '#');
    return rows;
}

} // namespace wallkick::test
