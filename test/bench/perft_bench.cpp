// The move generator: perft from an empty board and from mid-game ones, and the listing that the bot uses.
#include "../../src/bot/landings.hpp"
#include "bench/bench.hpp"
#include "wallkick/bot/perft.hpp"
#include "wallkick/engine/moves.hpp"
#include "wallkick/engine/notation.hpp"

#include <fmt/core.h>

namespace wallkick::bench {
namespace {

struct Position {
    std::string_view name;
    std::string_view rows;
    std::string_view queue;
};

// From perft.tsv, with longer queues.
constexpr std::array positions{
    Position{"the empty board", "-", "IOLJSZT"},
    Position{"4 rows", "###.######/###..#####/###..#####/####...###", "ISLZTJ"},
    Position{"6 rows", "#...######/##.#######/...#######/##..######/###..#####/###...####", "TLOISZ"},
    Position{"8 rows", "#######.../#######.##/######...#/######...#/######..##/####...###/##...#####/####.#####",
             "SZOJLT"},
    Position{"11 rows",
             "..##.#..../####.###../####...##./#####.###./##.#######/##..####.#/.##.####.#/.####.##.#/####..#.##/"
             "##..###..#/##.#######",
             "TSZOIL"},
};

void time_perft(const Position& position) {
    std::uint64_t nodes = 0;
    const double seconds =
        seconds_for([&] { nodes = perft(parse_rows(position.rows).board(), parse_queue(position.queue)); });
    report(fmt::format("perft {} on {}", position.queue, position.name), static_cast<double>(nodes) / seconds / 1e6,
           "M nodes/s");
}

// Many different boards, or the processor would learn the branches.
std::vector<Board> boards_two_pieces_on() {
    std::vector<Board> boards;
    for (const Position& position : positions) {
        const Board start = parse_rows(position.rows).board();
        for (const Placement& first : Placements(start, Shape::L)) {
            Board between = start;
            lock(between, first.piece);
            for (const Placement& second : Placements(between, Shape::J))
                lock(boards.emplace_back(between), second.piece);
        }
    }
    return boards;
}

void time_listing(const Generator& generator, const std::vector<Board>& boards) {
    constexpr int repeats = 50;
    std::size_t listed = 0;
    const double seconds = seconds_for([&] {
        for (int repeat = 0; repeat < repeats; ++repeat)
            for (const Shape shape : all_shapes)
                for (const Board& board : boards)
                    listed += Placements(generator, board, shape, {}).size();
    });
    report(fmt::format("listing with spins, {}", generator.instruction_set),
           static_cast<double>(listed) / seconds / 1e6, "M placements/s");
}

const Benchmark perft_benchmark("perft", [] {
    for (const Position& position : positions)
        time_perft(position);
    const std::vector<Board> boards = boards_two_pieces_on();
    for (const Generator& generator : generators())
        time_listing(generator, boards);
});

} // namespace
} // namespace wallkick::bench
