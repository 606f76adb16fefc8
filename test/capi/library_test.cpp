#include "support/stage.hpp"
#include "wallkick.h"
#include "wallkick/engine/game.hpp"

#include <boost/test/unit_test.hpp>

#include <cstring>
#include <memory>

using namespace wallkick;

namespace {

using Handle = std::unique_ptr<wallkick_game, decltype(&wallkick_free)>;

Handle create(const std::string& rules, std::uint64_t seed = 1) {
    wallkick_game* game = nullptr;
    BOOST_TEST_REQUIRE(wallkick_create(rules.c_str(), seed, &game) == 0, wallkick_last_error());
    return {game, wallkick_free};
}

Handle clone(const Handle& game) {
    wallkick_game* copy = nullptr;
    BOOST_TEST_REQUIRE(wallkick_clone(game.get(), &copy) == 0);
    return {copy, wallkick_free};
}

wallkick_state state_of(const Handle& game) {
    wallkick_state state;
    BOOST_TEST_REQUIRE(wallkick_get_state(game.get(), &state) == 0);
    return state;
}

std::vector<wallkick_event> events_of(const Handle& game) {
    std::vector<wallkick_event> events(wallkick_get_events(game.get(), nullptr, 0));
    wallkick_get_events(game.get(), events.data(), events.size());
    return events;
}

struct List {
    std::vector<wallkick_placement> placements;
    std::vector<wallkick_board> boards;
};

List list_of(const Handle& game) {
    const std::size_t count = wallkick_list(game.get(), nullptr, nullptr, 0);
    List list{std::vector<wallkick_placement>(count), std::vector<wallkick_board>(count)};
    wallkick_list(game.get(), list.placements.data(), list.boards.data(), count);
    return list;
}

int count_for(const std::string& rules) {
    return wallkick_list(create(rules).get(), nullptr, nullptr, 0);
}

template <class Struct>
bool same(const Struct& a, const Struct& b) {
    static_assert(std::has_unique_object_representations_v<Struct>, "the structs have no padding");
    return std::memcmp(&a, &b, sizeof a) == 0;
}

wallkick_board with_cells(wallkick_board board, const wallkick_piece& piece) {
    for (int nth = 0; nth < 4; ++nth)
        board.rows[piece.y[nth]] |= 1U << piece.x[nth];
    return board;
}

void check_choice_does_as_listed(const Handle& game, const List& list, int choice) {
    const Handle after = clone(game);
    BOOST_TEST_REQUIRE(wallkick_place(after.get(), choice) == 0);
    const wallkick_placement& listed = list.placements[choice];
    const wallkick_event event = events_of(after).at(0);
    BOOST_TEST(same(state_of(after).board, list.boards[choice]));
    BOOST_TEST(same(event.piece, listed.piece));
    if (listed.lines == 0)
        BOOST_TEST(same(with_cells(state_of(game).board, listed.piece), list.boards[choice]));
    BOOST_TEST((event.spin == listed.spin && event.lines == listed.lines && event.sent == listed.attack));
    BOOST_TEST(state_of(after).held == (listed.hold ? state_of(game).piece.shape : state_of(game).held));
}

// A command that copies an example out of the installed page.
std::string extract_example(const std::string& name) {
    return "sed -n '/example: " + name + "$/,/^\\.Ed/p' $PREFIX/share/man/man3/libwallkick.3 | " +
           R"(sed -e '/^\./d' -e 's/\\e/\\/g' > )" + name + "; ";
}

} // namespace

BOOST_AUTO_TEST_SUITE(library)

BOOST_AUTO_TEST_CASE(keys_play_the_same_game_as_the_engine) {
    const Handle game = create("level=9 clear_delay=200 entry_delay=50 das=50 arr=10", 7);
    Game engine({.rules = {.level = 9, .entry_delay = 50, .clear_delay = 200}, .seed = 7});
    engine.apply({Action::SetDas, 50});
    engine.apply({Action::SetArr, 10});
    Random random{3};
    int locks = 0;
    for (Tick time = 0; !engine.over(); time += random.below(150)) {
        const int key = random.below(WALLKICK_RESIGN);
        engine.advance_to(time);
        engine.apply(static_cast<Action>(key));
        BOOST_TEST_REQUIRE(wallkick_input(game.get(), time, key) == 0);
        locks += wallkick_get_events(game.get(), nullptr, 0);
        const wallkick_state state = state_of(game);
        BOOST_TEST(std::equal(engine.board().rows.begin(), engine.board().rows.end(), state.board.rows));
        BOOST_TEST((state.score == engine.stats().score && state.deadline == engine.next_deadline()));
    }
    BOOST_TEST(locks == engine.stats().pieces);
    BOOST_TEST(state_of(game).outcome == static_cast<int>(engine.outcome()));
}

