#include "wallkick/store/settings.hpp"

#include "wallkick/engine/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wallkick {
namespace {

using namespace std::string_view_literals;

constexpr std::array finesse_names{"off"sv, "show"sv, "trainer"sv};
constexpr std::array theme_names{"default"sv, "colourblind"sv, "light"sv, "mono"sv};
constexpr std::array preset_names{"guideline"sv, "wasd"sv, "vi"sv};

constexpr std::array game_fields{
    choice_field<&Settings::finesse>("finesse", "Count wasted keys; the trainer also takes the piece back (unranked)",
                                     finesse_names),
    switch_field<&Settings::pause_on_focus_loss>("pause_on_focus_loss", "Pause when the window loses the focus"),
    switch_field<&Settings::allow_spectators>("allow_spectators", "Let others on this host watch your games"),
};

constexpr std::array look_fields{
    choice_field<&Settings::theme>("theme", "colourblind adds patterns; light suits a light background", theme_names),
    switch_field<&Settings::effects>("effects", "Flashes on line clears"),
};

constexpr std::array key_fields{
    choice_field<&Settings::preset>("preset", "The keys of every action that has none of its own", preset_names),
};

template <auto Member>
constexpr auto colour_field(std::string_view name) {
    return number_field<Member>(name, "One of the terminal's 256 colours, in place of the theme's", theme_colour, 255);
}

constexpr std::array colour_fields{
    colour_field<&OwnColours::i>("i"), colour_field<&OwnColours::o>("o"),
    colour_field<&OwnColours::t>("t"), colour_field<&OwnColours::j>("j"),
    colour_field<&OwnColours::l>("l"), colour_field<&OwnColours::s>("s"),
    colour_field<&OwnColours::z>("z"), colour_field<&OwnColours::garbage>("garbage"),
};

// `part` leads from the Settings to the struct that the fields describe.
template <class Fields, class Part>
void add(std::vector<Setting>& table, std::string_view section, const Fields& fields, Part part) {
    for (const auto& field : fields)
        table.push_back({section, field.name, field.help, field.min, field.max, field.step, field.choices,
                         field.is_switch,
                         [=, get = field.get](const Settings& all) { return get(std::invoke(part, all)); },
                         [=, set = field.set](Settings& all, int value) { set(std::invoke(part, all), value); }});
}

std::vector<Setting> make_table() {
    std::vector<Setting> table;
    add(table, "game", game_fields, std::identity{});
    add(table, "look", look_fields, std::identity{});
    add(table, "colours", colour_fields, &Settings::colours);
    // The last handling field, the round trip, is measured.
    add(table, "handling", handling_fields().first(handling_fields().size() - 1), &Settings::handling);
    add(table, "custom", rule_fields(), &Settings::custom);
    add(table, "keys", key_fields, std::identity{});
    return table;
}

} // namespace

std::optional<int> Setting::choice(std::string_view text) const {
    const std::string lower = lower_case(text);
    const auto found = std::ranges::find(choices, lower == "colorblind" ? "colourblind" : lower);
    return found == choices.end() ? std::nullopt : std::optional(static_cast<int>(found - choices.begin()));
}

std::string Setting::expectation() const {
    if (is_switch)
        return "true or false";
    if (!choices.empty())
        return fmt::format("one of \"{}\"", fmt::join(choices, "\", \""));
    if (min == theme_colour)
        return R"(a palette number from 0 to 255, "#rrggbb" or "theme")";
    return fmt::format("a whole number from {} to {}", min, max);
}

const std::vector<Setting>& all_settings() {
    static const std::vector<Setting> table = make_table();
    return table;
}

const Setting* find_setting(std::string_view section, std::string_view name) {
    for (const Setting& setting : all_settings())
        if (setting.section == section && setting.name == name)
            return &setting;
    return nullptr;
}

} // namespace wallkick
