// The player's terminal, as the loop sees it: events come in, frames go out.
#pragma once

#include "wallkick/posix/wait.hpp"
#include "wallkick/term/decoder.hpp"
#include "wallkick/term/display.hpp"
#include "wallkick/term/link.hpp"

namespace wallkick {

enum class Incident : std::uint8_t {
    FactsChanged,
    FocusLost,
    Overdue,   // an answer is late, so a key's release may be too
    Stalled,   // keys are dropped from here on, but for Ctrl-C
    Recovered, // the player has seen the frame drawn after Stalled
    HungUp,
};

using Event = std::variant<Key, Incident>;

struct TerminalFacts {
    std::string name;
    int colours = 0;
    bool unicode = false;
    bool releases = false; // the kitty keyboard protocol is in use
    bool remote = false;
    std::optional<int> round_trip{}; // ms, once the terminal has answered
    bool operator==(const TerminalFacts&) const = default;
};

class Terminal {
public:
    // Throws if the terminal will not do. Touches nothing until take().
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    const TerminalFacts& facts() const { return facts_; }
    const Link& link() const { return link_; }
    Size size() const { return size_; }
    bool stalled() const { return stalled_; }

    void watch(Wait& wait) const;
    // Never blocks. A repeat of a key that is not held comes as a press.
    std::vector<Event> read(const Wait& wait, Millis now);
    // In all, for those who limit it.
    std::size_t bytes_read() const { return bytes_read_; }

    // When the link has room for a frame; `forever` while it waits for an answer.
    Millis ready_at(Millis now) const;
    // False if the screen already showed that.
    bool draw(const Canvas& canvas, Millis now);
    // Tests the link without a frame.
    void ask_for_answer(Millis now);
    // Reads the size again, and makes the next frame a whole one.
    void repaint();
    // With the next frame, by OSC 52.
    void copy_to_clipboard(std::string_view text);

    void give_back();
    void take();

private:
    void accept(Key key, Millis now, std::vector<Event>& events);
    void accept(Report report, Millis now, std::vector<Event>& events);
    void check_link(Millis now, std::vector<Event>& events);
    void note_answers_due() const;
    void send_with_query(Millis now);
    void send();

    Size size_;
    Display display_;
    TerminalFacts facts_;
    Decoder decoder_;
    Link link_;
    std::string preamble_; // goes out with the next frame
    std::string unsent_;
    std::vector<char32_t> held_;
    std::size_t bytes_read_ = 0;
    Millis taken_at_ = 0;
    Millis asked_attributes_at_ = 0;
    bool taken_ = false;
    bool overdue_ = false;
    bool stalled_ = false;
    bool stall_shown_ = false;
    bool hung_up_ = false;
};

} // namespace wallkick
