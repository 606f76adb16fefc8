#include "wallkick/term/tty.hpp"

#include "wallkick/posix/signals.hpp"
#include "wallkick/term/decoder.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <stdexcept>

namespace wallkick::tty {
namespace {

constexpr Size assumed_size{80, 24};
constexpr Size largest_size{500, 150};
// Ends any sequence that a frame, cut off in the middle, left open.
constexpr char cancel = '\x18';

// Static and of fixed size, for the sake of the crash handler.
struct {
    bool taken = false;
    termios modes{};
    std::array<int, 2> flags{};
    std::array<char, 256> leave{};
    std::size_t leave_size = 0;
    std::size_t answers_due = 0;
    Millis patience = 0;
} saved;

bool wait_for(int fd, Millis deadline) {
    const Millis left = deadline - steady_now();
    if (left <= 0)
        return false;
    fd_set set;
    FD_ZERO(&set);
    FD_SET(fd, &set);
    timeval timeout{static_cast<time_t>(left / 1000), static_cast<suseconds_t>(left % 1000 * 1000)};
    return select(fd + 1, fd == STDIN_FILENO ? &set : nullptr, fd == STDOUT_FILENO ? &set : nullptr, nullptr,
                  &timeout) > 0;
}

bool write_all(std::string_view bytes, Millis deadline) {
    while (!bytes.empty()) {
        const ssize_t size = write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (size > 0)
            bytes.remove_prefix(size);
        else if (errno != EAGAIN || !wait_for(STDOUT_FILENO, deadline))
            return false;
    }
    return true;
}

void swallow_answers(std::size_t count, Millis deadline) {
    std::size_t matched = 0;
    while (count > 0 && wait_for(STDIN_FILENO, deadline)) {
        std::array<char, 4096> buffer;
        const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
        if (size <= 0)
            return;
        for (const char byte : std::string_view(buffer.data(), size)) {
            matched = byte == status_answer[matched] ? matched + 1 : std::size_t{byte == status_answer.front()};
            if (matched == status_answer.size()) {
                matched = 0;
                count -= std::size_t{count > 0};
            }
        }
    }
}

} // namespace

void require() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0)
        throw std::runtime_error("input and output must be a terminal (over SSH, use ssh -t)");
}

Size size() {
    winsize window{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    if (window.ws_col == 0 || window.ws_row == 0)
        return assumed_size;
    return {std::min<int>(window.ws_col, largest_size.width), std::min<int>(window.ws_row, largest_size.height)};
}

void take(std::string_view leave_sequence) {
    // A background job stops here until it is in the foreground, and so never saves the modes of a shell's prompt.
    tcdrain(STDIN_FILENO);
    if (!saved.taken) {
        tcgetattr(STDIN_FILENO, &saved.modes);
        saved.flags = {fcntl(STDIN_FILENO, F_GETFL), fcntl(STDOUT_FILENO, F_GETFL)};
    }
    saved.leave[0] = cancel;
    saved.leave_size = 1 + leave_sequence.copy(&saved.leave[1], saved.leave.size() - 1);
    on_crash(give_back);
    saved.taken = true;

    // Ctrl-C and Ctrl-Z come as keys, as they must under the kitty protocol, and Ctrl-S stops nothing.
    termios raw = saved.modes;
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    for (const int fd : {STDIN_FILENO, STDOUT_FILENO})
        fcntl(fd, F_SETFL, saved.flags[fd] | O_NONBLOCK);
}

void expect_answers(std::size_t count, Millis patience) {
    saved.answers_due = count;
    saved.patience = patience;
}

void give_back() {
    if (!saved.taken)
        return;
    saved.taken = false;
    // The last query also waits out the key releases that were sent before the terminal left the kitty protocol.
    const Millis deadline = steady_now() + std::max<Millis>(saved.patience, 100);
    if (write_all({saved.leave.data(), saved.leave_size}, deadline) && saved.patience > 0 &&
        write_all(status_query, deadline))
        swallow_answers(saved.answers_due + 1, deadline);
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &saved.modes);
    for (const int fd : {STDIN_FILENO, STDOUT_FILENO})
        fcntl(fd, F_SETFL, saved.flags[fd]);
}

} // namespace wallkick::tty
