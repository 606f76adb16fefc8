#include "views.hpp"

#include <bit>
#include <cstring>
#include <new>

namespace wallkick::capi {
namespace {

static_assert(WALLKICK_WIDTH == board_width && WALLKICK_HEIGHT == board_height);
static_assert(WALLKICK_MOST_PREVIEWS == most_previews);
static_assert(WALLKICK_Z == index_of(Shape::Z) && WALLKICK_GARBAGE == index_of(Mino::Garbage));
static_assert(WALLKICK_FULL_SPIN == index_of(Spin::Full) && WALLKICK_RESIGNED == index_of(Outcome::Resigned));
static_assert(sizeof(wallkick_board) == sizeof(Board));
static_assert(alignof(wallkick_board) == alignof(Board));
// Programs are compiled against these sizes.
static_assert(sizeof(wallkick_placement) == 14 && sizeof(wallkick_event) == 40 && sizeof(wallkick_state) == 144);

template <class Value>
std::int8_t small(Value value) {
    return static_cast<std::int8_t>(value);
}

// The offsets of a piece's cells as four digits in base 256, so that one addition moves them all.
struct PackedCells {
    std::uint32_t x = 0;
    std::uint32_t y = 0;
};

constexpr auto packed_cells = [] {
    std::array<std::array<PackedCells, 4>, all_shapes.size()> table{};
    for (const Shape shape : all_shapes)
        for (const Facing facing : all_facings) {
            PackedCells& packed = table[index_of(shape)][index_of(facing)];
            for (const Point cell : offsets_of(shape, facing))
                packed = {packed.x * 256 + cell.x, packed.y * 256 + cell.y};
        }
    return table;
}();

void write_piece(Piece piece, wallkick_piece& view) {
    constexpr std::uint32_t each_digit = 0x01010101;
    const PackedCells offsets = packed_cells[index_of(piece.shape)][index_of(piece.facing)];
    const PackedCells cells{offsets.x + each_digit * piece.x, offsets.y + each_digit * piece.y};
    view.shape = small(piece.shape);
    view.facing = small(piece.facing);
    std::memcpy(view.x, &cells.x, sizeof view.x);
    std::memcpy(view.y, &cells.y, sizeof view.y);
}

void write_clear(Streak streak, int lines, bool perfect, wallkick_placement& view) {
    view.lines = small(lines);
    view.attack = small(attack_for(judge(streak, lines, static_cast<Spin>(view.spin), perfect)));
}

} // namespace

wallkick_event no_event() {
    wallkick_event event{};
    event.piece.shape = WALLKICK_NONE;
    return event;
}

wallkick_event view_of(const Lock& lock) {
    wallkick_event event{};
    event.cleared_rows = lock.cleared_rows;
    event.time = lock.tick;
    event.points = lock.points;
    event.sent = lock.sent;
    event.combo = lock.clear.combo;
    write_piece(lock.piece, event.piece);
    event.spin = small(lock.clear.spin);
    event.lines = small(lock.clear.lines);
    event.back_to_back = small(lock.clear.back_to_back);
    event.perfect_clear = small(lock.clear.perfect);
    return event;
}

wallkick_state view_of(const Game& game) {
    wallkick_state state{};
    state.score = game.stats().score;
    state.time = game.now();
    state.deadline = game.next_deadline();
    state.level = game.stats().level;
    state.pieces = game.stats().pieces;
    state.lines = game.stats().lines;
    state.attack = game.stats().attack;
    state.incoming = game.incoming();
    state.combo = game.streak().combo;
    std::copy(game.board().rows.begin(), game.board().rows.end(), state.board.rows);
    state.piece.shape = WALLKICK_NONE;
    if (game.piece())
        write_piece(*game.piece(), state.piece);
    for (int ahead = 0; ahead < most_previews; ++ahead)
        state.queue[ahead] = ahead < game.rules().previews ? small(game.preview(ahead)) : small(WALLKICK_NONE);
    state.held = game.held() ? small(*game.held()) : small(WALLKICK_NONE);
    state.can_hold = small(game.can_hold());
    state.back_to_back = small(game.streak().back_to_back);
    state.outcome = small(game.outcome());
    return state;
}

void write_cells(const Matrix& matrix, std::int8_t* cells) {
    for (int y = 0; y < board_height; ++y)
        for (int x = 0; x < board_width; ++x) {
            const Mino mino = matrix.at({x, y});
            *cells++ = mino == Mino::Empty ? small(WALLKICK_NONE) : small(mino);
        }
}

void write_choices(const Game& game, Choices choices, wallkick_placement* placements, wallkick_board* boards) {
    // All are copied first, since a lock stalls on a board that has only just been written.
    const Board before = game.board();
    for (std::size_t nth = 0; boards != nullptr && nth < choices.placements.size(); ++nth)
        new (&boards[nth]) Board(before);
    Board unwanted;
    for (std::size_t nth = 0; nth < choices.placements.size(); ++nth) {
        const Placement& placement = choices.placements[nth];
        Board& after = boards != nullptr ? *std::launder(reinterpret_cast<Board*>(&boards[nth])) : unwanted = before;
        const RowSet cleared = lock(after, placement.piece);
        if (placements == nullptr)
            continue;
        wallkick_placement& view = placements[nth];
        write_piece(placement.piece, view.piece);
        view.spin = small(placement.spin);
        view.hold = small(nth >= choices.first_hold);
        view.lines = view.attack = 0;
        if (cleared != 0)
            write_clear(game.streak(), std::popcount(cleared), after == Board{}, view);
    }
}

} // namespace wallkick::capi
