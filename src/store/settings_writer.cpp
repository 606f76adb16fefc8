#include "toml.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/store/settings_file.hpp"

#include <fmt/core.h>

#include <sstream>

namespace wallkick {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

std::string in_quotes(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(std::string(text)), toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string value_text(const Setting& setting, const Settings& settings) {
    const int value = setting.get(settings);
    if (setting.is_switch)
        return value != 0 ? "true" : "false";
    if (!setting.choices.empty())
        return in_quotes(setting.choices[value]);
    return value == theme_colour ? in_quotes("theme") : std::to_string(value);
}

std::string value_text(const std::vector<Chord>& chords) {
    std::string list;
    for (const Chord chord : chords)
        list += (list.empty() ? "" : ", ") + in_quotes(lower_case(chord_name(chord)));
    return "[" + list + "]";
}

// toml++ counts lines and characters from 1, after any byte order mark.
std::size_t offset_of(std::string_view text, toml::source_position position) {
    std::string_view rest = text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    for (toml::source_index line = 1; line < position.line; ++line)
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
    for (toml::source_index column = 1; column < position.column && !rest.empty(); ++column)
        take_utf8(rest);
    return text.size() - rest.size();
}

// The three ways to write a table each take a new entry in another place.
void add_entry(std::string& text, const toml::key& key, const toml::table& table, const std::string& entry,
               std::string_view newline) {
    if (table.is_inline()) {
        text.insert(offset_of(text, table.source().begin) + 1, " " + entry + (table.empty() ? " " : ","));
        return;
    }
    const std::size_t line = offset_of(text, {key.source().begin.line, 1});
    if (text[text.find_first_not_of(" \t", line)] == '[')
        text.insert(text.find('\n', line) + 1, fmt::format("{}{}", entry, newline));
    else
        text.insert(line, fmt::format("{}.{}{}", key.str(), entry, newline));
}

const toml::node* find_entry(const toml::table& file, std::string_view section, std::string_view name) {
    for (const auto& [key, table] : file)
        for (const auto& [entry, node] : *table.as_table())
            if (plain_name(key) == section && plain_name(entry) == name)
                return &node;
    return nullptr;
}

void set_value(std::string& text, std::string_view section, std::string_view name, const std::string& value) {
    const std::string_view newline = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    if (!text.empty() && !text.ends_with('\n'))
        text += newline;
    const toml::table file = parse_toml(text, "settings");
    if (const toml::node* const node = find_entry(file, section, name)) {
        const std::size_t begin = offset_of(text, node->source().begin);
        text.replace(begin, offset_of(text, node->source().end) - begin, value);
        return;
    }
    const std::string entry = fmt::format("{} = {}", name, value);
    for (const auto& [key, table] : file)
        if (plain_name(key) == section)
            return add_entry(text, key, *table.as_table(), entry, newline);
    text += fmt::format("{0}[{1}]{2}{3}{2}", text.empty() ? "" : newline, section, newline, entry);
}

} // namespace

std::string format_settings(const Settings& settings) {
    std::string text;
    std::string_view section;
    for (const Setting& setting : all_settings()) {
        if (setting.section != section)
            text += fmt::format("{}[{}]\n", text.empty() ? "" : "\n", section = setting.section);
        text += fmt::format("{:<28} # {}\n", fmt::format("{} = {}", setting.name, value_text(setting, settings)),
                            setting.help);
    }
    // [keys] is the last section. What comes from the preset is a comment, so that a copy still follows it.
    const KeyMap preset(settings.preset);
    for (const CommandInfo& info : all_commands())
        text += fmt::format("{}{} = {}\n", settings.keys.of(info.command) == preset.of(info.command) ? "# " : "",
                            info.name, value_text(settings.keys.of(info.command)));
    return text;
}

std::string update_settings(std::string text, std::string_view source, const Settings& before, const Settings& after) {
    parse_settings(text, source);
    for (const Setting& setting : all_settings())
        if (setting.get(before) != setting.get(after))
            set_value(text, setting.section, setting.name, value_text(setting, after));

    for (const CommandInfo& info : all_commands()) {
        std::vector<Chord> kept = before.keys.of(info.command);
        const auto& wanted = after.keys.of(info.command);
        if (wanted == kept)
            continue;
        // A preset's key that went to another action needs no entry to say so.
        std::erase_if(kept,
                      [&](Chord chord) { return after.keys.owner(chord).value_or(info.command) != info.command; });
        if (wanted != kept || find_entry(parse_toml(text, source), "keys", info.name) != nullptr)
            set_value(text, "keys", info.name, value_text(wanted));
    }
    parse_settings(text, source);
    return text;
}

} // namespace wallkick