BOOST_AUTO_TEST_CASE(one_advance_reports_every_lock) {
    const Handle game = create("");
    BOOST_TEST(wallkick_advance(game.get(), INT32_MAX) == 0);
    const auto events = events_of(game);
    BOOST_TEST_REQUIRE(events.size() > 5U);
    BOOST_TEST(std::ssize(events) == state_of(game).pieces);
    BOOST_TEST(events.back().time == state_of(game).time);
    BOOST_TEST(wallkick_advance(game.get(), INT32_MAX) == WALLKICK_GAME_OVER);
    BOOST_TEST(wallkick_place(game.get(), 0) == WALLKICK_GAME_OVER);
    BOOST_TEST(list_of(game).placements.empty());
}

BOOST_AUTO_TEST_CASE(each_placement_does_what_the_list_says) {
    const Handle game = create("queue=TIOLJ clear_delay=100 board=####....../###...####/####.#####");
    const List first = list_of(game);
    BOOST_TEST(std::any_of(first.placements.begin(), first.placements.end(), [](auto at) { return at.attack == 4; }));
    for (int piece = 0; piece < 4; ++piece) {
        const List list = list_of(game);
        BOOST_TEST_REQUIRE(list.placements.back().hold == 1);
        for (int choice = 0; choice < std::ssize(list.placements); ++choice)
            check_choice_does_as_listed(game, list, choice);
        wallkick_place(game.get(), static_cast<int>(list.placements.size()) - 1);
    }
}

BOOST_AUTO_TEST_CASE(the_list_follows_the_rules) {
    BOOST_TEST(count_for("queue=IO") == 17 + 9);
    BOOST_TEST(count_for("queue=IO hold=off") == 17);
    BOOST_TEST(count_for("queue=IO previews=0") == 17);
    const std::string cave = "hold=off queue=T board=###..#.###/###....###/###.#..### ";
    BOOST_TEST(count_for(cave + "kicks=off") < count_for(cave));
    BOOST_TEST(count_for(cave + "spins=off") < count_for(cave));
    BOOST_TEST(count_for(cave + "half_turns=on") > count_for(cave));
}

BOOST_AUTO_TEST_CASE(a_placement_waits_out_the_delay) {
    const Handle game = create("queue=OZ previews=1 entry_delay=100");
    BOOST_TEST((state_of(game).queue[0] == WALLKICK_Z && state_of(game).queue[1] == WALLKICK_NONE));
    wallkick_place(game.get(), 0);
    BOOST_TEST((state_of(game).time == 100 && state_of(game).piece.shape == WALLKICK_Z));
}

BOOST_AUTO_TEST_CASE(garbage_rises_under_the_next_lock) {
    const Handle game = create("queue=O");
    BOOST_TEST(wallkick_add_garbage(game.get(), 2) == 0);
    BOOST_TEST(state_of(game).incoming == 2);
    wallkick_place(game.get(), 0);
    std::array<std::int8_t, 400> cells{};
    BOOST_TEST(wallkick_get_cells(game.get(), cells.data()) == 0);
    BOOST_TEST(std::count(cells.begin(), cells.begin() + 20, WALLKICK_GARBAGE) == 18);
    BOOST_TEST(std::count(cells.begin() + 20, cells.begin() + 40, WALLKICK_O) == 4);
    BOOST_TEST(std::count(cells.begin(), cells.end(), WALLKICK_NONE) == 400 - 22);
}

BOOST_AUTO_TEST_CASE(a_batch_plays_as_single_calls_do) {
    constexpr int room = 20;
    const Handle idle = create("", 1);
    const Handle busy = create("", 2);
    const Handle twin = clone(busy);
    const std::array games{idle.get(), busy.get()};
    std::array<std::int32_t, 2> counts{};
    std::array<wallkick_placement, 2 * room> placements{};
    std::array<wallkick_board, 2 * room> boards{};
    std::array<wallkick_state, 2> states{};
    std::array<wallkick_event, 2> events{};
    const wallkick_batch batch{room, counts.data(), placements.data(), boards.data(), states.data(), events.data()};
    for (int choice = 0; choice < 5; ++choice) {
        const int longest = wallkick_step(games.data(), std::array{-1, choice}.data(), 2, &batch);
        wallkick_place(twin.get(), choice);
        const List list = list_of(twin);
        BOOST_TEST(longest == std::max(std::ssize(list.boards), std::ssize(list_of(idle).boards)));
        BOOST_TEST(counts[1] == std::min<int>(room, list.boards.size()));
        for (int nth = 0; nth < counts[1]; ++nth)
            BOOST_TEST(
                (same(placements[room + nth], list.placements[nth]) && same(boards[room + nth], list.boards[nth])));
        BOOST_TEST((same(states[1], state_of(twin)) && same(events[1], events_of(twin).at(0))));
        BOOST_TEST((states[0].pieces == 0 && events[0].piece.shape == WALLKICK_NONE));
    }
    const std::array one_wrong{0, 9999};
    BOOST_TEST(wallkick_step(games.data(), one_wrong.data(), 2, &batch) == WALLKICK_BAD_ARGUMENT);
    BOOST_TEST(state_of(idle).pieces == 0);
}

