// The settings, and the rules of a custom game. Each change is saved at once.
#include "setting_text.hpp"
#include "stage.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/ui/screens.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

constexpr int list_width = 56;

struct Door {
    std::string_view title;
    std::string_view help;
    ScreenPtr (*open)(Shell&);
};

struct Entry {
    std::string_view section;
    std::variant<const Setting*, Command, Door> what;
};

bool is_number(const Setting& setting) {
    return !setting.is_switch && setting.choices.empty();
}

class SettingsScreen : public Screen {
public:
    SettingsScreen(Shell& shell, std::string title, std::vector<Entry> rows)
        : Screen(shell), title_(std::move(title)), rows_(std::move(rows)) {}

    void on_key(const Key& key) override {
        if (binding_)
            return key.stroke == Stroke::Press ? offer(key) : take_modifier(key);
        if (!key.down() || leave_on(shell_, key))
            return;
        const int typed = std::exchange(typed_, 0);
        if (!selection_.move(key, static_cast<int>(rows_.size())))
            std::visit([&](const auto& what) { edit(what, key, typed); }, row().what);
    }

    void draw(Canvas& canvas) override {
        const Theme& theme = shell_.theme();
        const Rect page = draw_page(canvas, theme, title_, hints());
        const int help_rows = page.height >= 14 ? 5 : 2;
        const int end = selection_.scroll(static_cast<int>(rows_.size()), page.height - help_rows - 1);
        const Rect list{page.x + 9, page.y, std::min(list_width, page.width) - 9};
        for (int i = selection_.first; i < end; ++i) {
            if (i == selection_.first || rows_[i].section != rows_[i - 1].section)
                canvas.text(page.x, page.y + i - selection_.first, upper_case(rows_[i].section), theme.label);
            const auto text = std::visit([&](const auto& what) { return describe(what); }, rows_[i].what);
            draw_row(canvas, theme, list, i - selection_.first, text, i == selection_.index);
        }
        if (end < std::ssize(rows_))
            canvas.text(list.x + 2, page.y + end - selection_.first, "↓ more", theme.label);
        draw_paragraph(canvas, {page.x, page.bottom() - help_rows + 1, page.width}, help(),
                       binding_ ? theme.accent : Style{});
        if (page.width >= list_width + 20 && page.height >= 17)
            draw_samples(canvas, page.x + list_width + 2, page.y);
    }

private:
    const Entry& row() const { return rows_[selection_.index]; }

    std::string describe(const Setting* setting) const {
        return fmt::format("{:<21}{}", setting_label(*setting), setting_value(*setting, shell_.settings()));
    }
    std::string describe(Command command) const {
        return fmt::format("{:<21}{}", info_of(command).label, key_list(shell_.settings(), command));
    }
    static std::string describe(const Door& door) { return std::string(door.title); }

    std::vector<KeyHint> hints() const {
        if (binding_)
            return {{"Esc", "cancel"}};
        if (std::holds_alternative<Command>(row().what))
            return {{"Enter", "add a key"}, {"Backspace", "remove one"}, {"Delete", "default"}, {"Esc", "back"}};
        if (std::holds_alternative<Door>(row().what))
            return {{"Enter", "go"}, {"Esc", "back"}, {"Q", "quit"}};
        std::vector<KeyHint> hints{{"← →", "change"}, {"Backspace", "default"}, {"Esc", "back"}};
        if (is_number(*std::get<const Setting*>(row().what)))
            hints.push_back({"0-9", "type a number"});
        return hints;
    }

    std::string help() const {
        if (const auto* const door = std::get_if<Door>(&row().what))
            return std::string(door->help);
        if (const auto* const setting = std::get_if<const Setting*>(&row().what)) {
            const bool idle = (*setting)->section == "handling" && !shell_.terminal.facts().releases;
            return fmt::format("{}.{}", (*setting)->help,
                               idle ? " This has no effect here: this terminal reports no key releases." : "");
        }
        const Command command = std::get<Command>(row().what);
        if (contested_)
            return fmt::format("Conflict: {} is already used for '{}'. Press it again to move it here.",
                               chord_name(*contested_), info_of(*shell_.settings().keys.owner(*contested_)).label);
        return binding_ ? fmt::format("Press a key for '{}'.", info_of(command).label)
                        : "An action can have several keys.";
    }

