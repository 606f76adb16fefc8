// Watching a recorded game.
#include "export.hpp"
#include "stage.hpp"
#include "wallkick/ui/screens.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};
constexpr std::size_t normal_speed = 2;
constexpr Tick short_seek = 5000;
constexpr Tick long_seek = 60'000;
constexpr std::size_t shown_keys = 12;
constexpr Millis frame_gap = 16;

class ReplayScreen : public Screen {
public:
    ReplayScreen(Shell& shell, Recording recording, std::optional<GameId> id)
        : Screen(shell), recording_(std::move(recording)), id_(id) {
        technique_.update(timeline());
        for (const Timeline& side : recording_.sides)
            length_ = std::max(length_, side.game().now());
        seek(0);
    }

    void on_shown() override { run_on_from_here(); }

    void advance() override {
        if (playing())
            show(from_tick_ + static_cast<Millis>(static_cast<double>(shell_.now - from_time_) * speeds[speed_]));
    }

    void watch(Wait& wait) const override {
        if (!playing())
            return;
        Tick next = length_;
        for (std::size_t side = 0; side < games_.size(); ++side) {
            const Timeline& line = recording_.sides[side];
            const std::size_t done = line.mark_at(tick_).inputs;
            if (tick_ < line.game().now())
                next = std::min({next, games_[side].next_deadline(), stage_.next_change(games_[side], side),
                                 done < line.inputs().size() ? line.inputs()[done].tick : never});
        }
        wait.until(shell_.now + std::max(static_cast<Millis>((next - tick_) / speeds[speed_]), frame_gap));
    }

    void on_interruption(Interruption what) override {
        paused_ |= what == Interruption::Stalled || what == Interruption::Suspended || what == Interruption::TooSmall;
    }

    void on_key(const Key& key) override {
        if (leave_on(shell_, key) || seek_by(key))
            return;
        if (key.is(keys::up) || key.is('+') || key.is('='))
            speed_ = std::min(speed_ + 1, speeds.size() - 1);
        else if (key.is(keys::down) || key.is('-'))
            speed_ -= std::size_t{speed_ > 0};
        else if (is_confirm(key) || (key.stroke == Stroke::Press && key.is('p')))
            toggle();
        else if (key.stroke == Stroke::Press && key.is('t'))
            take_over();
        else if (key.stroke == Stroke::Press && key.is('e') && !shell_.arcade())
            export_replay(shell_, recording_.replay(), id_);
        run_on_from_here();
    }

    void draw(Canvas& canvas) override {
        Scene scene{recording_.header, {}, recording_.header.seats};
        for (const Game& game : games_)
            scene.games.push_back(&game);
        scene.figures = {{"FAULTS", std::to_string(technique_.after(games_.front().stats().pieces).faults)}};
        scene.keys = {{"0-9", "jump"},  {"↑ ↓", "speed"}, {", .", "by piece"},
                      {"T", "play on"}, {"← →", "seek"},  {"Space", playing() ? "pause" : "play"},
                      {"Esc", "back"}};
        if (!shell_.arcade())
            scene.keys.insert(scene.keys.begin(), {"E", "export"});
        scene.remarks = {tick_ >= length_ ? "REPLAY ended"
                         : paused_        ? "REPLAY paused"
                                          : fmt::format("REPLAY x{}", speeds[speed_])};
        const Layout layout = stage_.draw(canvas, shell_, scene);
        draw_pressed(canvas, layout.sides.front());
        if (layout.keys.width > 0)
            draw_progress(canvas, layout.status_row);
    }

    Size least_size() const override { return least_well_size; }

private:
    const Timeline& timeline() const { return recording_.sides.front(); }
    bool playing() const { return !paused_ && tick_ < length_; }

    void show(Millis tick) {
        tick_ = static_cast<Tick>(std::clamp<Millis>(tick, 0, length_));
        mark_ = timeline().mark_at(tick_);
        games_.clear();
        for (const Timeline& side : recording_.sides)
            games_.push_back(side.game_at(side.mark_at(tick_)));
    }

    void run_on_from_here() {
        from_tick_ = tick_;
        from_time_ = shell_.now;
    }

    void seek(Millis tick) {
        show(tick);
        run_on_from_here();
    }

    void toggle() {
        paused_ = playing();
        if (tick_ >= length_)
            seek(0);
    }

