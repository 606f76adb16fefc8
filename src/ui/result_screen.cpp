// How a game or a match ended, beside its last position.
#include "coach.hpp"
#include "wallkick/store/records.hpp"
#include "wallkick/ui/screens.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

constexpr int figures_width = 22;
constexpr int gap = 4;
constexpr int report_width = 2 * figures_width + gap;

std::string headline(const Recording& recording) {
    if (recording.verdict() == Verdict::Won)
        return recording.game().rules().goal == Goal::Seconds && !recording.versus() ? "TIME UP - YOU WON!"
                                                                                     : "YOU WON!";
    return recording.versus() ? "YOU LOST" : "GAME OVER";
}

std::string explanation(const Session& session, const Summary& summary) {
    const Recording& recording = session.recording();
    if (recording.versus()) {
        const auto seats = standings(recording);
        const bool forfeit = recording.sides.back().game().outcome() == Outcome::Resigned;
        const std::string failure = session.driver() ? session.driver()->failure() : "";
        return fmt::format("{} : {} against {}{}. {}", seats.front().wins, seats.back().wins, summary.opponent,
                           forfeit ? ", who forfeited" : "", failure);
    }
    const std::string title = title_of(recording.header);
    switch (recording.game().outcome()) {
    case Outcome::BlockOut: return title + ": there was no room for the next piece.";
    case Outcome::LockOut: return title + ": a piece locked above the well.";
    case Outcome::TopOut: return title + ": garbage pushed the stack out.";
    default: return fmt::format("{} complete: {}", title, format_result(summary));
    }
}

class ResultScreen : public Screen {
public:
    ResultScreen(Shell& shell, std::shared_ptr<Keeper> keeper, GameMaker maker, int faults_taken_back)
        : Screen(shell), keeper_(std::move(keeper)), maker_(std::move(maker)), summary_(keeper_->summary()) {
        summary_.keys.faults += faults_taken_back;
    }

    void on_shown() override {
        if (!keeper_->error().empty())
            standing_ = fmt::format("Not saved: {}.", keeper_->error());
        else if (summary_.match_won && shell_.store.player != guest_player)
            compare_matches();
        else if (summary_.merit)
            compare_with_best();
    }

    // None of these is a key that a player hammers as the game ends.
    void on_key(const Key& key) override {
        if (key.stroke != Stroke::Press || leave_on(shell_, key))
            return;
        if (shell_.settings().keys.find(key) == Command::Retry)
            shell_.replace(game_screen(shell_, maker_));
        else if (key.is(keys::enter) || key.is('m'))
            shell_.back();
        else if (key.is('v'))
            shell_.open(replay_screen(shell_, keeper_->session()->recording(), keeper_->id()));
        else if (key.is('b'))
            shell_.open(records_screen(shell_, summary_.mode, keeper_->id()));
    }

    void draw(Canvas& canvas) override {
        Rect area = centred(canvas, {report_width, 24});
        if (const auto well = lay_out_well_beside(canvas.size(), gap + report_width)) {
            draw_well(canvas, shell_.theme(), *well, keeper_->session()->game(), {});
            area = {well->well.right() + 1 + gap, well->well.y, report_width, well->well.height + 2};
        }
        draw_text(canvas, area);
        draw_hints(canvas, shell_.theme(), area.bottom() - 1,
                   {{key_label(shell_.settings(), Command::Retry), summary_.opponent.empty() ? "retry" : "rematch"},
                    {"Q", "quit"},
                    {"Enter", "menu"},
                    {"V", "view replay"},
                    {"B", summary_.opponent.empty() ? "best games" : "all rounds"}});
    }

    Size least_size() const override { return least_well_size; }
    // Spectators stay for the retry.
    std::shared_ptr<const Session> shown_game() const override { return keeper_->session(); }

private:
    void compare_matches() {
        const MatchRecord record = match_record(shell_.store, summary_.detail);
        standing_ =
            fmt::format("Your matches against {}: {} won, {} lost.", summary_.opponent, record.won, record.lost);
    }

    void compare_with_best() {
        auto rivals = best_games(shell_.store, {summary_.mode, summary_.detail}, 2);
        std::erase_if(rivals, [&](const GameRow& row) { return row.id == keeper_->id(); });
        new_best_ = rivals.empty() || summary_.merit < rivals.front().summary.merit;
        if (rivals.empty())
            standing_ = "NEW BEST: your first record here.";
        else
            standing_ = fmt::format(fmt::runtime(new_best_ ? "NEW BEST! It was {}." : "Your best is {}."),
                                    format_result(rivals.front().summary));
    }

    void draw_text(Canvas& canvas, Rect area) const {
        const Theme& theme = shell_.theme();
        const Session& session = *keeper_->session();
        const bool won = session.recording().verdict() == Verdict::Won;
        canvas.text(area.x, area.y, headline(session.recording()), won ? theme.good : theme.bad);
        int y = draw_paragraph(canvas, {area.x, area.y + 2, area.width}, explanation(session, summary_));
        y = draw_paragraph(canvas, {area.x, y, area.width}, standing_, new_best_ ? theme.accent : theme.label) + 1;
        const int rows = area.bottom() - 2 - y;
        const auto [left, right] = columns();
        draw_figures(canvas, theme, {area.x, y, figures_width, rows}, left);
        if (area.width >= report_width)
            draw_figures(canvas, theme, {area.right() - figures_width, y, figures_width, rows}, right);
    }

    // The game's figures and its clears; in versus, each side's.
    std::array<std::vector<Figure>, 2> columns() const {
        const Recording& recording = keeper_->session()->recording();
        const Game& own = recording.game();
        if (!recording.versus())
            return {main_figures(summary_, shows_finesse(shell_.settings(), own)), clear_figures(own.stats())};
        std::array<std::vector<Figure>, 2> sides;
        for (std::size_t seat = 0; seat < sides.size(); ++seat) {
            const Game& game = recording.sides[seat].game();
            const Stats& stats = game.stats();
            sides[seat] = main_figures({.time = game.now(),
                                        .score = stats.score,
                                        .lines = stats.lines,
                                        .pieces = stats.pieces,
                                        .attack = stats.attack},
                                       false);
            sides[seat].insert(sides[seat].begin(), {"Last round", recording.header.seats[seat].name});
            std::ranges::copy(clear_figures(stats), std::back_inserter(sides[seat]));
        }
        return sides;
    }

    std::shared_ptr<Keeper> keeper_;
    GameMaker maker_;
    Summary summary_;
    std::string standing_;
    bool new_best_ = false;
};

} // namespace

ScreenPtr result_screen(Shell& shell, std::shared_ptr<Keeper> keeper, GameMaker maker, int faults_taken_back) {
    return std::make_unique<ResultScreen>(shell, std::move(keeper), std::move(maker), faults_taken_back);
}

} // namespace wallkick
