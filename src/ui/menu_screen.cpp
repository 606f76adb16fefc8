// The front door: every mode and every other screen.
#include "wallkick/engine/notation.hpp"
#include "wallkick/store/records.hpp"
#include "wallkick/ui/screens.hpp"
#include "widgets.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

// Each cell is named after the piece whose colour it takes.
constexpr std::array<std::string_view, 5> logo{
    "Z...Z.LLL.O...S...I.I.J.TTT.Z.Z", //
    "Z...Z.L.L.O...S...I.I.J.T...Z.Z", //
    "Z.Z.Z.LLL.O...S...II..J.T...ZZ.", //
    "Z.Z.Z.L.L.O...S...I.I.J.T...Z.Z", //
    ".Z.Z..L.L.OOO.SSS.I.I.J.TTT.Z.Z",
};
constexpr int column_width = 31;
constexpr std::size_t named_players = 4;

struct Item {
    std::string title;
    std::string summary;
    std::function<ScreenPtr()> open{}; // none: quit
    std::string remark{};
    bool has_level = false;
};

void draw_logo(Canvas& canvas, const Theme& theme, int y) {
    const int left = canvas.width() / 2 - static_cast<int>(logo.front().size());
    for (const std::string_view row : logo) {
        for (int x = 0; x < std::ssize(row); ++x)
            if (const auto shape = shape_of(row[x]))
                draw_cell(canvas, left + 2 * x, y, theme.minos[index_of(*shape)]);
        ++y;
    }
}

class MenuScreen : public Screen {
public:
    using Screen::Screen;

    void on_shown() override {
        const std::string chosen = items_.empty() ? "" : items_[selection_.index].title;
        build();
        try {
            if (const auto unfinished = latest_unfinished(shell_.store))
                add_resume(unfinished->summary);
            add_bests();
        } catch (const StoreError& error) {
            shell_.say(fmt::format("Cannot read or save games: {}.", error.what()));
        }
        look_around();
        const auto same = std::ranges::find(items_, chosen, &Item::title);
        selection_.index = same == items_.end() ? 0 : static_cast<int>(same - items_.begin());
    }

    void on_key(const Key& key) override {
        const int count = static_cast<int>(items_.size());
        const Item& item = items_[selection_.index];
        if (key.stroke == Stroke::Press && key.is('q'))
            shell_.quit();
        else if (is_confirm(key))
            item.open ? shell_.open(item.open()) : shell_.quit();
        else if (key.is(keys::left) || key.is(keys::right) || key.is('h') || key.is('l') || key.is(keys::tab))
            selection_.index = selection_.index < plays_ ? std::min(selection_.index + plays_, count - 1)
                                                         : std::min(selection_.index - plays_, plays_ - 1);
        else if (item.has_level && (key.is('+') || key.is('=') || key.is('-')))
            level_ = std::clamp(level_ + (key.is('-') ? -1 : 1), 1, highest_start_level);
        else if (key.is('?'))
            shell_.open(help_screen(shell_));
        else
            selection_.move(key, count);
        if (key.down())
            look_around();
    }

    void draw(Canvas& canvas) override {
        const Theme& theme = shell_.theme();
        const bool roomy = canvas.size().holds({2 * column_width + 6, 23});
        const Rect page = centred(canvas, {roomy ? 2 * column_width + 4 : column_width + 8, roomy ? 23 : 24});
        if (roomy)
            draw_logo(canvas, theme, page.y + 1);
        else
            canvas.text_centred(page.middle(), page.y, "WALLKICK", theme.accent);
        draw_items(canvas, {page.x, page.y + (roomy ? 7 : 2), page.width, page.height - (roomy ? 11 : 6)}, roomy);

        const Item& item = items_[selection_.index];
        const auto challenger = shell_.challenger();
        int y = page.bottom() - (roomy ? 4 : 3);
        for (const std::string& line : wrap(
                 challenger ? *challenger + " challenges you! Answer in the Lobby." : item.summary, canvas.width() - 2))
            canvas.text_centred(page.middle(), y++, line, challenger ? theme.accent : Style{});
        std::vector<KeyHint> hints{{"Enter", "choose"}, {"Q", "quit"}, {"?", "keys"}};
        if (item.has_level)
            hints.push_back({"+ -", "level"});
        draw_hints(canvas, theme, page.bottom() - 1, hints);
    }