    void draw_samples(Canvas& canvas, int x, int y) const {
        const Theme& theme = shell_.theme();
        for (const Shape shape : all_shapes) {
            const int nth = static_cast<int>(index_of(shape));
            draw_preview(canvas, x + nth / 4 * 9, y + nth % 4 * 3, shape, theme.minos[nth]);
        }
        draw_preview(canvas, x + 9, y + 9, Shape::O, theme.minos[index_of(Mino::Garbage)]);
    }

    void edit(const Setting* setting, const Key& key, int typed) {
        if (key.is(keys::left) || key.is('h') || key.is('-'))
            adjust(shell_, *setting, -1);
        else if (key.is(keys::right) || key.is('l') || key.is('+') || is_confirm(key))
            adjust(shell_, *setting, 1);
        else if (key.is(keys::backspace) || key.is(keys::del))
            set_value(shell_, *setting, setting->get(Settings()));
        else if (key.text >= '0' && key.text <= '9' && is_number(*setting))
            set_value(shell_, *setting, typed_ = std::min(typed * 10 + static_cast<int>(key.text - '0'), setting->max));
    }

    void edit(Command command, const Key& key, int /*typed*/) {
        std::vector<Chord> chords = shell_.settings().keys.of(command);
        binding_ = is_confirm(key) && chords.size() < most_keys_a_command;
        if (key.is(keys::del))
            chords = KeyMap(shell_.settings().preset).of(command);
        else if (key.is(keys::backspace) && !chords.empty())
            chords.pop_back();
        else
            return;
        Settings changed = shell_.settings();
        changed.keys.clear(command);
        for (const Chord chord : chords)
            changed.keys.bind(command, chord);
        shell_.change_settings(changed);
    }

    void edit(const Door& door, const Key& key, int /*typed*/) {
        if (is_confirm(key))
            shell_.open(door.open(shell_));
    }

    // A modifier is bound by itself only once it is released with nothing pressed in between.
    void offer(const Key& key) {
        modifier_ = key.is_modifier() ? std::optional(key.chord) : std::nullopt;
        if (key.is(keys::escape))
            end_binding();
        else if (!modifier_)
            bind(key.chord);
    }

    void take_modifier(const Key& key) {
        if (!key.down() && modifier_ == key.chord)
            bind(*std::exchange(modifier_, std::nullopt));
    }

    void bind(Chord chord) {
        const Command command = std::get<Command>(row().what);
        const auto owner = shell_.settings().keys.owner(chord);
        if (owner && owner != command && std::exchange(contested_, chord) != chord)
            return;
        end_binding();
        if (is_reserved(chord) || parse_chord(chord_name(chord)) != chord)
            return shell_.say("That key cannot be given to an action.");
        Settings changed = shell_.settings();
        changed.keys.bind(command, chord);
        shell_.change_settings(changed);
    }

    void end_binding() {
        binding_ = false;
        contested_.reset();
    }

    std::string title_;
    std::vector<Entry> rows_;
    Selection selection_;
    int typed_ = 0; // the digits typed so far
    bool binding_ = false;
    std::optional<Chord> contested_;
    std::optional<Chord> modifier_;
};

void add_section(std::vector<Entry>& rows, std::string_view section) {
    for (const Setting& setting : all_settings())
        if (setting.section == section)
            rows.push_back({section, &setting});
}

} // namespace

ScreenPtr settings_screen(Shell& shell) {
    std::vector<Entry> rows;
    for (const std::string_view section : {"game", "look", "handling"})
        add_section(rows, section);
    rows.push_back({"handling", Door{"Try them in a well", "Move pieces about while you change the three above.",
                                     handling_screen}});
    add_section(rows, "keys");
    for (const CommandInfo& info : all_commands())
        rows.push_back({"keys", info.command});
    add_section(rows, "colours");
    return std::make_unique<SettingsScreen>(shell, "SETTINGS", std::move(rows));
}

ScreenPtr custom_game_screen(Shell& shell) {
    const auto start = [](Shell& owner) { return game_screen(owner, games_of_mode(owner, "custom")); };
    std::vector<Entry> rows{
        {"", Door{"Start the game", "A custom game is never ranked. Its rules are remembered.", start}}};
    add_section(rows, "custom");
    return std::make_unique<SettingsScreen>(shell, "CUSTOM GAME", std::move(rows));
}

} // namespace wallkick
