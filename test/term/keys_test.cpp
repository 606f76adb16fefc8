// From bytes to keys to intents, on real captures.
#include "support/tables.hpp"
#include "wallkick/term/decoder.hpp"
#include "wallkick/ui/controls.hpp"

#include <boost/test/unit_test.hpp>

#include <fstream>

using namespace wallkick;

namespace {

using Reads = std::vector<std::pair<Millis, std::string>>;

// 3:"\033[D" 55:"x"
Reads parse_reads(const std::string& text) {
    Reads reads;
    for (std::size_t at = 0, quote = 0; (quote = text.find(":\"", at)) != std::string::npos; ++at) {
        reads.emplace_back(std::stoi(text.substr(at, quote - at)), "");
        for (at = quote + 2; text[at] != '"'; ++at) {
            const bool octal = text[at] == '\\' && text[at + 1] != '\\';
            reads.back().second += octal ? static_cast<char>(std::stoi(text.substr(at + 1, 3), nullptr, 8)) : text[at];
            at += octal ? 3 : std::size_t{text[at] == '\\'};
        }
    }
    return reads;
}

std::vector<test::TableRow> captures() {
    std::ifstream file(test::data_folder() / "key-captures.tsv");
    std::vector<test::TableRow> rows;
    for (std::string line; std::getline(file, line);)
        rows.push_back(test::split(line, '\t'));
    return {rows.begin() + 1, rows.end()};
}

Reads capture(const std::string& terminal, const std::string& mode, const std::string& deed) {
    for (const auto& row : captures())
        if (row[0].starts_with(terminal) && row[1] == mode && row[2].starts_with(deed))
            return parse_reads(row[3]);
    throw std::runtime_error("no capture of " + deed);
}

// "+Left =Left -Left" for press, repeat and release; reports are "?" and their kind.
std::string decoded(const Reads& reads) {
    Decoder decoder(50);
    std::string text;
    const auto note = [&](const std::vector<Decoded>& items) {
        for (const Decoded& item : items) {
            const auto* const key = std::get_if<Key>(&item);
            text += key != nullptr ? "+=-"[index_of(key->stroke)] + chord_name(key->chord)
                                   : "?" + std::to_string(std::get<Report>(item).kind);
            text += ' ';
        }
    };
    for (const auto& [time, bytes] : reads) {
        note(decoder.feed("", time));
        note(decoder.feed(bytes, time));
    }
    note(decoder.feed("", 100'000));
    return text;
}

// One letter an action, as in the drills: < > move, x z turn, ! drop; ( ) press and release left.
std::string meant(const Reads& reads, bool releases, const KeyMap& map = KeyMap(Preset::Guideline)) {
    constexpr std::string_view letters = "<>d[]vxzac!(}D)RUA";
    Decoder decoder(50);
    Controls controls;
    std::string text;
    const auto note = [&](const std::vector<Intent>& intents) {
        for (const Intent& intent : intents)
            text +=
                std::holds_alternative<Action>(intent.what) ? letters[index_of(std::get<Action>(intent.what))] : '*';
    };
    for (const auto& [time, bytes] : reads) {
        note(controls.expire(time + 10'000));
        for (const Decoded& item : decoder.feed(bytes, time + 10'000))
            if (const auto* const key = std::get_if<Key>(&item))
                note(controls.on_key(*key, map, releases, time + 10'000));
    }
    note(controls.expire(100'000));
    return text;
}

Reads held(const std::string& key, Millis delay, Millis period) {
    Reads reads{{0, key}};
    for (Millis time = delay; time < 2000; time += period)
        reads.emplace_back(time, key);
    return reads;
}

} // namespace

BOOST_AUTO_TEST_SUITE(decoder)

BOOST_AUTO_TEST_CASE(every_capture_gives_the_keys_that_were_pressed_however_it_is_split) {
    int taps = 0;
    for (const auto& row : captures()) {
        BOOST_TEST_INFO_SCOPE(row[0] << ", " << row[1] << ", " << row[2]);
        const Reads reads = parse_reads(row[3]);
        Reads bytewise;
        for (const auto& [time, bytes] : reads)
            for (const char byte : bytes)
                bytewise.emplace_back(time, std::string(1, byte));
        BOOST_TEST(decoded(bytewise) == decoded(reads));
        if (row[2].find("[sent") != std::string::npos)
            BOOST_TEST(decoded(reads).find_first_of("+=-") == std::string::npos);

        const auto tap = row[2].find("tap ");
        const auto chord =
            tap == std::string::npos ? std::nullopt : parse_chord(test::split(row[2].substr(tap + 4), ' ').front());
        if (chord && !reads.empty() && !row[2].starts_with("hold") && row[1].find("layout") == std::string::npos) {
            BOOST_TEST(decoded(reads).find("+" + chord_name(*chord) + " ") != std::string::npos);
            ++taps;
        }
    }
    BOOST_TEST(taps > 40);
}

BOOST_AUTO_TEST_CASE(kitty_strokes_and_modifiers) {
    BOOST_TEST(decoded(capture("kitty", "kitty flags 15", "hold x")) == "+X =X =X =X =X -X ");
    BOOST_TEST(decoded(capture("kitty", "kitty flags 15", "Caps Lock on: Ctrl-c")) == "+Ctrl +Ctrl+C -Ctrl+C -Ctrl ");
    BOOST_TEST(decoded(capture("kitty", "kitty flags 15", "Num Lock on: tap KP4")) == "+Left -Left ");
    BOOST_TEST(decoded({{0, "\x1b[47:63;2u"}}) == "+? ");
}

BOOST_AUTO_TEST_CASE(only_a_bare_escape_times_out) {
    BOOST_TEST(decoded({{0, "\x1b["}, {100, "D"}}) == "+Left ");
    BOOST_TEST(decoded({{0, "\x1b[1;"}, {5000, "2C"}}) == "+Shift+Right ");
    BOOST_TEST(decoded({{0, "\x1b"}, {40, "OA"}}) == "+Up ");
    BOOST_TEST(decoded({{0, "\x1b"}, {60, "x"}}) == "+Esc +X ");
    BOOST_TEST(decoded({{0, "\x1b\x1b[B"}}) == "+Esc +Down ");
    BOOST_TEST(decoded({{0, "\x1b"}, {60, "[0n"}}) == "+Esc ?0 ");
}

BOOST_AUTO_TEST_CASE(pastes_and_junk_give_no_keys) {
    BOOST_TEST((decoded({{0, "\xf5\x85\x85\x85"}}).empty() && !parse_chord("\xf5\x85\x85\x85")));
    BOOST_TEST(decoded({{0, "\x1b[200~q \x1b[D\x03\x1b[20"}, {10, "1~z"}}) == "+Z ");
    BOOST_TEST(decoded({{0, "\x1b[200~held up"}, {5000, "q"}, {19000, "\x1b[0n"}, {21000, "z"}}) == "?0 +Z ");
    BOOST_TEST(decoded({{0, "\xff\xc3z\x1b[[A\x1b[<0;1;1M\x1b]11;rgb:0/0/0\az"}}) == "+Z +Z ");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(controls)

BOOST_AUTO_TEST_CASE(with_releases_a_held_key_acts_once) {
    BOOST_TEST(meant(capture("kitty", "kitty flags 15", "hold Left ["), true) == "()");
    BOOST_TEST(meant(capture("kitty", "kitty flags 15", "hold x"), true) == "x");
    BOOST_TEST(meant(capture("kitty", "kitty flags 15", "hold space"), true) == "!");
    BOOST_TEST(meant(capture("kitty", "kitty flags 15", "Left held, Right"), true) == "(}R)");
    BOOST_TEST(meant({{0, "\x1b[D"}, {50, "\x1b[1;2:3D"}}, true) == "()");
}

BOOST_AUTO_TEST_CASE(locks_and_layouts_change_nothing) {
    BOOST_TEST(meant(capture("xterm", "legacy", "Caps Lock on: tap z"), false) == "z");
    BOOST_TEST(meant(capture("kitty", "kitty flags 15", "Caps Lock on: tap Left"), true) == "()");
    BOOST_TEST(meant(capture("kitty", "kitty flags 15", "Num Lock on: tap z"), true) == "z");
    BOOST_TEST(meant(capture("kitty", "kitty flags 15, layout ru", "tap z"), true) == "z");
    BOOST_TEST(meant(capture("kitty", "kitty flags 15, layout ru", "Shift+z"), true) == "z");
    BOOST_TEST(meant(capture("kitty", "kitty flags 15, layout de", "US position"), true) == "z");
    BOOST_TEST(meant({{0, "\x1b[1073::44u\x1b[1102::46u\x1b[46::47u"}}, true) == "[]v");
}

BOOST_AUTO_TEST_CASE(a_bound_shift_no_longer_modifies) {
    const Reads reads = capture("kitty", "kitty flags 15", "Shift held, tap z and Left");
    KeyMap map(Preset::Guideline);
    BOOST_TEST(meant(reads, true, map) == "z[");
    map.bind(Command::Hold, {keys::shift});
    BOOST_TEST(meant(reads, true, map) == "cz()");
}

BOOST_AUTO_TEST_CASE(without_releases_one_event_is_one_step) {
    BOOST_TEST(meant({{0, "\x1b[D\x1b[D\x1b[D "}}, false) == "<<<!");
    BOOST_TEST(meant(capture("xterm", "legacy", "hold Left ["), false) == "<<<<<<<");
    BOOST_TEST(meant(capture("xterm", "legacy", "six taps"), false) == "xxxxxx");
    BOOST_TEST(meant(capture("xterm 379 via", "legacy", "four taps"), false) == "xxxx");
    BOOST_TEST(meant({{0, "x"}, {400, "x"}, {480, "x"}}, false) == "xxx");
    BOOST_TEST(meant({{0, " "}, {400, " "}, {450, "x"}}, false) == "!!x");
    BOOST_TEST(meant({{0, " "}, {300, " "}, {600, " "}, {900, "  "}}, false) == "!!!!!");
}

BOOST_AUTO_TEST_CASE(without_releases_a_held_key_is_known_by_its_shape) {
    for (const auto& [delay, period] : {std::pair{660, 40}, {500, 30}, {500, 83}, {250, 33}}) {
        BOOST_TEST(meant(held(" ", delay, period), false) == "!");
        BOOST_TEST(meant(held("x", delay, period), false) == "xxx");
    }
    Reads with_hiccup = held(" ", 660, 40);
    with_hiccup.erase(with_hiccup.begin() + 8, with_hiccup.begin() + 11);
    BOOST_TEST(meant(with_hiccup, false) == "!");
}

BOOST_AUTO_TEST_SUITE_END()
