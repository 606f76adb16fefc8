#include "support/player.hpp"
#include "wallkick/bot/finesse.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/play/drills.hpp"
#include "wallkick/play/summary.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

using namespace wallkick;
using enum Action;

namespace {

Session session_with(std::string_view mode, std::string_view queue, std::string_view rows = "-") {
    Header header = standard_game(mode, 1);
    header.setup.queue = parse_queue(queue);
    header.setup.matrix = parse_rows(rows);
    return Session(Recording(header));
}

int faults_for(std::string_view queue, std::initializer_list<Action> actions, std::string_view rows = "-") {
    Session session = session_with("zen", queue, rows);
    for (const Action action : actions)
        session.apply(action);
    return session.technique().total().faults;
}

// By leftmost column.
std::string presses(Shape shape, Facing facing) {
    std::string text;
    for (int x = -2; x < board_width; ++x)
        if (const Piece piece = moved({shape, facing}, x, 5); fits({}, piece))
            text += std::to_string(finesse_keys(piece).size());
    return text;
}

} // namespace

BOOST_AUTO_TEST_SUITE(finesse)

BOOST_AUTO_TEST_CASE(the_search_gives_the_known_table) {
    BOOST_TEST(presses(Shape::O, Facing::North) == "122101221");
    BOOST_TEST(presses(Shape::I, Facing::North) == "1210121");
    BOOST_TEST(presses(Shape::I, Facing::East) == "2222112222");
    for (const Shape shape : {Shape::S, Shape::Z}) {
        BOOST_TEST(presses(shape, Facing::South) == "12101221");
        BOOST_TEST(presses(shape, Facing::West) == "222112322");
    }
    for (const Shape shape : {Shape::T, Shape::J, Shape::L}) {
        BOOST_TEST(presses(shape, Facing::North) == "12101221");
        BOOST_TEST(presses(shape, Facing::East) == "223212332");
        BOOST_TEST(presses(shape, Facing::South) == "34323443");
        BOOST_TEST(presses(shape, Facing::West) == "232123322");
    }
}

BOOST_AUTO_TEST_CASE(wasted_keys_are_a_fault) {
    BOOST_TEST(faults_for("O", {Left, Right, HardDrop}) == 1);
    BOOST_TEST(faults_for("T", {Clockwise, Clockwise, Clockwise, HardDrop}) == 1);
    BOOST_TEST(faults_for("O", {Left, Left, Left, HardDrop}) == 1);
    BOOST_TEST(faults_for("O", {WallLeft, Right, HardDrop}) == 0);
    BOOST_TEST(faults_for("OT", {Left, Right, Hold, HardDrop}) == 0);
    BOOST_TEST(faults_for("I", {Right, Left, Floor, WallLeft, HardDrop}, "#........./.........#") == 0);
}

BOOST_AUTO_TEST_CASE(taps_to_the_wall_are_one_key_only_where_they_may_be_a_held_key) {
    BOOST_TEST(faults_for("O", {Left, Left, Left, Left, Left, Left, HardDrop}) == 0);
    BOOST_TEST(faults_for("I", {PressLeft, ReleaseLeft, PressLeft, ReleaseLeft, PressLeft, ReleaseLeft, HardDrop}) ==
               1);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(sessions)

BOOST_AUTO_TEST_CASE(undo_and_redo_walk_through_every_piece) {
    Session session = session_with("zen", "");
    std::vector<std::uint64_t> digests{session.game().digest()};
    for (int piece = 0; piece < 400; ++piece) {
        test::play_until(session, session.game().now() + 1);
        digests.push_back(session.game().digest());
    }
    session.apply(Left);
    for (int piece = 399; piece >= 0; --piece)
        BOOST_TEST_REQUIRE((session.undo() && session.game().digest() == digests[piece]));
    BOOST_TEST(!session.undo());
    for (int piece = 1; piece <= 400; ++piece)
        BOOST_TEST_REQUIRE((session.redo() && session.game().digest() == digests[piece]));
    BOOST_TEST(!session.redo());
}

BOOST_AUTO_TEST_CASE(a_new_piece_ends_what_could_be_redone) {
    Session session = session_with("zen", "IO");
    session.apply(HardDrop);
    session.undo();
    session.apply(WallLeft);
    session.apply(HardDrop);
    BOOST_TEST(!session.redo());
    BOOST_TEST(format_rows(session.game().matrix()) == "IIII......");
}

BOOST_AUTO_TEST_CASE(rewinding_takes_back_a_loss_but_never_a_key) {
    Session session = session_with("master", "O");
    session.advance_to(300);
    session.apply(WallLeft);
    session.advance_to(60'000);
    BOOST_TEST(session.finished());
    session.rewind(100);
    BOOST_TEST((!session.finished() && session.game().now() == 300 && session.game().piece()->x == 0));
}

BOOST_AUTO_TEST_CASE(garbage_crosses_and_the_survivor_wins) {
    Header header = versus_game("10", "You", "CPU", 3);
    header.seats.back().wins = 2;
    Session session{Recording(header)};
    session.set_driver(make_cpu(4, 1));
    while (!session.finished())
        session.advance_to(session.next_deadline());
    const auto is_garbage = [](const TimedInput& timed) { return timed.input.action == Action::Garbage; };
    BOOST_TEST(std::ranges::count_if(session.timeline().inputs(), is_garbage) > 0);
    BOOST_TEST((summarize(session.recording(), {}).match_won == false));
    BOOST_TEST((Recording(session.recording().replay()).verdict() == Verdict::Lost));
}

BOOST_AUTO_TEST_CASE(only_standard_finished_games_rank) {
    Session sprint(Recording(standard_game("sprint", 1)));
    test::play_until(sprint, never);
    BOOST_TEST((summarize(sprint.recording(), {}, 500).merit == sprint.game().now() + 500));
    const auto splits = split_times(sprint.timeline());
    BOOST_TEST((splits.size() == 4 && splits.back() == sprint.game().now() && splits[0] < splits[1]));

    Header raised = standard_game("marathon", 1);
    start_at_level(raised, 5);
    for (const auto& [header, ranks] : {std::pair{standard_game("marathon", 1), true},
                                        {raised, false},
                                        {standard_game("sprint", 1), false},
                                        {standard_game("custom", 1), false}}) {
        Session idle{Recording(header)};
        idle.advance_to(longest_game);
        BOOST_TEST(summarize(idle.recording(), {}).merit.has_value() == ranks);
    }
}

BOOST_AUTO_TEST_CASE(figures_are_written_for_people) {
    BOOST_TEST(format_time(102'318) == "1:42.318");
    BOOST_TEST(format_time(3'725'000, false) == "1:02:05");
    BOOST_TEST(format_count(1'002'003) == "1,002,003");
    BOOST_TEST(format_gap(-1100) == "-1.10");
}

BOOST_AUTO_TEST_CASE(every_drill_is_solved_by_its_solution_and_not_by_just_dropping) {
    std::set<std::string_view> names;
    for (const Drill& drill : all_drills()) {
        BOOST_TEST_INFO_SCOPE(drill.name);
        names.insert(drill.name);
        BOOST_TEST((judge_drill(drill, solution_of(drill).game()) == Verdict::Won));
        Game game(drill_game(drill).setup);
        while (judge_drill(drill, game) == Verdict::Open)
            game.apply(HardDrop);
        BOOST_TEST((judge_drill(drill, game) == Verdict::Lost));
    }
    BOOST_TEST((names.size() == all_drills().size() && names.size() >= 20));
}

BOOST_AUTO_TEST_SUITE_END()
