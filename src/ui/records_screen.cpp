// For each mode: the best games, the history, an arcade's leaderboard, and a chart of progress.
#include "export.hpp"
#include "wallkick/store/tables.hpp"
#include "wallkick/ui/screens.hpp"
#include "widgets.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

constexpr int longest_ranking = 100;
constexpr int chart_rows = 4;
constexpr int charted_games = 60;

enum class View : std::uint8_t { Leaders, Best, History };
constexpr std::array view_names{"Leaderboard", "Your best", "History"};

class RecordsScreen : public Screen {
public:
    RecordsScreen(Shell& shell, std::string_view mode, std::optional<GameId> highlighted)
        : Screen(shell), highlighted_(highlighted) {
        for (const Mode& each : all_modes())
            if (each.name != "drill" && (each.name != "daily" || shell.arcade()))
                modes_.push_back(&each);
        const auto found = std::ranges::find(modes_, mode, &Mode::name);
        mode_ = found == modes_.end() ? 0 : found - modes_.begin();
        load();
        // A game that is not among the best is at least the latest.
        if (count_ == 0 || (highlighted_ && !select_highlighted())) {
            view_ = View::History;
            load();
        }
    }

    // A game may have been played from here.
    void on_shown() override { load(selection_); }

    void on_key(const Key& key) override {
        if (leave_on(shell_, key) || selection_.move(key, count_))
            return;
        if (key.is(keys::left) || key.is('h') || key.is(keys::right) || key.is('l')) {
            mode_ = (mode_ + (key.is(keys::left) || key.is('h') ? modes_.size() - 1 : 1)) % modes_.size();
            load();
        } else if (key.is(keys::tab)) {
            view_ = view() == View::History ? View::Leaders : static_cast<View>(index_of(view()) + 1);
            load();
        } else if (const GameRow* const game = row(selection_.index); game != nullptr && is_confirm(key)) {
            shell_.open(replay_screen(shell_, Recording(load_replay(shell_.store, game->id)), game->id));
        } else if (game != nullptr && key.is('r') && game->summary.outcome == "unfinished") {
            if (const auto keeper = Keeper::resume(shell_.store, game->id))
                shell_.open(resumed_game_screen(shell_, keeper));
        } else if (game != nullptr && key.is('e') && !shell_.arcade()) {
            export_replay(shell_, load_replay(shell_.store, game->id), game->id);
        }
    }

    void draw(Canvas& canvas) override {
        const Theme& theme = shell_.theme();
        std::vector<KeyHint> hints{{"← →", "mode"}, {"Tab", "list"}, {"Enter", "watch"}, {"Esc", "back"}};
        if (const GameRow* const game = row(selection_.index); game != nullptr && game->summary.outcome == "unfinished")
            hints.push_back({"R", "resume"});
        if (!shell_.arcade())
            hints.push_back({"E", "export"});
        const Rect page = draw_page(canvas, theme, "RECORDS", hints);
        draw_tabs(canvas, page);
        const bool charted = progress_.size() > 1 && page.height >= 18;
        draw_list(canvas, {page.x, page.y + 3, page.width, page.height - 3 - (charted ? chart_rows + 2 : 0)});
        if (charted)
            draw_chart(canvas, {page.x, page.bottom() - chart_rows, page.width, chart_rows});
    }

private:
    const Mode& mode() const { return *modes_[mode_]; }

    View view() const {
        if (mode().ranking == Ranking::None)
            return View::History;
        return view_ == View::Leaders && !shell_.arcade() ? View::Best : view_;
    }

    void load(Selection selection = {}) {
        const Chart chart = current_chart(mode().name);
        selection_ = selection;
        count_ = 0;
        history_from_ = -1;
        rows_.clear();
        if (view() != View::History)
            rows_ = (view() == View::Leaders ? leaderboard : best_games)(shell_.store, chart, longest_ranking);
        count_ = view() == View::History ? count_games(shell_.store, chart.mode) : static_cast<int>(rows_.size());
        progress_ = recent_ranked_games(shell_.store, chart.mode, charted_games);
    }

