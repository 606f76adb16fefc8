#include "loop.hpp"

#include "wallkick/posix/signals.hpp"

#include <unistd.h>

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
        for (bool changed = true; !shell_.done(); changed = turn()) {
            stale_ |= changed;
            if (stale_ && shell_.now >= frame_due())
                draw();
            if (changed)
                shell_.after_frame();
            if (shell_.done())
                return;
        }
    }

private:
    Millis frame_due() const { return std::max(terminal_.ready_at(shell_.now), urgent_ ? 0 : last_frame_ + frame_gap); }

    void draw() {
        if (canvas_.size() != terminal_.size())
            canvas_ = Canvas(terminal_.size());
        // With cold caches a whole frame takes a quarter longer to get out, and then mostly has nothing to add.
        else if (urgent_ && shell_.touch_up(canvas_))
            send();
        shell_.draw(canvas_);
        send();
        stale_ = urgent_ = false;
    }

    void send() {
        if (terminal_.draw(canvas_, shell_.now))
            last_frame_ = shell_.now;
    }

    // False if nothing came but the terminal's acknowledgements, which is every other time.
    bool turn() {
        Wait wait;
        shell_.watch(wait);
        const Millis shell_due = wait.deadline();
        warden_.watch(wait);
        terminal_.watch(wait);
        if (stale_)
            wait.until(frame_due());
        const int ready = wait.block();

        shell_.now = steady_now();
        const Signals signals = take_signals();
        obey(signals);
        const std::vector<Event> events = terminal_.read(wait, shell_.now);
        const bool changed = signals != Signals{} || ready > int{wait.readable(STDIN_FILENO)} || !events.empty() ||
                             shell_.now >= shell_due;
        if (changed)
            dispatch(events, wait);
        warden_.check(shell_, last_key_);
        shell_.navigate();
        return changed;
    }

    // What is wrong with the link comes first: it may stop the game where the player last saw it.
    void dispatch(const std::vector<Event>& events, const Wait& wait) {
        const auto is_in_order = [](const Event& event) {
            return std::holds_alternative<Key>(event) || std::get<Incident>(event) == Incident::FocusLost;
        };
        for (const bool in_order : {false, true}) {
            if (in_order)
                shell_.advance(wait);
            for (const Event& event : events)
                if (is_in_order(event) == in_order)
                    std::visit([this](const auto& what) { on_event(what); }, event);
        }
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
        last_key_ = shell_.now;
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
        case Incident::FactsChanged: urgent_ = true; return;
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
    Millis last_key_ = shell_.now;
    bool urgent_ = true;
    bool stale_ = false; // the screen may not show the present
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
