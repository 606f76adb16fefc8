#include "wallkick/ui/shell.hpp"

#include "wallkick/ui/screens.hpp"

#include <fmt/core.h>

#include <ctime>

namespace wallkick {
namespace {

constexpr Millis save_patience = 20;
constexpr Millis exit_patience = 400;
constexpr Millis retry_gap = 100;

void draw_too_small(Canvas& canvas, Size needed) {
    const std::string text = fmt::format("Window too small: need {}x{}, have {}x{}", needed.width, needed.height,
                                         canvas.width(), canvas.height());
    const auto lines = wrap(text, canvas.width());
    int y = std::max(0, (canvas.height() - static_cast<int>(lines.size())) / 2);
    for (const std::string& line : lines)
        canvas.text_centred(canvas.width() / 2, y++, line);
}

} // namespace

Shell::Shell(Terminal& player_terminal, Store& player_store, SettingsHome home, Settings settings)
    : terminal(player_terminal), store(player_store), now(steady_now()), home_(std::move(home)),
      settings_(std::move(settings)), theme_(make_theme(settings_, terminal.facts().colours)) {}

// A screen that cannot read or write something says so, and the program goes on.
template <class Work>
void Shell::guarded(Work work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        say(fmt::format("Sorry: {}.", error.what()));
    }
}

void Shell::back() {
    next_ = {1, screens_.size() == 1 ? menu_screen(*this) : nullptr};
}

void Shell::quit() {
    quitting_ = true;
    next_ = {screens_.size(), nullptr};
}

void Shell::navigate() {
    while (next_.closing > 0 || next_.opening) {
        Step step = std::exchange(next_, {});
        for (; step.closing > 0 && !screens_.empty(); --step.closing) {
            guarded([&] { screens_.back()->on_leave(); });
            screens_.pop_back();
        }
        if (step.opening && !quitting_)
            screens_.push_back(std::move(step.opening));
        if (!done())
            guarded([&] { screens_.back()->on_shown(); });
    }
}

void Shell::watch(Wait& wait) const {
    screens_.back()->watch(wait);
    if (lobby_)
        lobby_->watch(wait);
    if (!notice_.empty())
        wait.until(notice_until_);
    if (!unsaved_.empty())
        wait.until(retry_at_);
}

void Shell::advance(const Wait& wait) {
    if (done())
        return;
    if (now >= notice_until_)
        notice_.clear();
    if (lobby_)
        lobby_->serve(wait, now);
    if (!terminal.size().holds(screens_.back()->least_size()))
        screens_.back()->on_interruption(Interruption::TooSmall);
    guarded([&] { screens_.back()->advance(); });
    navigate();
}

void Shell::on_key(const Key& key) {
    if (!done())
        guarded([&] { screens_.back()->on_key(key); });
    navigate();
}

void Shell::interrupt(Interruption what) {
    if (!done())
        screens_.back()->on_interruption(what);
    if (what == Interruption::Suspended && lobby_)
        lobby_->set_activity(Activity::Busy);
    navigate();
}

void Shell::draw(Canvas& canvas) {
    canvas.clear();
    Screen& top = *screens_.back();
    if (!canvas.size().holds(top.least_size()))
        return draw_too_small(canvas, top.least_size());
    guarded([&] { top.draw(canvas); });
    draw_notice(canvas);
}

bool Shell::touch_up(Canvas& canvas) {
    Screen& top = *screens_.back();
    return notice_.empty() && canvas.size().holds(top.least_size()) && top.touch_up(canvas);
}

void Shell::draw_notice(Canvas& canvas) const {
    const auto lines = wrap(notice_, canvas.width() - 2);
    int y = canvas.height() - static_cast<int>(lines.size());
    for (const std::string& line : lines) {
        canvas.fill(0, y, {canvas.width(), 1});
        canvas.text_centred(canvas.width() / 2, y++, line, theme_.strong);
    }
}

void Shell::after_frame() {
    Screen& top = *screens_.back();
    guarded([&] { top.after_frame(); });
    if (now >= retry_at_)
        retry_saves(0);
    if (const std::string news = store.take_news(); !news.empty()) {
        say(news);
        say_at_exit(news);
    }
    if (lobby() != nullptr) {
        auto shown = settings_.allow_spectators ? top.shown_game() : nullptr;
        const Activity activity = shown ? Activity::Playing : top.activity();
        lobby_->broadcast(); // the end of the game before
        lobby_->set_activity(activity, std::move(shown));
        lobby_->broadcast();
    }
    navigate();
}

void Shell::shut_down() {
    quit();
    navigate();
    retry_saves(exit_patience);
    if (!unsaved_.empty())
        say_at_exit("The last moves could not be saved: the database is locked.");
    if (const std::string news = store.take_news(); !news.empty())
        say_at_exit(news);
    if (lobby_)
        lobby_->broadcast();
    lobby_.reset();
}

void Shell::say(std::string text) {
    notice_ = std::move(text);
    notice_until_ = now + 2500 + 40 * static_cast<Millis>(notice_.size());
}

void Shell::say_at_exit(const std::string& text) {
    if (std::ranges::count(farewells_, text) == 0)
        farewells_.push_back(text);
}

void Shell::say_if_quitting(const std::string& text) {
    if (quitting_)
        say_at_exit(text);
}

void Shell::change_settings(const Settings& changed) {
    const Settings before = std::exchange(settings_, changed);
    theme_ = make_theme(settings_, terminal.facts().colours);
    // The player's own keys stay on top of another preset, and only their file knows which those are.
    const bool new_preset = changed.preset != before.preset;
    if (new_preset)
        settings_.keys = KeyMap(changed.preset);
    try {
        const Settings saved = home_.save(before, changed);
        if (new_preset)
            settings_.keys = saved.keys;
    } catch (const std::runtime_error& error) {
        say(fmt::format("Changed until you quit, but not saved: {}", error.what()));
    }
}

Keeper::Status Shell::keep(const std::shared_ptr<Keeper>& keeper) {
    std::erase(unsaved_, keeper);
    const Keeper::Status status = keeper->save(save_patience);
    if (status == Keeper::Status::Busy)
        unsaved_.push_back(keeper);
    report(*keeper, status);
    return status;
}

void Shell::report(const Keeper& keeper, Keeper::Status status) {
    if (status == Keeper::Status::Failed)
        say_at_exit(fmt::format("Cannot save games: {}.", keeper.error()));
    if (status == Keeper::Status::TakenOver) {
        say_at_exit("This game was resumed in another terminal, and goes on there.");
        quit();
    }
}

void Shell::retry_saves(Millis patience) {
    retry_at_ = now + retry_gap;
    std::erase_if(unsaved_, [&](const auto& keeper) {
        const Keeper::Status status = keeper->save(std::exchange(patience, 0));
        report(*keeper, status);
        if (status == Keeper::Status::Busy && !keeper->error().empty())
            say(fmt::format("Cannot save yet: {}.", keeper->error()));
        return status != Keeper::Status::Busy;
    });
}

bool Shell::out_of_bot_time() const {
    return bot_seconds > 0 && std::clock() / CLOCKS_PER_SEC >= bot_seconds;
}

Lobby* Shell::lobby() {
    if (player_name.empty() || store.folder().empty() || std::exchange(lobby_tried_, true))
        return lobby_.get();
    try {
        lobby_ = std::make_unique<Lobby>(store.folder() + "/lobby", player_name);
    } catch (const std::system_error&) {
        // Only the lobby screen misses it, and says so.
    }
    return lobby_.get();
}

} // namespace wallkick
