#include "wallkick/engine/error.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/tbp/messages.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/core.h>

using namespace wallkick;
using namespace wallkick::tbp;

namespace {

std::string play_line(std::string_view piece, std::string_view orientation, std::string_view x = "4") {
    return fmt::format(R"({{"move":{{"location":{{"orientation":"{}","type":"{}","x":{},"y":5}},"spin":"none"}},)"
                       R"("type":"play"}})",
                       orientation, piece, x);
}

} // namespace

BOOST_AUTO_TEST_SUITE(protocol)

BOOST_AUTO_TEST_CASE(every_piece_turns_about_the_cell_that_its_location_names) {
    for (const Shape shape : all_shapes) {
        Cells offsets = offsets_of(shape, Facing::North);
        for (const std::string_view orientation : {"north", "east", "south", "west"}) {
            const std::string line = play_line(std::string(1, letter_of(shape)), orientation);
            const Cells cells = cells_of(decode(line).moves.at(0).piece);
            for (Point& offset : offsets) {
                BOOST_CHECK_MESSAGE(std::count(cells.begin(), cells.end(), Point{4 + offset.x, 5 + offset.y}) == 1,
                                    line);
                offset = {offset.y, -offset.x};
            }
            BOOST_CHECK_EQUAL(encode(decode(line)), line + '\n');
        }
    }
}

BOOST_AUTO_TEST_CASE(start_carries_the_whole_situation_from_the_bottom_row_up) {
    Game game(Setup{.matrix = parse_rows("T........./#.########"), .hold = Shape::L});
    Situation sent = situation_of(game);
    sent.streak = {3, true};
    const std::string line = encode({Type::Start, sent, true, game.matrix()});
    BOOST_CHECK(line.find(R"("board":[["G",null,"G","G","G","G","G","G","G","G"],["T",null,)") != std::string::npos);

    const Situation read = decode(line).situation;
    BOOST_CHECK(read.board == sent.board && read.queue == sent.queue && read.held == Shape::L);
    BOOST_CHECK(read.streak == sent.streak && read.drawn == sent.drawn);
    BOOST_CHECK_EQUAL(read.drawn.count(), 6U);
}

BOOST_AUTO_TEST_CASE(unknown_types_and_fields_are_ignored) {
    BOOST_CHECK(decode(R"({"type":"weather"})").type == Type::Unknown);
    BOOST_CHECK(decode(R"({"type":"ready","mood":[1]})").type == Type::Ready);
    BOOST_CHECK(decode(" \r").type == Type::Unknown);
}

BOOST_AUTO_TEST_CASE(malformed_messages_are_refused) {
    const std::vector<std::string> lines{"{",
                                         "[]",
                                         "{}",
                                         std::string(20000, '['),
                                         R"({"type":"play","move":7})",
                                         R"({"type":"start","board":[[]]})",
                                         R"({"type":"suggestion","moves":{}})",
                                         play_line("X", "north"),
                                         play_line("T", "up"),
                                         play_line("T", "north", "260"),
                                         play_line("T", "north", "4.5"),
                                         play_line("T", "north", "18446744073709551615")};
    for (const std::string& line : lines)
        BOOST_CHECK_THROW(decode(line), BadInput);
}

BOOST_AUTO_TEST_SUITE_END()