    bool seek_by(const Key& key) {
        if (key.is(keys::left) || key.is(keys::right))
            seek(tick_ + (key.is(keys::left) ? -short_seek : short_seek));
        else if (key.is(keys::page_up) || key.is(keys::page_down))
            seek(tick_ + (key.is(keys::page_up) ? -long_seek : long_seek));
        else if (key.is(keys::home) || key.is(keys::end))
            seek(key.is(keys::home) ? 0 : length_);
        else if (key.down() && key.text >= '0' && key.text <= '9')
            seek(Millis{length_} * (key.text - '0') / 10);
        else if (key.is(',') || key.is('.'))
            step(key.is('.'));
        else
            return false;
        return true;
    }

    // To the moment at which the next or the last piece locked. By marks, since several may share a tick.
    void step(bool forwards) {
        std::size_t pieces = games_.front().stats().pieces;
        paused_ = true;
        if (forwards && pieces == timeline().landings().size())
            return seek(length_);
        if (forwards)
            ++pieces;
        else if (pieces > 0 && timeline().mark_after(pieces).tick == tick_)
            --pieces;
        seek(timeline().mark_after(pieces).tick);
        mark_ = timeline().mark_after(pieces);
        games_.front() = timeline().game_at(mark_);
    }

    void take_over() {
        if (games_.front().over())
            return shell_.say("The game is over here. Go back a little first.");
        Recording start = recording_;
        start.header.ranked = false;
        if (start.versus() || start.header.mode == "drill" || start.header.mode == "daily")
            start.header.mode = "custom";
        start.header.detail.clear();
        start.header.seats = {Seat{}};
        start.sides.resize(1, timeline());
        start.sides.front().cut(mark_);
        paused_ = true;
        shell_.open(game_screen(shell_, [start = std::move(start)] { return std::make_shared<Session>(start); }));
    }

    // The keys since the piece before the last locked, so that a quick piece's keys stay long enough to be read.
    void draw_pressed(Canvas& canvas, const SideLayout& place) const {
        const std::size_t pieces = games_.front().stats().pieces;
        const std::size_t end = mark_.inputs;
        const std::size_t since_lock = timeline().mark_after(pieces).inputs;
        const std::size_t begin =
            since_lock < end || pieces == 0 ? since_lock : timeline().mark_after(pieces - 1).inputs;
        std::string text;
        for (std::size_t i = std::max(begin, end - std::min(end, shown_keys)); i < end; ++i) {
            std::size_t action = index_of(timeline().inputs()[i].input.action);
            if (action <= index_of(Action::PressDown))
                text += key_label(shell_.settings(), static_cast<Command>(action % index_of(Action::PressLeft))) + " ";
        }
        if (place.panels == Panels::None)
            return;
        const int y = place.left.y + 2 * place.scale + 7;
        canvas.text(place.left.x, y, "KEYS", shell_.theme().label);
        draw_paragraph(canvas, {place.left.x, y + 1, place.left.width}, text, shell_.theme().strong);
    }

    void draw_progress(Canvas& canvas, int y) const {
        const Theme& theme = shell_.theme();
        const Rect bar{canvas.width() / 2 - 24, y, 48};
        canvas.fill(bar.x, y, {bar.width, 1}, U'─', theme.frame);
        canvas.put(bar.x + static_cast<int>(Millis{tick_} * (bar.width - 1) / std::max(length_, 1)), y, U'█',
                   theme.accent);
        canvas.text_right(bar.x - 1, y, format_time(tick_, !playing()));
        canvas.text(bar.right() + 1, y, format_time(length_), theme.label);
    }

    Recording recording_;
    std::optional<GameId> id_;
    Technique technique_;
    Stage stage_;
    std::vector<Game> games_;
    Tick length_ = 0;
    Tick tick_ = 0;
    Mark mark_;          // the first seat's
    Tick from_tick_ = 0; // the replay runs on from this tick at this time
    Millis from_time_ = 0;
    std::size_t speed_ = normal_speed;
    bool paused_ = false;
};

} // namespace

ScreenPtr replay_screen(Shell& shell, Recording recording, std::optional<GameId> id) {
    return std::make_unique<ReplayScreen>(shell, std::move(recording), id);
}

} // namespace wallkick
