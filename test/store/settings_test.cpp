#include "support/scratch.hpp"
#include "support/tables.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/store/settings_file.hpp"

#include <boost/test/unit_test.hpp>

using namespace wallkick;

namespace {

std::string complaint(std::string_view text) {
    try {
        parse_settings(text, "f");
    } catch (const BadInput& error) {
        return error.what();
    }
    return "none";
}

std::string with_das_90(const std::string& text) {
    const Settings before = parse_settings(text, "f");
    Settings after = before;
    after.handling.das = 90;
    return update_settings(text, "f", before, after);
}

} // namespace

BOOST_AUTO_TEST_SUITE(settings)

BOOST_AUTO_TEST_CASE(every_setting_survives_printing_and_editing) {
    Settings changed;
    for (const Setting& setting : all_settings())
        setting.set(changed, setting.get(changed) == setting.max ? setting.min : setting.max);
    changed.keys = KeyMap(changed.preset);
    changed.keys.clear(Command::Hold);
    for (const char* const name : {"\"", "\\", "ctrl++", "shift", "я", "F5", "Space"})
        changed.keys.bind(Command::Hold, parse_chord(name).value());
    BOOST_TEST((parse_settings(format_settings(changed), "f") == changed));
    BOOST_TEST((parse_settings(update_settings("", "f", Settings(), changed), "f") == changed));
    Settings other_preset = changed;
    other_preset.preset = Preset::Wasd;
    const std::string edited = update_settings(format_settings(changed), "f", changed, other_preset);
    BOOST_TEST((parse_settings(edited, "f").keys.of(Command::Hold) == changed.keys.of(Command::Hold)));
    BOOST_TEST((parse_settings(format_settings(Settings()), "f") == Settings()));
}

BOOST_AUTO_TEST_CASE(a_file_from_notepad_works_like_a_clean_one) {
    const Settings clean = parse_settings("[look]\ntheme = \"colourblind\"\n[keys]\nhold = [\"shift+left\"]\n", "f");
    BOOST_TEST((clean.theme == ThemeName::Colourblind && clean.keys.of(Command::WallLeft).size() == 1));
    BOOST_TEST((parse_settings("\xef\xbb\xbf[Look]\r\nTheme = 'ColorBlind'\r\n[keys]\r\nhold = \"SHIFT+Left\"", "f") ==
                clean));
    const Settings quoted = parse_settings("handling.das = '90'\nlook.effects = 'Off'", "f");
    BOOST_TEST((quoted.handling.das == 90 && !quoted.effects));
    BOOST_TEST(parse_settings("colors.t = '#ff8700'", "f").colours.t == 208);
}

BOOST_AUTO_TEST_CASE(a_mistake_gets_file_line_and_cause) {
    BOOST_TEST(complaint("[handling]\n\ndas = 5000") == "f:3: das must be a whole number from 0 to 1000");
    BOOST_TEST(complaint("[handling]\ndas = 1.5") == "f:2: das must be a whole number from 0 to 1000");
    BOOST_TEST(complaint("[look]\neffects = 1") == "f:2: effects must be true or false");
    BOOST_TEST(complaint("das = 100") == "f:1: there is no top-level setting 'das'; it belongs under [handling]");
    BOOST_TEST(complaint("[look]\nthem = 1").starts_with("f:2: [look] has no setting 'them'"));
    BOOST_TEST(complaint("[keys]\nhold = 'x'\nleft = 'X'") == "f:3: 'X' is given to both hold and left");
    BOOST_TEST(complaint("[keys]\nhold = 'spacebar'").starts_with("f:2: there is no key 'spacebar'"));
    BOOST_TEST(complaint("[keys]\nhold = 'ctrl+c'") == "f:2: Ctrl+C cannot be given to an action");
    BOOST_TEST(complaint("[look]\ntheme = mono").starts_with("f:2: "));
}

BOOST_AUTO_TEST_CASE(a_change_touches_nothing_else) {
    BOOST_TEST(with_das_90("# mine\n[handling] # é\nDAS   = 120 # fast\n") ==
               "# mine\n[handling] # é\nDAS   = 90 # fast\n");
    BOOST_TEST(with_das_90("\xef\xbb\xbfhandling.das = 1\r\n") == "\xef\xbb\xbfhandling.das = 90\r\n");
    BOOST_TEST(with_das_90("[handling]\r\narr = 0\r\n") == "[handling]\r\ndas = 90\r\narr = 0\r\n");
    BOOST_TEST(with_das_90("handling.arr = 0\n") == "handling.das = 90\nhandling.arr = 0\n");
    BOOST_TEST(with_das_90("handling = { arr = 0 }\n") == "handling = { das = 90, arr = 0 }\n");
    BOOST_TEST(with_das_90("# only this") == "# only this\n\n[handling]\ndas = 90\n");
}

BOOST_AUTO_TEST_CASE(a_faulty_file_is_never_overwritten_and_a_link_stays_a_link) {
    const test::Scratch home;
    Settings after;
    after.effects = false;
    const std::string faulty = home.write("faulty.toml", "[look]\ntheme = 3\n");
    BOOST_CHECK_THROW(settings_in_file(faulty).save(Settings(), after), BadInput);
    BOOST_TEST(home.read("faulty.toml") == "[look]\ntheme = 3\n");

    std::filesystem::create_symlink(home.write("real.toml", ""), home / "link.toml");
    settings_in_file(home / "link.toml").save(Settings(), after);
    BOOST_TEST(home.read("real.toml") == "[look]\neffects = false\n");
}

BOOST_AUTO_TEST_CASE(released_settings_still_load) {
    const Settings old = settings_in_file(test::data_folder() / "released/config-1.toml").load();
    BOOST_TEST((old.handling.das == 120 && old.theme == ThemeName::Light && old.custom.previews == 3));
    BOOST_TEST((old.keys.owner({keys::shift}) == Command::Hold));
}

BOOST_AUTO_TEST_SUITE_END()
