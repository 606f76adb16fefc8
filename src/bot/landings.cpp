// Compiles the search for each instruction set and height of stack, and chooses among them.
#include "landings.hpp"

#include "flood.hpp"
#include "wallkick/engine/moves.hpp"

namespace wallkick {
namespace {

// A piece on the stack has its anchor up to one row above the first empty one.
constexpr int highest_stack_in_16_rows = 14;
// A higher stack may keep an upright I from crossing the well after it spawns.
constexpr int highest_stack_under_open_sky = 17;

WALLKICK_BEGIN_INLINE

template <int Height>
bool stack_exceeds(const Board& board) {
    using Rows = Plane<Rows8, 8>;
    Rows above = Rows::load(&board.rows[board_height - 8]);
    unroll<(board_height - Height - 1) / 8>([&](auto nth) { above |= Rows::load(&board.rows[Height + 8 * nth]); });
    return above.any();
}

// The stack and all that it covers. A load moves rows more cheaply than a shuffle.
template <class Plane>
Plane shadow_of(const Row* rows) {
    constexpr int third = (highest_stack_under_open_sky + 2) / 3;
    Plane shadow{};
    unroll<third>([&](auto y) { shadow |= Plane::load(rows + y); });
    return shadow | shadow.template moved<0, -third>() | shadow.template moved<0, -2 * third>();
}

// The common case: a low stack, and the usual rules as constants.
template <class Vector, Shape Kind, FindLandings Otherwise>
void search_low(const Board& board, const MoveRules& rules, Landings& found) {
    using Low = Plane<Vector, 16>;
    if (stack_exceeds<highest_stack_in_16_rows>(board) || !rules.kicks || rules.half_turns)
        return Otherwise(board, rules, found);
    Flood<Low, Kind> flood(Low::load(board.rows.data()), {.spins = rules.spins});
    flood.start_from_sky(shadow_of<Low>(board.rows.data()));
    flood.run(found);
}

template <class Plane, Shape Kind>
void search_rows(const Board& board, const Row* rows, const MoveRules& rules, Landings& found) {
    Flood<Plane, Kind> flood(Plane::load(rows), rules);
    if (!stack_exceeds<highest_stack_under_open_sky>(board))
        flood.start_from_sky(shadow_of<Plane>(rows));
    else if (const std::optional<Piece> spawned = spawn(board, Kind))
        flood.start_from(*spawned);
    flood.run(found);
}

template <class Vector, Shape Kind, FindLandings Otherwise>
void search_high(const Board& board, const MoveRules& rules, Landings& found) {
    // Kicks take an anchor four rows above the stack at most.
    constexpr int highest_stack_in_32_rows = 26;
    if (stack_exceeds<highest_stack_in_32_rows>(board))
        return Otherwise(board, rules, found);
    search_rows<Plane<Vector, 32>, Kind>(board, board.rows.data(), rules, found);
}

template <Shape Kind>
void search_whole(const Board& board, const MoveRules& rules, Landings& found) {
    // With a ceiling, deep enough for the loads of the shadow.
    std::array<Row, Landings::most_rows + 8> rows;
    std::fill(std::copy(board.rows.begin(), board.rows.end(), rows.begin()), rows.end(), full_row);
    search_rows<Plane<Rows8, Landings::most_rows>, Kind>(board, rows.data(), rules, found);
}

WALLKICK_END_INLINE

// These give a search its instruction set. The portable one is SSE2, NEON, or whatever the compiler targets.
template <FindLandings Search>
[[gnu::flatten, gnu::noinline]] void portable(const Board& board, const MoveRules& rules, Landings& found) {
    Search(board, rules, found);
}

template <Shape Kind>
struct PortableSearch {
    static constexpr FindLandings whole = portable<search_whole<Kind>>;
    static constexpr FindLandings find = portable<search_low<Rows8, Kind, whole>>;
};

#ifdef __x86_64__
template <FindLandings Search>
[[gnu::flatten, gnu::noinline, gnu::target("avx2")]] void avx2(const Board& board, const MoveRules& rules,
                                                               Landings& found) {
    Search(board, rules, found);
}

template <Shape Kind>
struct Avx2Search {
    static constexpr FindLandings high = avx2<search_high<Rows16, Kind, PortableSearch<Kind>::whole>>;
    static constexpr FindLandings find = avx2<search_low<Rows16, Kind, high>>;
};

template <FindLandings Search>
[[gnu::flatten, gnu::noinline, gnu::target("avx512bw,avx512vl,avx512vpopcntdq")]] void
avx512(const Board& board, const MoveRules& rules, Landings& found) {
    Search(board, rules, found);
}

template <Shape Kind>
struct Avx512Search {
    static constexpr FindLandings high = avx512<search_high<Rows32, Kind, PortableSearch<Kind>::whole>>;
    static constexpr FindLandings find = avx512<search_low<Rows16, Kind, high>>;
};

bool has_avx512() {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512vpopcntdq");
}
#endif

template <template <Shape> class Search>
constexpr Generator generator_of(const char* instruction_set) {
    Generator generator{instruction_set, {}};
    unroll<all_shapes.size()>([&](auto nth) { generator.by_shape[nth] = Search<all_shapes[nth]>::find; });
    return generator;
}

constexpr std::array all_generators{
#ifdef __x86_64__
    generator_of<Avx512Search>("AVX-512"),
    generator_of<Avx2Search>("AVX2"),
#endif
    generator_of<PortableSearch>("portable"),
};

} // namespace

std::span<const Generator> generators() {
#ifdef __x86_64__
    if (!has_avx512())
        return std::span(all_generators).last(__builtin_cpu_supports("avx2") ? 2 : 1);
#endif
    return all_generators;
}

} // namespace wallkick