    bool select_highlighted() {
        const auto found = std::ranges::find(rows_, *highlighted_, &GameRow::id);
        selection_.index = found == rows_.end() ? 0 : static_cast<int>(found - rows_.begin());
        return found != rows_.end();
    }

    // The history can be long, so only the part around the row is read.
    const GameRow* row(int index) {
        if (view() == View::History &&
            (history_from_ < 0 || index < history_from_ || index >= history_from_ + longest_ranking)) {
            history_from_ = std::max(index - longest_ranking / 2, 0);
            rows_ = recent_games(shell_.store, std::string(mode().name), longest_ranking, history_from_);
        }
        index -= std::max(history_from_, 0);
        return index < std::ssize(rows_) ? &rows_[index] : nullptr;
    }

    void draw_tabs(Canvas& canvas, Rect page) const {
        const Theme& theme = shell_.theme();
        canvas.text(page.x, page.y, fmt::format("← {} →", mode().title), theme.strong);
        int x = page.x + 18;
        for (const View each : {View::Leaders, View::Best, View::History}) {
            const bool offered =
                each == View::History || (mode().ranking != Ranking::None && (each == View::Best || shell_.arcade()));
            if (offered)
                x = canvas.text(x, page.y, fmt::format(" {} ", view_names[index_of(each)]),
                                each == view() ? theme.selected : theme.label) +
                    1;
        }
    }

    void draw_list(Canvas& canvas, Rect list) {
        const Theme& theme = shell_.theme();
        if (count_ == 0) {
            canvas.text(list.x + 2, list.y,
                        view() == View::History ? "No games yet." : "No ranked games yet. Tab shows the others.",
                        theme.label);
            return;
        }
        const GameTable table{view() == View::Leaders};
        canvas.text(list.x + 2, list.y - 1, table.heading(), theme.label);
        const int end = selection_.scroll(count_, list.height);
        for (int i = selection_.first; i < end; ++i) {
            const GameRow* const game = row(i);
            if (game == nullptr)
                break;
            const bool is_new = game->id == highlighted_;
            const int place = view() == View::History ? count_ - i : i + 1;
            draw_row(canvas, theme, list, i - selection_.first, table.line(*game, place) + (is_new ? " NEW" : ""),
                     i == selection_.index, is_new ? theme.accent : Style{});
        }
    }

    // Taller is better, for times too. Each row of cells holds two steps.
    void draw_chart(Canvas& canvas, Rect area) const {
        const Theme& theme = shell_.theme();
        const auto merit = [](const GameRow& game) { return game.summary.merit.value_or(0); };
        const auto shown = std::span(progress_).first(std::min<std::size_t>(progress_.size(), area.width - 14));
        const auto [best, worst] = std::ranges::minmax_element(shown, {}, merit);
        canvas.text(area.x + 13, area.y - 1, fmt::format("Your last {} ranked games", shown.size()), theme.label);
        canvas.text_right(area.x + 12, area.y, format_result(best->summary), theme.label);
        canvas.text_right(area.x + 12, area.bottom() - 1, format_result(worst->summary), theme.label);
        int x = area.x + 13 + static_cast<int>(shown.size());
        for (const GameRow& game : shown) {
            const auto range = std::max<std::int64_t>(merit(*worst) - merit(*best), 1);
            const int steps = 1 + static_cast<int>((merit(*worst) - merit(game)) * (2 * area.height - 1) / range);
            --x;
            for (int step = 0; step < steps; step += 2)
                canvas.put(x, area.bottom() - 1 - step / 2, step + 1 < steps ? U'█' : U'▄',
                           {(&game == &*best ? theme.good : theme.accent).foreground});
        }
    }

    std::vector<const Mode*> modes_;
    std::size_t mode_ = 0;
    View view_ = View::Leaders;
    std::optional<GameId> highlighted_;
    std::vector<GameRow> rows_;
    int history_from_ = -1;
    int count_ = 0;
    std::vector<GameRow> progress_; // newest first
    Selection selection_;
};

} // namespace

ScreenPtr records_screen(Shell& shell, std::string_view mode, std::optional<GameId> highlighted) {
    return std::make_unique<RecordsScreen>(shell, mode, highlighted);
}

} // namespace wallkick
