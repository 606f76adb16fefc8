#include "support/player.hpp"
#include "support/tables.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/play/modes.hpp"
#include "wallkick/posix/files.hpp"
#include "wallkick/replay/format.hpp"

#include <boost/test/unit_test.hpp>

using namespace wallkick;

namespace {

Recording random_game(std::uint64_t seed, int inputs) {
    Header header = standard_game("zen", seed);
    header.setup.matrix = parse_rows("TTT....#I./SZLJO#....");
    header.setup.queue = parse_queue("SZ");
    header.setup.hold = Shape::J;
    Recording recording(header);
    Random random{seed};
    for (Timeline& timeline = recording.sides.front(); inputs > 0; --inputs) {
        timeline.advance_to(timeline.game().now() + random.below(2) * random.below(300));
        timeline.apply(test::random_input(random));
    }
    return recording;
}

std::string refusal(const std::string& bytes) {
    try {
        const Recording recording(decode_replay(bytes));
    } catch (const BadInput& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace

BOOST_AUTO_TEST_SUITE(replays)

BOOST_AUTO_TEST_CASE(a_replay_round_trips_in_about_two_bytes_an_input) {
    const Recording original = random_game(1, 3000);
    const std::string bytes = encode_replay(original.replay());
    BOOST_TEST((Recording(decode_replay(bytes)).replay() == original.replay()));
    BOOST_TEST(bytes.size() < 2 * 3000);
}

BOOST_AUTO_TEST_CASE(every_truncation_and_every_altered_byte_is_refused) {
    const std::string bytes = encode_replay(random_game(2, 40).replay());
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string altered = bytes;
        altered[at] = static_cast<char>(altered[at] ^ 1 << at % 8);
        BOOST_TEST(refusal(altered) != "accepted");
        BOOST_TEST(refusal(bytes.substr(0, at)) != "accepted");
    }
    BOOST_TEST(refusal(bytes + "\n") != "accepted");
}

BOOST_AUTO_TEST_CASE(a_refusal_names_its_cause) {
    const Replay good = random_game(3, 200).replay();
    const auto refusal_of = [&](const auto& change) {
        Replay replay = good;
        change(replay);
        return refusal(encode_replay(replay));
    };
    BOOST_TEST(refusal_of([](Replay& r) { r.header.setup.seed += 1; }).find("do not lead") != std::string::npos);
    BOOST_TEST(refusal_of([](Replay& r) { r.header.setup.rules.level = 0; }).find("level is below") !=
               std::string::npos);
    BOOST_TEST(refusal_of([](Replay& r) { r.header.seats[0].name = "\x1b[2J"; }).find("not plain") !=
               std::string::npos);
    BOOST_TEST(refusal_of([](Replay& r) { r.streams[0].end = never; }).find("above its limit") != std::string::npos);
    BOOST_TEST(refusal_of([](Replay& r) { r.streams[0].keep = 5; }).find("out of order") != std::string::npos);
    std::string newer = encode_replay(good);
    newer[4] = 2;
    BOOST_TEST(refusal(newer).find("newer wallkick") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(seeking_gives_the_game_as_it_was) {
    Random random{4};
    Timeline timeline(standard_game("zen", 4).setup);
    std::vector<std::pair<Mark, std::uint64_t>> moments;
    for (int i = 0; i < 3000; ++i) {
        timeline.advance_to(timeline.game().now() + random.below(100));
        timeline.apply(test::random_input(random));
        if (i % 97 == 0 || i % 1024 == 1023)
            moments.emplace_back(timeline.now(), timeline.game().digest());
    }
    for (const auto& [mark, digest] : moments)
        BOOST_TEST(timeline.game_at(mark).digest() == digest);
}

BOOST_AUTO_TEST_CASE(followers_keep_up_through_cuts) {
    Random random{5};
    const Setup setup = standard_game("zen", 5).setup;
    Timeline source(setup);
    Timeline mirror(setup);
    Stream stored;
    Cursor cursor;
    for (int i = 0; i < 4000; ++i) {
        source.advance_to(source.game().now() + random.below(100));
        source.apply(test::random_input(random));
        if (random.below(50) == 0)
            source.cut(source.mark_at(std::max(source.game().now() - random.below(1500), 0)));
        if (random.below(30) > 0)
            continue;
        const Stream update = source.since(cursor);
        mirror.follow(update);
        stored.merge(update);
        BOOST_TEST_REQUIRE((mirror.inputs() == source.inputs() && stored.inputs == source.inputs()));
        BOOST_TEST_REQUIRE(mirror.landings().size() == source.landings().size());
    }
}

// These files never change: they stand for what players have stored.
BOOST_AUTO_TEST_CASE(released_replays_still_verify) {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test::data_folder() / "released")) {
        if (entry.path().extension() != ".wkr")
            continue;
        BOOST_TEST_INFO(entry.path());
        BOOST_TEST(refusal(read_file(entry.path(), most_replay_bytes)) == "accepted");
        ++files;
    }
    BOOST_TEST(files >= 9);
}

BOOST_AUTO_TEST_SUITE_END()
