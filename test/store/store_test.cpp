#include "support/player.hpp"
#include "support/scratch.hpp"
#include "support/tables.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/posix/descriptor.hpp"
#include "wallkick/store/keeper.hpp"
#include "wallkick/store/players.hpp"
#include "wallkick/store/records.hpp"

#include <boost/test/unit_test.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace wallkick;
using Status = Keeper::Status;

namespace {

struct StoreFixture {
    test::Scratch home;
    Store store{home.path()};
};

Keeper new_game(Store& store, std::string_view mode = "zen", std::uint64_t seed = 1) {
    return {store, std::make_shared<Session>(Recording(standard_game(mode, seed))), wall_now()};
}

void play_a_piece(const Keeper& keeper) {
    test::play_until(*keeper.session(), keeper.session()->game().now() + 1);
}

GameId finish_sprint(Store& store, Tick key_gap) {
    Keeper keeper = new_game(store, "sprint");
    test::play_until(*keeper.session(), never, key_gap);
    BOOST_TEST_REQUIRE((keeper.save(0) == Status::Saved));
    return *keeper.id();
}

// Each byte in the pipe stands for a save that has returned.
[[noreturn]] void save_until_killed(const std::string& folder, int progress) {
    Store store(folder);
    const auto resumed = Keeper::resume(store);
    Keeper keeper = resumed ? *resumed : new_game(store);
    for (int save = 0;; ++save) {
        play_a_piece(keeper);
        if ((save % 5 == 0 ? keeper.save(0) : keeper.append()) != Status::Saved || write(progress, "+", 1) != 1)
            _exit(1);
    }
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(storage, StoreFixture)

BOOST_AUTO_TEST_CASE(a_game_resumes_exactly_through_undo_and_a_newer_game) {
    Keeper zen = new_game(store);
    zen.save(0);
    for (int piece = 0; piece < 30; ++piece) {
        play_a_piece(zen);
        if (piece % 7 == 6)
            zen.session()->undo();
        zen.append();
    }
    finish_sprint(store, 50);
    const auto resumed = Keeper::resume(store);
    BOOST_TEST((resumed->session()->recording().replay() == zen.session()->recording().replay()));
}

BOOST_AUTO_TEST_CASE(the_old_owner_can_no_longer_save_and_the_game_is_recorded_once) {
    Keeper old = new_game(store, "sprint");
    old.save(0);
    Store second(home.path());
    const auto fresh = Keeper::resume(second);
    play_a_piece(old);
    BOOST_TEST((old.append() == Status::TakenOver));
    test::play_until(*old.session(), never);
    BOOST_TEST((old.save(0) == Status::TakenOver));
    test::play_until(*fresh->session(), never);
    BOOST_TEST((fresh->save(0) == Status::Saved));
    BOOST_TEST(count_games(store, "sprint") == 1);
    BOOST_TEST(!Keeper::resume(store));
}

BOOST_AUTO_TEST_CASE(a_locked_database_costs_no_inputs) {
    Keeper keeper = new_game(store);
    keeper.save(0);
    Database other(store.path());
    other.script("BEGIN IMMEDIATE");
    play_a_piece(keeper);
    BOOST_TEST((keeper.append() == Status::Busy));
    other.script("COMMIT");
    BOOST_TEST((keeper.append() == Status::Saved));
    BOOST_TEST(Keeper::resume(store)->session()->game().stats().pieces == 1);
}

BOOST_AUTO_TEST_CASE(killed_200_times_the_store_holds_the_old_state_or_the_new) {
    Random random{1};
    int pieces = 0;
    for (int round = 0; round < 200; ++round) {
        Pipe progress = make_pipe();
        const std::string folder = home / std::to_string(round / 10);
        const pid_t child = checked(fork(), "fork");
        if (child == 0)
            save_until_killed(folder, progress.writer.get());
        progress.writer = {};
        std::string saves;
        // Half die while they open or create the database, half while they save.
        if (round % 2 == 1)
            read_some(progress.reader.get(), saves);
        usleep(random.below(3000));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        BOOST_TEST_REQUIRE(WIFSIGNALED(status));
        while (read_some(progress.reader.get(), saves)) {
        }

        Store survivor(folder);
        const auto game = Keeper::resume(survivor);
        const int before = round % 10 == 0 ? 0 : pieces;
        pieces = game ? game->session()->game().stats().pieces : 0;
        const auto unconfirmed = pieces - before - std::ssize(saves);
        BOOST_TEST_REQUIRE((unconfirmed == 0 || unconfirmed == 1));
        BOOST_TEST_REQUIRE(survivor.generation() == 0);
    }
}

BOOST_AUTO_TEST_CASE(records_are_ranked_and_listed) {
    const GameId slow = finish_sprint(store, 90);
    const GameId fast = finish_sprint(store, 40);
    const GameId middle = finish_sprint(store, 60);
    const auto ids = [](const std::vector<GameRow>& rows) {
        std::vector<GameId> list(rows.size());
        std::ranges::transform(rows, list.begin(), &GameRow::id);
        return list;
    };
    BOOST_TEST((ids(best_games(store, {"sprint"}, 10)) == std::vector{fast, middle, slow}));
    BOOST_TEST((ids(recent_games(store, "sprint", 2, 1)) == std::vector{fast, slow}));
    BOOST_TEST(Recording(load_replay(store, fast)).game().now() == best_games(store, {"sprint"}, 1).at(0).summary.time);
}

BOOST_AUTO_TEST_CASE(migrations_run_once_in_order_and_all_or_nothing) {
    const std::array<std::string_view, 3> steps{"CREATE TABLE t (a); INSERT INTO t VALUES (7)",
                                                "ALTER TABLE t ADD b DEFAULT 1", "DELETE FROM t; nonsense"};
    Database database(store.path());
    for (const std::size_t count : {1, 2, 2})
        database.migrate(std::span(steps).first(count));
    BOOST_CHECK_THROW(database.migrate(steps), StoreError);
    BOOST_TEST((database.number("SELECT sum(a + b) FROM t") == 8 && database.number("PRAGMA user_version") == 2));
}

BOOST_AUTO_TEST_CASE(a_newer_database_is_refused_and_left_untouched) {
    Database(store.path()).script("CREATE TABLE future (x); PRAGMA user_version = 99");
    const std::string before = home.read("wallkick.db");
    Keeper keeper = new_game(store);
    BOOST_TEST((keeper.save(0) == Status::Failed));
    BOOST_TEST(keeper.error().find("newer wallkick") != std::string::npos);
    BOOST_TEST((home.read("wallkick.db") == before));
}

BOOST_AUTO_TEST_CASE(a_damaged_database_is_set_aside_unless_it_is_an_arcades) {
    for (const std::string aside : {"damaged-1.db", "damaged-2.db"}) {
        home.write("wallkick.db", aside + std::string(5000, 'x'));
        Store shared(home.path(), Store::Use::Shared);
        BOOST_TEST((new_game(shared).save(0) == Status::Failed));
        Store own(home.path());
        BOOST_TEST((new_game(own).save(0) == Status::Saved));
        BOOST_TEST(own.take_news().find(home / aside) != std::string::npos);
        BOOST_TEST(home.read(aside).starts_with(aside));
    }
}

BOOST_AUTO_TEST_CASE(a_game_moves_on_to_the_database_that_replaced_its_own) {
    Keeper keeper = new_game(store);
    keeper.save(0);
    Store other(home.path());
    other.set_aside();
    new_game(other, "ultra").save(0);
    play_a_piece(keeper);
    BOOST_TEST((keeper.save(0) == Status::Saved));
    BOOST_TEST(recent_games(other, "", 10).size() == 2);
}

BOOST_AUTO_TEST_CASE(a_damaged_game_does_not_block_older_ones) {
    new_game(store, "ultra").save(0);
    new_game(store).save(0);
    store.with([](Database& database) { database.execute("UPDATE chunks SET bytes = x'00' WHERE game = 2"); });
    BOOST_CHECK_THROW(Keeper::resume(store), std::runtime_error);
    BOOST_TEST(Keeper::resume(store)->session()->header().mode == "ultra");
}

BOOST_AUTO_TEST_CASE(the_released_database_opens_whole) {
    std::filesystem::copy(test::data_folder() / "released/wallkick-1.db", store.path());
    std::filesystem::permissions(store.path(), std::filesystem::perms::owner_all);
    const auto games = recent_games(store, "", 100);
    BOOST_TEST(games.size() == 4);
    for (const GameRow& game : games)
        BOOST_TEST(Recording(load_replay(store, game.id)).header.mode == game.summary.mode);
    BOOST_TEST(Keeper::resume(store)->session()->game().stats().pieces > 0);
    BOOST_TEST(solved_drills(store).contains("tuck"));
    BOOST_TEST(leaderboard(store, {"sprint"}, 10).at(0).player == "ada");
}

BOOST_AUTO_TEST_CASE(players_have_unique_plain_names_and_one_row_each) {
    store.player = add_player(store, "key 1", "Ada").id;
    for (const char* const name : {"ADA", "", "x", "a b", "\x1b[2J", "guest7", "robert'); --", "thirteenchars"})
        BOOST_CHECK_THROW(add_player(store, "key 2", name), BadInput);
    finish_sprint(store, 80);
    finish_sprint(store, 70);
    store.player = add_player(store, "key 2", "bob").id;
    BOOST_TEST(count_games(store, "sprint") == 0);
    finish_sprint(store, 60);
    const auto leaders = [&] {
        std::string names;
        for (const GameRow& row : leaderboard(store, {"sprint"}, 10))
            names += row.player + " ";
        return names;
    };
    BOOST_TEST(leaders() == "bob Ada ");
    ban_player(store, "BOB", true);
    rename_player(store, "ada", "eve");
    BOOST_TEST(leaders() == "eve ");
    remove_player(store, "eve");
    BOOST_TEST((store.with([](Database& database) { return database.number("SELECT count(*) FROM chunks"); }) == 1));
}

BOOST_AUTO_TEST_CASE(quotas_remove_old_games_but_not_the_best_and_cap_the_whole) {
    store.quota.each = 5000;
    const GameId best = finish_sprint(store, 20);
    for (int game = 0; game < 12; ++game)
        finish_sprint(store, 50);
    BOOST_TEST(count_games(store, "sprint") < 8);
    BOOST_TEST(best_games(store, {"sprint"}, 1).at(0).id == best);
    BOOST_TEST(store.take_news().find("limit") != std::string::npos);

    Store small(home / "small");
    small.quota.all = 80'000;
    int stored = 0;
    while (stored < 5000 && new_game(small).save(0) == Status::Saved)
        ++stored;
    BOOST_TEST((stored > 10 && stored < 1000));
}

BOOST_AUTO_TEST_SUITE_END()
