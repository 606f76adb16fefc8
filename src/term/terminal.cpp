#include "wallkick/term/terminal.hpp"

#include "wallkick/engine/text.hpp"
#include "wallkick/term/tty.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace wallkick {
namespace {

// Kitty keyboard flags 15 (releases, and the US key beside the label), focus reports and bracketed paste.
constexpr std::string_view enter_modes = "\x1b[>15u\x1b[?1004h\x1b[?2004h";
constexpr std::string_view leave_modes = "\x1b[<u\x1b[?1004l\x1b[?2004l";
constexpr std::string_view keyboard_query = "\x1b[?u";
constexpr std::string_view attributes_query = "\x1b[c";
// The cursor ends in column 2 only if the terminal reads UTF-8 and draws lines one column wide.
constexpr std::string_view width_probe = "\r─\x1b[6n";
constexpr int reports_releases = 2;

constexpr Millis local_escape_wait = 50;
constexpr Millis remote_escape_wait = 150;
constexpr Millis exit_patience = 800;
constexpr std::size_t most_held_keys = 32;

Size checked_size() {
    tty::require();
    return tty::size();
}

} // namespace

Terminal::Terminal()
    : size_(checked_size()), display_(size_), facts_{display_.name(), display_.colours(), display_.unicode(), false,
                                                     std::getenv("SSH_CONNECTION") != nullptr},
      decoder_(facts_.remote ? remote_escape_wait : local_escape_wait) {}

Terminal::~Terminal() {
    give_back();
}

void Terminal::take() {
    tty::take(std::string(leave_modes) + display_.leave_sequence());
    taken_at_ = steady_now();
    link_.forget(forever);
    overdue_ = stalled_ = false;
    held_.clear();
    unsent_.clear();
    // After SIGSTOP the modes are still set, and the keyboard flags must not be pushed twice.
    preamble_ = std::exchange(taken_, true) ? leave_modes : "";
    preamble_.append(display_.enter_sequence()).append(enter_modes).append(keyboard_query);
    if (facts_.unicode)
        preamble_ += width_probe;
    repaint();
}

void Terminal::give_back() {
    // Leaving a screen that was never entered would wipe the shell's.
    unsent_ += std::exchange(preamble_, {});
    send();
    // A terminal that stayed silent for this long is not going to answer.
    if (hung_up_ || (!link_.answers() && steady_now() - taken_at_ > 2 * exit_patience))
        tty::expect_answers(0, 0);
    tty::give_back();
    taken_ = false;
}

void Terminal::repaint() {
    size_ = tty::size();
    display_.reset(size_);
}

void Terminal::copy_to_clipboard(std::string_view text) {
    preamble_ += "\x1b]52;c;" + to_base64(text) + "\a";
}

void Terminal::watch(Wait& wait) const {
    wait.for_reading(STDIN_FILENO);
    if (!unsent_.empty())
        wait.for_writing(STDOUT_FILENO);
    wait.until(hung_up_ ? 0 : decoder_.deadline());
    if (!stalled_)
        wait.until(overdue_ ? link_.stalled_at() : link_.overdue_at());
}

std::vector<Event> Terminal::read(const Wait& wait, Millis now) {
    send();
    std::string bytes;
    if (wait.readable(STDIN_FILENO))
        hung_up_ |= !read_some(STDIN_FILENO, bytes);
    bytes_read_ += bytes.size();

    const TerminalFacts before = facts_;
    std::vector<Event> events;
    for (const Decoded& decoded : decoder_.feed(bytes, now))
        std::visit([&](const auto& item) { accept(item, now, events); }, decoded);
    check_link(now, events);
    if (facts_ != before)
        events.emplace_back(Incident::FactsChanged);
    if (hung_up_)
        events.emplace_back(Incident::HungUp);
    return events;
}

void Terminal::accept(Key key, Millis now, std::vector<Event>& events) {
    if (facts_.releases) {
        // After a loss of focus, a real press can arrive as a repeat.
        const bool was_held = std::erase(held_, key.identity) > 0;
        if (key.stroke == Stroke::Repeat && !was_held)
            key.stroke = Stroke::Press;
        if (key.down() && held_.size() < most_held_keys)
            held_.push_back(key.identity);
    }
    if (!stalled_ || key.is_ctrl('c')) {
        events.emplace_back(key);
    } else if (now - asked_attributes_at_ > 1000 && unsent_.empty()) {
        // Keys come but answers do not, so one may have been lost. An answer of another kind will settle that.
        asked_attributes_at_ = now;
        unsent_ = attributes_query;
        send();
    }
}

void Terminal::accept(Report report, Millis now, std::vector<Event>& events) {
    switch (report.kind) {
    case Report::Status:
        link_.acknowledged(now);
        facts_.round_trip = link_.round_trip();
        break;
    case Report::Attributes: link_.forget(asked_attributes_at_); break;
    case Report::KeyboardFlags: facts_.releases = (report.value & reports_releases) != 0; break;
    case Report::CursorColumn:
        // Only before the first status answer: later it is Shift+F3, which looks the same.
        if (report.value != 2 && facts_.unicode && link_.seen_until() < taken_at_) {
            facts_.unicode = false;
            display_.forgo_unicode();
        }
        break;
    case Report::FocusOut:
        held_.clear();
        events.emplace_back(Incident::FocusLost);
        break;
    case Report::FocusIn: break;
    }
    if (stalled_ && link_.unanswered() == 0) {
        stalled_ = false;
        events.emplace_back(Incident::Recovered);
    }
}

void Terminal::check_link(Millis now, std::vector<Event>& events) {
    const bool was_overdue = std::exchange(overdue_, now >= link_.overdue_at());
    if (overdue_ && !was_overdue)
        events.emplace_back(Incident::Overdue);
    if (!stalled_ && now >= link_.stalled_at()) {
        stalled_ = true;
        stall_shown_ = false;
        events.emplace_back(Incident::Stalled);
    }
    note_answers_due();
}

Millis Terminal::ready_at(Millis now) const {
    if (!unsent_.empty())
        return forever;
    if (stalled_)
        return stall_shown_ ? forever : now;
    return overdue_ ? forever : link_.free_at();
}

bool Terminal::draw(const Canvas& canvas, Millis now) {
    stall_shown_ = true;
    std::string frame = std::exchange(preamble_, {});
    display_.render(canvas, frame);
    if (frame.empty())
        return false;
    unsent_ += frame;
    send_with_query(now);
    return true;
}

void Terminal::ask_for_answer(Millis now) {
    if (unsent_.empty() && link_.unanswered() == 0)
        send_with_query(now);
}

void Terminal::send_with_query(Millis now) {
    if (link_.wants_query()) {
        unsent_ += status_query;
        link_.sent(now, unsent_.size());
        note_answers_due();
    }
    send();
}

void Terminal::note_answers_due() const {
    tty::expect_answers(link_.unanswered(), std::max<Millis>(exit_patience, link_.round_trip() * 5 / 4));
}

void Terminal::send() {
    hung_up_ |= !write_some(STDOUT_FILENO, unsent_);
}

} // namespace wallkick
