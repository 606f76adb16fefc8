// The link model on simulated links, and the shortening of frames.
#include "wallkick/engine/random.hpp"
#include "wallkick/term/link.hpp"
#include "wallkick/term/pen.hpp"

#include <boost/test/unit_test.hpp>

#include <deque>

using namespace wallkick;

namespace {

struct Traffic {
    Millis worst_lag = 0;
    int frames = 0;
    bool stalled = false;
};

// A sender that always has a frame to draw, after a first whole screen.
Traffic simulate(Millis round_trip, double bytes_a_ms, int jitter = 0) {
    Link link;
    Random random{1};
    Traffic traffic;
    std::deque<Millis> answers;
    double line_free = 0;
    for (Millis now = 0; now < 60'000; ++now) {
        for (; !answers.empty() && answers.front() <= now; answers.pop_front())
            link.acknowledged(now);
        traffic.stalled |= now >= link.stalled_at();
        if (now % (link.answers() ? 17 : 400) != 0 || !link.wants_query() || now < link.free_at() ||
            now >= link.overdue_at())
            continue;
        const int bytes = now == 0 ? 2500 : random.below(6) == 0 ? 450 : 120;
        line_free = std::max(line_free, static_cast<double>(now)) + (bytes + 40) / bytes_a_ms;
        const Millis answer = static_cast<Millis>(line_free) + round_trip + random.below(jitter);
        answers.push_back(answers.empty() ? answer : std::max(answer, answers.back()));
        link.sent(now, bytes);
        ++traffic.frames;
        if (now > 2000)
            traffic.worst_lag = std::max(traffic.worst_lag, answers.back() - round_trip / 2 - now);
    }
    traffic.stalled |= !link.answers();
    return traffic;
}

} // namespace

BOOST_AUTO_TEST_SUITE(link_model)

BOOST_AUTO_TEST_CASE(a_narrow_link_gets_fewer_frames_but_is_kept_busy) {
    const Traffic traffic = simulate(150, 2);
    BOOST_TEST(traffic.worst_lag < 500);
    BOOST_TEST(traffic.frames > 450); // 560 would fill it
    BOOST_TEST(!traffic.stalled);
}

BOOST_AUTO_TEST_CASE(a_long_wide_link_gets_every_frame) {
    const Traffic traffic = simulate(600, 1000);
    BOOST_TEST(traffic.frames > 3400);
    BOOST_TEST(!traffic.stalled);
}

BOOST_AUTO_TEST_CASE(jitter_is_not_taken_for_a_narrow_link) {
    for (const Millis round_trip : {20, 150, 600}) {
        const Traffic traffic = simulate(round_trip, 1000, 40);
        BOOST_TEST((traffic.frames > 2400 && !traffic.stalled), round_trip << " ms: " << traffic.frames << " frames");
    }
}

BOOST_AUTO_TEST_CASE(silence_is_a_stall_only_after_a_first_answer) {
    Link link;
    link.sent(0, 100);
    BOOST_TEST((link.stalled_at() == forever && link.free_at() == 0));
    link.acknowledged(20);
    link.sent(500, 100);
    BOOST_TEST((link.overdue_at() > 520 && link.overdue_at() < 700));
    BOOST_TEST(link.stalled_at() == 1520);
    link.acknowledged(10'000);
    BOOST_TEST((link.seen_until() == 500 && link.round_trip() == 20 && !link.slow()));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(pen)

BOOST_AUTO_TEST_CASE(changes_merge_and_wait_for_text) {
    BOOST_TEST(
        with_fewer_pen_changes("\x1b[90m.\x1b[39m\x1b[48;5;44m  \x1b[49m\x1b[2;3H\x1b[90m.\x1b[39m\x1b(B\x1b[m") ==
        "\x1b[90m.\x1b[48;5;44m  \x1b[2;3H\x1b[49m.\x1b[m");
    BOOST_TEST(with_fewer_pen_changes("\x1b[0;1m\x1b[31ma\x1b[0;7m \x1b[m") == "\x1b[1;31ma\x1b[0;7m \x1b[m");
}

BOOST_AUTO_TEST_CASE(erasing_and_unknown_attributes_are_left_alone) {
    for (const std::string bytes : {"\x1b[41m\x1b[4X\x1b[m", "\x1b[31m\x1b[32m\x1b[4ma\x1b[m"})
        BOOST_TEST(with_fewer_pen_changes(bytes) == bytes);
}

BOOST_AUTO_TEST_SUITE_END()
