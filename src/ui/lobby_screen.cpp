// Who is on this host: challenge them, answer them, or watch them.
#include "wallkick/posix/entropy.hpp"
#include "wallkick/store/records.hpp"
#include "wallkick/ui/screens.hpp"
#include "widgets.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

constexpr Millis refresh_gap = 1000;

std::string doing(const Presence& player) {
    const Mode* const mode = find_mode(player.mode);
    switch (player.activity) {
    case Activity::Idle: return "free: Enter challenges";
    case Activity::Seeking: return "wants a match: Enter plays";
    case Activity::Playing: return fmt::format("playing {}: Enter watches", mode != nullptr ? mode->title : "");
    default: return "busy";
    }
}

class LobbyScreen : public Screen {
public:
    LobbyScreen(Shell& shell, Lobby& lobby) : Screen(shell), lobby_(lobby) {}

    void on_shown() override {
        seeking_ = false;
        refresh();
        record_ = match_record(shell_.store, "human");
    }

    void on_leave() override { lobby_.withdraw(); }
    void watch(Wait& wait) const override { wait.until(refresh_at_); }
    Activity activity() const override { return seeking_ ? Activity::Seeking : Activity::Idle; }

    void advance() override {
        if (shell_.now >= refresh_at_)
            refresh();
        follow_up();
    }

    void on_key(const Key& key) override {
        if (key.stroke == Stroke::Press && lobby_.challenger() && (key.is('y') || key.is('n'))) {
            lobby_.answer(key.is('y'));
        } else if (key.stroke == Stroke::Press && key.is(keys::escape) && (seeking_ || lobby_.challenged())) {
            seeking_ = false;
            lobby_.withdraw();
        } else if (is_confirm(key)) {
            choose();
        } else if (!leave_on(shell_, key)) {
            selection_.move(key, row_count());
        }
        follow_up();
    }

    void draw(Canvas& canvas) override {
        const Theme& theme = shell_.theme();
        const Rect page = draw_page(canvas, theme, "LOBBY", {{"Enter", "choose"}, {"Esc", "back"}, {"Q", "quit"}});
        canvas.text(page.x, page.y,
                    fmt::format("You are {}. Matches: {} won, {} lost.", shell_.player_name, record_.won, record_.lost),
                    theme.label);
        const Rect list{page.x, page.y + 2, page.width, page.height - 4};
        const int end = selection_.scroll(row_count(), list.height);
        for (int i = selection_.first; i < end; ++i) {
            const std::string text = i == 0 ? fmt::format("{:<18}{}", "Quick match", "play whoever asks next")
                                            : fmt::format("{:<18}{}", others_[i - 1].name, doing(others_[i - 1]));
            draw_row(canvas, theme, list, i - selection_.first, text, i == selection_.index);
        }
        if (others_.empty())
            draw_paragraph(canvas, {list.x + 2, list.y + 2, list.width - 2},
                           shell_.arcade() ? "Nobody else is here just now."
                                           : "Nobody else is here. Run wallkick in another terminal of this account.",
                           theme.label);
        canvas.text(page.x, page.bottom() - 1, prompt(), theme.accent);
    }

private:
    int row_count() const { return 1 + static_cast<int>(others_.size()); }

    std::string prompt() const {
        if (const auto name = lobby_.challenger())
            return *name + " challenges you!  Y accepts, N declines";
        if (const auto name = lobby_.challenged())
            return "Waiting for " + *name + " to answer...  Esc withdraws";
        return seeking_ ? "Waiting for an opponent...  Esc stops" : "";
    }

    // The choice stays with its player as others come and go.
    void refresh() {
        const int chosen = selection_.index > 0 ? others_[selection_.index - 1].process : 0;
        others_ = lobby_.others();
        const auto same = std::ranges::find(others_, chosen, &Presence::process);
        selection_.index = same == others_.end() ? 0 : 1 + static_cast<int>(same - others_.begin());
        refresh_at_ = shell_.now + refresh_gap;
        std::vector<Presence> seekers;
        std::ranges::copy_if(others_, std::back_inserter(seekers),
                             [](const Presence& other) { return other.activity == Activity::Seeking; });
        // Any of them, so that one who does not answer holds nobody up.
        if (seeking_ && !seekers.empty() && !lobby_.calling())
            lobby_.challenge(seekers[random_number() % seekers.size()], Purpose::QuickMatch, shell_.now);
    }

    void choose() {
        seeking_ = selection_.index == 0;
        if (seeking_) {
            lobby_.withdraw();
            return lobby_.challenger() ? lobby_.answer(true) : refresh();
        }
        const Presence& player = others_[selection_.index - 1];
        if (player.activity == Activity::Playing)
            shell_.open(spectator_screen(shell_, player));
        else
            lobby_.challenge(player, Purpose::Challenge, shell_.now);
    }

    void follow_up() {
        if (const std::string news = lobby_.take_news(); !news.empty())
            shell_.say(news);
        if (auto duel = lobby_.take_duel())
            shell_.open(duel_screen(shell_, std::move(duel)));
    }

    Lobby& lobby_;
    std::vector<Presence> others_;
    Selection selection_;
    MatchRecord record_;
    Millis refresh_at_ = 0;
    bool seeking_ = false;
};

} // namespace

ScreenPtr lobby_screen(Shell& shell) {
    if (shell.lobby() == nullptr)
        throw std::runtime_error("the lobby needs a data folder that can be written to");
    return std::make_unique<LobbyScreen>(shell, *shell.lobby());
}

} // namespace wallkick