    Size least_size() const override { return {column_width, 10}; }
    Activity activity() const override { return Activity::Idle; }

private:
    void draw_items(Canvas& canvas, Rect area, bool two_columns) {
        const int count = static_cast<int>(items_.size());
        const int end = selection_.scroll(count, two_columns ? count : area.height);
        for (int i = selection_.first; i < end; ++i) {
            const bool second = two_columns && i >= plays_;
            const Rect column{second ? area.right() - column_width : area.x, area.y,
                              two_columns ? column_width : area.width};
            const int row = i - (second ? plays_ : selection_.first);
            const bool chosen = i == selection_.index;
            const Item& item = items_[i];
            draw_row(canvas, shell_.theme(), column, row, item.title, chosen);
            canvas.text_right(column.right() - 1, column.y + row,
                              item.has_level && level_ > 1 ? fmt::format("level {}, unranked", level_) : item.remark,
                              chosen ? shell_.theme().selected : shell_.theme().label);
        }
    }

    void build() {
        items_.clear();
        for (const Mode& mode : solo_modes())
            add_mode(mode);
        if (shell_.arcade())
            add_mode(*find_mode("daily"));
        plays_ = static_cast<int>(items_.size());

        const auto add = [&](const char* title, std::string_view summary, ScreenPtr (*open)(Shell&)) {
            items_.push_back({title, std::string(summary), [this, open] { return open(shell_); }});
        };
        add("Versus CPU", "Trade garbage with the computer, from beginner to world class.", opponents_screen);
        add("Lobby", "", lobby_screen);
        add("Drills", find_mode("drill")->summary, drills_screen);
        add("Records", "Best games, history and replays.", [](Shell& shell) {
            const auto latest = recent_games(shell.store, "", 1);
            return records_screen(shell, latest.empty() ? "" : latest.front().summary.mode);
        });
        add("Settings", "Keys, handling, colours and the finesse trainer.", settings_screen);
        add("Key test", "See what your terminal sends, and what it can do.", keys_screen);
        if (!shell_.arcade())
            add("Demo", "Watch the computer play.", demo_screen);
        items_.push_back({"Quit", "Unfinished games are kept."});
    }

    void add_resume(const Summary& game) {
        const Mode* const mode = find_mode(game.mode);
        const std::string title(mode != nullptr ? mode->title : "game");
        const auto open = [this] {
            const auto keeper = Keeper::resume(shell_.store);
            return keeper ? resumed_game_screen(shell_, keeper) : throw std::runtime_error("that game is over by now");
        };
        items_.insert(
            items_.begin(),
            {"Resume",
             fmt::format("Go on with your unfinished {}. If it is open in another terminal, it moves here.", title),
             open, title});
        ++plays_;
    }

    void add_mode(const Mode& mode) {
        const bool has_level = mode.rules.levelling == Levelling::Lines && mode.rules.gravity == Gravity::ByLevel;
        const auto open = [this, &mode, has_level] {
            if (mode.name == "custom")
                return custom_game_screen(shell_);
            Header header = standard_game(mode.name, 0);
            if (has_level)
                start_at_level(header, level_);
            return game_screen(shell_, games_like(shell_, header));
        };
        items_.push_back({std::string(mode.title), std::string(mode.summary), open, "", has_level});
    }

    // Only on a key, so that an idle menu never wakes.
    void look_around() {
        const auto others = shell_.lobby() != nullptr ? shell_.lobby()->others() : std::vector<Presence>{};
        Item& lobby = *std::ranges::find(items_, "Lobby", &Item::title);
        lobby.remark = others.empty() ? "" : fmt::format("{} here", others.size());
        lobby.summary = others.empty() ? "Challenge or watch the other players on this host." : "Challenge or watch";
        for (std::size_t nth = 0; nth < std::min(others.size(), named_players); ++nth)
            lobby.summary += (nth == 0 ? " " : ", ") + others[nth].name;
        if (!others.empty())
            lobby.summary += others.size() > named_players ? " and others." : ".";
    }

    void add_bests() {
        for (const Mode& mode : all_modes())
            if (const auto item = std::ranges::find(items_, mode.title, &Item::title); item != items_.end())
                for (const GameRow& best : best_games(shell_.store, current_chart(mode.name), 1))
                    item->remark = format_result(best.summary);
    }

    std::vector<Item> items_;
    int plays_ = 0; // the items of the first column
    Selection selection_;
    int level_ = 1;
};

} // namespace

ScreenPtr menu_screen(Shell& shell) {
    return std::make_unique<MenuScreen>(shell);
}

} // namespace wallkick
