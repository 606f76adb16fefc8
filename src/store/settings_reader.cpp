#include "toml.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/posix/files.hpp"
#include "wallkick/store/settings_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace wallkick {
namespace {

[[noreturn]] void refuse(const toml::source_region& where, std::string_view cause) {
    throw BadInput(fmt::format("{}:{}: {}", where.path ? *where.path : "settings", where.begin.line, cause));
}

// The nearest colour of the palette's 6x6x6 cube, whose levels are 0, 95, 135, 175, 215 and 255.
std::optional<int> palette_number(std::string_view text) {
    if (text == "theme")
        return theme_colour;
    unsigned rgb = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != 7 || text.front() != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end)
        return std::nullopt;
    const auto level = [](unsigned value) {
        return value < 48 ? 0 : value < 115 ? 1 : static_cast<int>(value - 35) / 40;
    };
    return 16 + 36 * level(rgb >> 16) + 6 * level(rgb >> 8 & 255) + level(rgb & 255);
}

// People put quotes round anything, and write "on" as the settings screen does.
std::optional<std::int64_t> value_of_text(const Setting& setting, const std::string& text) {
    if (setting.is_switch)
        return text == "true" || text == "on" ? 1 : text == "false" || text == "off" ? 0 : -1;
    if (!setting.choices.empty())
        return setting.choice(text);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc() && end == text.data() + text.size())
        return number;
    return setting.min == theme_colour ? palette_number(text) : std::nullopt;
}

std::optional<std::int64_t> value_of(const Setting& setting, const toml::node& node) {
    if (const auto text = node.value<std::string_view>())
        return value_of_text(setting, lower_case(*text));
    if (setting.is_switch)
        return node.value_exact<bool>();
    return node.is_number() && setting.choices.empty() ? node.value<std::int64_t>() : std::nullopt;
}

Chord chord_of(const toml::node& node) {
    const auto name = node.value<std::string_view>();
    if (!name)
        refuse(node.source(), R"(a key is a name in quotes, such as "x" or "shift+left")");
    const auto chord = parse_chord(*name);
    if (!chord)
        refuse(node.source(), fmt::format("there is no key {}; 'wallkick keys' shows each key's name", excerpt(*name)));
    if (is_reserved(*chord))
        refuse(node.source(), chord_name(*chord) + " cannot be given to an action");
    return *chord;
}

class Reader {
public:
    Settings read(const toml::table& file) {
        for (const auto& [key, node] : file)
            read_section(key, node);
        settings_.keys = KeyMap(settings_.preset);
        for (const auto& [command, node] : bindings_)
            settings_.keys.clear(command);
        for (const auto& [command, node] : bindings_)
            bind_all(command, *node);
        return settings_;
    }

private:
    void read_section(const toml::key& key, const toml::node& node) {
        const std::string section = plain_name(key);
        if (std::ranges::count(all_settings(), section, &Setting::section) == 0 || !node.is_table())
            refuse(key.source(), fmt::format("there is no {} {}{}", node.is_table() ? "section" : "top-level setting",
                                             excerpt(key.str()), whereabouts(section)));
        for (const auto& [name, value] : *node.as_table())
            read_entry(section, name, value);
    }

    void read_entry(const std::string& section, const toml::key& key, const toml::node& node) {
        const std::string name = plain_name(key);
        if (!seen_.insert(section + "." + name).second)
            refuse(key.source(), excerpt(key.str()) + " is set twice");
        if (const Setting* const setting = find_setting(section, name)) {
            const auto value = value_of(*setting, node);
            if (!value || *value < setting->min || *value > setting->max)
                refuse(node.source(), fmt::format("{} must be {}", name, setting->expectation()));
            return setting->set(settings_, static_cast<int>(*value));
        }
        const auto command = std::ranges::find(all_commands(), name, &CommandInfo::name);
        if (section != "keys" || command == all_commands().end())
            refuse(key.source(),
                   fmt::format("[{}] has no setting {}{}", section, excerpt(key.str()), whereabouts(name)));
        bindings_.emplace_back(command->command, &node);
    }

    static std::string whereabouts(const std::string& name) {
        const auto setting = std::ranges::find(all_settings(), name, &Setting::name);
        return setting == all_settings().end() ? "; 'wallkick config --defaults' lists them all"
                                               : fmt::format("; it belongs under [{}]", setting->section);
    }

    void bind_all(Command command, const toml::node& node) {
        if (!node.is_array())
            return bind(command, node);
        if (node.as_array()->size() > most_keys_a_command)
            refuse(node.source(), fmt::format("an action can have {} keys at most", most_keys_a_command));
        for (const toml::node& name : *node.as_array())
            bind(command, name);
    }

    // The player's own binding wins over the preset's, but not over another of their own.
    void bind(Command command, const toml::node& node) {
        const Chord chord = chord_of(node);
        const auto rival = settings_.keys.owner(chord);
        if (rival && rival != command && seen_.contains(fmt::format("keys.{}", info_of(*rival).name)))
            refuse(node.source(), fmt::format("{} is given to both {} and {}", excerpt(chord_name(chord)),
                                              info_of(*rival).name, info_of(command).name));
        settings_.keys.bind(command, chord);
    }

    Settings settings_;
    std::set<std::string> seen_;
    std::vector<std::pair<Command, const toml::node*>> bindings_;
};

} // namespace

toml::table parse_toml(std::string_view text, std::string_view source) {
    try {
        return toml::parse(text, source);
    } catch (const toml::parse_error& error) {
        refuse(error.source(), error.description());
    }
}

std::string plain_name(const toml::key& key) {
    std::string name = lower_case(key.str());
    std::ranges::replace(name, '-', '_');
    return name == "colors" ? "colours" : name;
}

Settings parse_settings(std::string_view text, std::string_view source) {
    return text.empty() ? Settings{} : Reader().read(parse_toml(text, source));
}

SettingsHome settings_in_file(const std::string& path) {
    return {path, [path] { return file_exists(path) ? read_file(path, most_settings_bytes) : ""; },
            [path](const std::string& text) {
                if (path.empty())
                    throw std::runtime_error("HOME is not set");
                replace_file(path, text);
            }};
}

} // namespace wallkick
