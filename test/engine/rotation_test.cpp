#include "support/tables.hpp"
#include "wallkick/engine/moves.hpp"
#include "wallkick/engine/notation.hpp"

#include <boost/test/unit_test.hpp>

using namespace wallkick;

namespace {

constexpr std::string_view facing_letters = "NESW";

std::string cells_text(Piece piece) {
    Cells cells = cells_of(piece);
    std::ranges::sort(cells, {}, [](Point cell) { return std::pair(cell.x, cell.y); });
    std::string text;
    for (const Point cell : cells)
        text += (text.empty() ? "" : " ") + std::to_string(cell.x) + "," + std::to_string(cell.y);
    return text;
}

Piece piece_covering(Shape shape, Facing facing, const std::string& cells) {
    const Point corner{std::stoi(cells), std::stoi(cells.substr(cells.find(',') + 1))};
    for (const Point offset : offsets_of(shape, facing)) {
        const Piece piece = moved({shape, facing}, corner.x - offset.x, corner.y - offset.y);
        if (cells_text(piece) == cells)
            return piece;
    }
    throw std::runtime_error("no such piece covers " + cells);
}

// The last four columns of the table.
std::string outcome_text(const Board& board, Piece piece, Turn turn) {
    const auto rotation = rotate(board, piece, turn);
    if (!rotation)
        return "fail " + cells_text(piece) + " - -";
    constexpr std::array spin_names{"none", "mini", "full"};
    const bool judged = piece.shape == Shape::T && resting(board, rotation->piece);
    return facing_letters[index_of(rotation->piece.facing)] + (" " + cells_text(rotation->piece)) + " " +
           std::to_string(rotation->kick) + " " + (judged ? spin_names[index_of(rotation->spin)] : "-");
}

} // namespace

BOOST_AUTO_TEST_SUITE(conformance)

BOOST_AUTO_TEST_CASE(srs_rotations) {
    for (const auto& row : test::read_table("srs-rotations.tsv", 9)) {
        BOOST_TEST_INFO_SCOPE(row[0] << ' ' << row[1] << ' ' << row[2] << ' ' << row[3] << ' ' << row[4]);
        BOOST_TEST_REQUIRE((row[4] == "cw" || row[4] == "ccw"));
        const Facing from = all_facings.at(facing_letters.find(row[2]));
        const Piece piece = piece_covering(parse_queue(row[1]).at(0), from, row[3]);
        const Turn turn = row[4] == "cw" ? Turn::Clockwise : Turn::Anticlockwise;
        BOOST_TEST(outcome_text(parse_rows(row[0]).board(), piece, turn) ==
                   row[5] + " " + row[6] + " " + row[7] + " " + row[8]);
    }
}

BOOST_AUTO_TEST_SUITE_END()