BOOST_AUTO_TEST_CASE(a_finished_game_restarts) {
    const Handle game = create("", 5);
    const wallkick_state start = state_of(game);
    wallkick_input(game.get(), 10, WALLKICK_RESIGN);
    const wallkick_batch nothing{};
    BOOST_TEST(wallkick_step(std::array{game.get()}.data(), nullptr, 1, &nothing) > 0);
    BOOST_TEST((state_of(game).outcome == WALLKICK_PLAYING && !same(state_of(game), start)));
    wallkick_restart(game.get(), 5);
    BOOST_TEST(same(state_of(game), start));
}

BOOST_AUTO_TEST_CASE(bad_rules_are_named) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"hodl=off", "hodl"},      {"hold", "name=value"},          {"hold=1", "off on"},  {"previews=7", "0 to 6"},
        {"previews=2x", "0 to 6"}, {"das=", "0 to 1000"},           {"gravity=up", "20g"}, {"queue=TX", "IOTJLSZ"},
        {"board=##", "row"},       {"level=99999999999", "1 to 20"}};
    for (const auto& [rules, cause] : cases) {
        wallkick_game* game = nullptr;
        BOOST_TEST(wallkick_create(rules, 0, &game) == WALLKICK_BAD_ARGUMENT, rules);
        BOOST_TEST((std::strstr(wallkick_last_error(), cause) != nullptr), wallkick_last_error());
    }
}

BOOST_AUTO_TEST_CASE(bad_arguments_change_nothing) {
    const Handle handle = create("");
    wallkick_game* const game = handle.get();
    wallkick_game* none = nullptr;
    wallkick_advance(game, 10);
    wallkick_state before = state_of(handle);
    const wallkick_batch batch{};
    for (const int result : {wallkick_create("", 0, nullptr),
                             wallkick_clone(game, nullptr),
                             wallkick_clone(none, &none),
                             wallkick_restart(none, 0),
                             wallkick_advance(none, 0),
                             wallkick_advance(game, 9),
                             wallkick_input(game, 20, -1),
                             wallkick_input(game, 20, WALLKICK_RESIGN + 1),
                             wallkick_add_garbage(game, 0),
                             wallkick_add_garbage(game, 41),
                             wallkick_add_garbage(game, 65537),
                             wallkick_list(none, nullptr, nullptr, 0),
                             wallkick_place(game, -1),
                             wallkick_place(game, 9999),
                             wallkick_step(nullptr, nullptr, 1, &batch),
                             wallkick_step(&none, nullptr, 1, &batch),
                             wallkick_step(&game, nullptr, 1, nullptr),
                             wallkick_get_state(game, nullptr),
                             wallkick_get_state(none, &before),
                             wallkick_get_cells(game, nullptr),
                             wallkick_get_events(none, nullptr, 0)})
        BOOST_TEST(result == WALLKICK_BAD_ARGUMENT);
    BOOST_TEST(same(state_of(handle), before));
}

BOOST_AUTO_TEST_SUITE(installed)

BOOST_AUTO_TEST_CASE(the_c_example_spins) {
    const std::string build = "$CC -std=c99 -Wall -Wextra -Wpedantic -Werror -o spin spin.c "
                              "$($PKG_CONFIG --cflags --libs wallkick); ";
    BOOST_TEST(test::run_staged(extract_example("spin.c") + build + "./spin") == "2 lines, 1200 points\n");
}

BOOST_AUTO_TEST_CASE(the_python_agent_clears_lines) {
    BOOST_TEST(std::stoi(test::run_staged(extract_example("agent.py") + "$PYTHON agent.py")) >= 100);
}

BOOST_AUTO_TEST_CASE(the_page_lists_every_rule) {
    const std::string page = test::run_staged("cat $PREFIX/share/man/man3/libwallkick.3");
    const auto check = [&](auto fields) {
        for (const auto& field : fields)
            BOOST_TEST(page.find(".It Cm " + std::string(field.name) + " Ta") != std::string::npos, field.name);
    };
    check(rule_fields());
    check(handling_fields());
}

#ifdef __ELF__
BOOST_AUTO_TEST_CASE(exports_the_header_and_needs_only_the_runtime) {
    const std::string exported =
        test::run_staged("nm -D --defined-only $PREFIX/lib/libwallkick.so | awk '{ print $3 }' | sort");
    const std::string declared =
        test::run_staged(R"(sed -n 's/^[a-z].* \(wallkick_[a-z_]*\)(.*/\1/p' $PREFIX/include/wallkick.h | sort)");
    BOOST_TEST(exported.find("wallkick_create") != std::string::npos);
    BOOST_TEST(exported == declared);
    const std::string dynamic = test::run_staged("readelf -d $PREFIX/lib/libwallkick.so");
    BOOST_TEST(dynamic.find("[libwallkick.so.1]") != std::string::npos);
    for (const char* const library : {"curses", "sqlite", "fmt", "toml", "libmd"})
        BOOST_TEST(dynamic.find(library) == std::string::npos, library);
}
#endif

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE_END()
