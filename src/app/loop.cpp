#include "loop.hpp"

#include "wallkick/posix/signals.hpp"

#include <cstdio>

namespace wallkick {
namespace {

// A key is drawn at once; what time alone changes, at most this often.
constexpr Millis frame_gap = 17;

class Loop {
public:
    Loop(Shell& shell, Warden& warden) : shell_(shell), terminal_(shell.terminal), warden_(warden) {}

    void run() {
        terminal_.take();
        while (!shell_.done()) {
            draw();
            shell_.after_frame();
            if (!shell_.done())
                turn();
        }
    }

private:
    Millis frame_due() const { return std::max(terminal_.ready_at(shell_.now), urgent_ ? 0 : last_frame_ + frame_gap); }

    void draw() {
        stale_ = shell_.now < frame_due();
        if (stale_)
            return;
        if (canvas_.size() != terminal_.size())
            canvas_ = Canvas(terminal_.size());
        shell_.draw(canvas_);
        if (terminal_.draw(canvas_, shell_.now))
            last_frame_ = shell_.now;
        urgent_ = false;
    }

    void turn() {
        Wait wait;
        shell_.watch(wait);
        warden_.watch(wait);
        terminal_.watch(wait);
        if (stale_)
            wait.until(frame_due());
        wait.block();

        shell_.now = steady_now();
        obey(take_signals());
        const std::vector<Event> events = terminal_.read(wait, shell_.now);
        // Before the game's clock runs on: these may stop it where the player last saw it.
        for (const Event& event : events)
            if (const auto* const incident = std::get_if<Incident>(&event);
                incident != nullptr && *incident != Incident::FocusLost)
                on_event(*incident);
        shell_.advance(wait);
        bool key_came = false;
        for (const Event& event : events) {
            if (const auto* const key = std::get_if<Key>(&event)) {
                on_event(*key);
                key_came = true;
            } else if (std::get<Incident>(event) == Incident::FocusLost) {
                on_event(Incident::FocusLost);
            }
        }
        warden_.check(shell_, key_came);
        shell_.navigate();
    }

    void obey(Signals signals) {
        if (signals.terminate)
            return leave();
        if (signals.suspend) {
            suspend();
        } else if (signals.resumed) {
            shell_.interrupt(Interruption::Suspended);
            terminal_.take();
        } else if (signals.resized) {
            terminal_.repaint();
        }
    }

    void on_event(const Key& key) {
        urgent_ = true;
        if (key.is_ctrl('c'))
            leave();
        else if (key.is_ctrl('z'))
            suspend();
        else if (key.is_ctrl('l'))
            terminal_.repaint();
        else
            shell_.on_key(key);
    }

    void on_event(Incident incident) {
        switch (incident) {
        case Incident::FocusLost: return shell_.interrupt(Interruption::FocusLost);
        case Incident::Overdue: return shell_.interrupt(Interruption::Overdue);
        case Incident::Stalled: urgent_ = true; return shell_.interrupt(Interruption::Stalled);
        case Incident::Recovered: return shell_.interrupt(Interruption::Recovered);
        case Incident::HungUp: return leave();
        }
    }

    void leave() {
        shell_.quit();
        shell_.navigate();
    }

    void suspend() {
        if (shell_.arcade() || shell_.done())
            return;
        shell_.interrupt(Interruption::Suspended);
        terminal_.give_back();
        if (stop_job().terminate)
            return leave();
        shell_.now = steady_now();
        terminal_.take();
    }

    Shell& shell_;
    Terminal& terminal_;
    Warden& warden_;
    Canvas canvas_;
    Millis last_frame_ = 0;
    bool urgent_ = true;
    bool stale_ = false; // a frame was put off
};

} // namespace

void run_loop(Shell& shell, ScreenPtr first, Warden& warden) {
    shell.open(std::move(first));
    shell.navigate();
    Loop(shell, warden).run();
    shell.shut_down();
    shell.terminal.give_back();
    for (const std::string& farewell : shell.farewells())
        std::fprintf(stderr, "%s\n", farewell.c_str());
}

} // namespace wallkick
