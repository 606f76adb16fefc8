// A program on a pseudo-terminal, with libvterm as the terminal. Every wait has a deadline, and throws with the
// screen when that passes. Waiting on one Pty keeps all the others running.
#pragma once

#include "support/launch.hpp"
#include "wallkick/posix/clock.hpp"
#include "wallkick/posix/descriptor.hpp"

#include <termios.h>

#include <functional>

struct VTerm;

namespace wallkick::test {

namespace typed {
inline const std::string up = "\x1b[A", down = "\x1b[B", right = "\x1b[C", left = "\x1b[D";
inline const std::string enter = "\r", escape = "\x1b[27u", end = "\x1b[F";
} // namespace typed

class Pty {
public:
    Pty(const Scratch& home, Launch launch);
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;
    ~Pty();

    void send(std::string_view bytes) { unsent_ += bytes; }
    void resize(Size size);
    void signal(int number) const;
    void hang_up();
    // While it is stalled, nothing passes in either direction.
    void set_stalled(bool stalled) { stalled_ = stalled; }
    void set_delay(Millis round_trip) { delay_ = round_trip; }
    void lose_next_answer() { lose_answer_ = true; }

    void wait_until(const std::string& what, const std::function<bool()>& condition);
    void wait_for(const std::string& text);
    void wait_for_no(const std::string& text);
    // Until the countdown is over.
    void wait_for_play();
    // Only where the passing of time is itself what is tested.
    void idle(Millis duration);
    int wait_for_exit();

    std::string screen() const;
    bool shows(const std::string& text) const { return screen().find(text) != std::string::npos; }
    // The cells of the first or second well that hold a block, in the notation of format_rows but all as '#'.
    // Only the lowest rows, to leave the live piece out.
    std::string stack(int rows = 14, int well = 0) const;
    // A cell of the first well as its two characters and its background's number, or "" without a well.
    std::string cell(int x, int y, int well = 0) const;
    const std::string& output() const { return output_; }
    int process() const { return process_; }

    // What is not as it was before the program started; empty if all is well.
    std::string damage();

private:
    static void pump_all();
    void pump();
    void feed(std::string_view bytes);
    std::string glyph(int row, int column) const;

    Launch launch_;
    PtyEnds ends_;
    termios modes_{};
    VTerm* terminal_;
    int process_ = 0;
    std::optional<int> status_;
    std::string output_;
    std::string partial_;
    Millis last_read_ = 0;
    std::string unsent_;
    std::vector<std::pair<Millis, std::string>> delayed_;
    Millis delay_ = 0;
    bool stalled_ = false;
    bool lose_answer_ = false;
};

} // namespace wallkick::test
