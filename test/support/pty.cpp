#include "support/pty.hpp"

#include "support/tables.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/posix/wait.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vterm.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

namespace wallkick::test {
namespace {

constexpr Millis patience = 40'000;
const std::string shell_text = "what the shell had written";

std::vector<Pty*> running;

void set_window(int fd, Size size) {
    const winsize window{static_cast<unsigned short>(size.height), static_cast<unsigned short>(size.width), 0, 0};
    ioctl(fd, TIOCSWINSZ, &window);
}

VTermScreenCell cell_at(VTerm* terminal, int row, int column) {
    VTermScreenCell cell{};
    vterm_screen_get_cell(vterm_obtain_screen(terminal), {row, column}, &cell);
    return cell;
}

int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

} // namespace

Pty::Pty(const Scratch& home, Launch launch)
    : launch_(std::move(launch)), ends_(open_pty()),
      terminal_(launch_.size.width > 0 ? vterm_new(launch_.size.height, launch_.size.width) : vterm_new(24, 80)) {
    set_window(ends_.slave.get(), launch_.size);
    tcgetattr(ends_.slave.get(), &modes_);
    vterm_set_utf8(terminal_, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(terminal_), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal_), 1);
    feed(shell_text + "\r\n");
    output_.clear();

    process_ = start_on(ends_.slave, launch_, home);
    running.push_back(this);
}

Pty::~Pty() {
    if (!status_) {
        kill(-process_, SIGKILL);
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }
    std::erase(running, this);
    vterm_free(terminal_);
}

void Pty::resize(Size size) {
    launch_.size = size;
    vterm_set_size(terminal_, size.height, size.width);
    set_window(ends_.master.get(), size);
}

void Pty::signal(int number) const {
    kill(process_, number);
}

void Pty::hang_up() {
    ends_ = {};
}

void Pty::pump_all() {
    Wait wait;
    wait.until(steady_now() + 5);
    for (Pty* const pty : running) {
        if (pty->stalled_)
            continue;
        wait.for_reading(pty->ends_.master.get());
        wait.for_writing(pty->unsent_.empty() ? -1 : pty->ends_.master.get());
    }
    wait.block();
    for (Pty* const pty : running)
        pty->pump();
}

void Pty::pump() {
    if (int status = 0; !status_ && waitpid(process_, &status, WNOHANG) == process_)
        status_ = exit_status(status);
    if (stalled_ || !ends_.master)
        return;
    // A frame can come in parts. Holding them until its end, or a silence, keeps tests from seeing half of one.
    const std::size_t had = partial_.size();
    read_some(ends_.master.get(), partial_);
    if (partial_.size() > had)
        last_read_ = steady_now();
    if (!partial_.empty() && (partial_.ends_with("\x1b[5n") || steady_now() - last_read_ > 30))
        delayed_.emplace_back(steady_now() + delay_, std::exchange(partial_, {}));
    for (; !delayed_.empty() && delayed_.front().first <= steady_now(); delayed_.erase(delayed_.begin()))
        feed(delayed_.front().second);
    write_some(ends_.master.get(), unsent_);
}

void Pty::feed(std::string_view bytes) {
    constexpr std::string_view keyboard_query = "\x1b[?u";
    const std::size_t from = output_.size() - std::min(output_.size(), keyboard_query.size() - 1);
    output_ += bytes;
    // libvterm knows nothing of the kitty protocol.
    if (launch_.kitty && output_.find(keyboard_query, from) != std::string::npos)
        unsent_ += "\x1b[?15u";
    // In small parts, since libvterm's buffer for answers is small.
    for (; !bytes.empty(); bytes.remove_prefix(std::min<std::size_t>(bytes.size(), 512))) {
        vterm_input_write(terminal_, bytes.data(), std::min<std::size_t>(bytes.size(), 512));
        std::array<char, 1024> buffer{};
        std::string answer(buffer.data(), vterm_output_read(terminal_, buffer.data(), buffer.size()));
        if (const auto at = answer.find(";2R"); launch_.wide_glyphs && at != std::string::npos)
            answer[at + 1] = '3';
        if (launch_.answers && !answer.empty() && !std::exchange(lose_answer_, false))
            unsent_ += answer;
    }
}

void Pty::wait_until(const std::string& what, const std::function<bool()>& condition) {
    const Millis deadline = steady_now() + patience;
    while (!condition()) {
        if (steady_now() > deadline)
            throw std::runtime_error("waited in vain for " + what + "; the screen is:\n" + screen());
        pump_all();
    }
}

void Pty::wait_for(const std::string& text) {
    wait_until("'" + text + "'", [&] { return shows(text); });
}

void Pty::wait_for_no(const std::string& text) {
    wait_until("the end of '" + text + "'", [&] { return !shows(text); });
}

void Pty::wait_for_play() {
    wait_until("the game to run",
               [&] { return !shows("READY") && !shows("PAUSED") && shows("keyboard") && !cell(0, 0).empty(); });
}

void Pty::idle(Millis duration) {
    const Millis end = steady_now() + duration;
    while (steady_now() < end)
        pump_all();
}

int Pty::wait_for_exit() {
    wait_until("the exit", [&] { return status_.has_value(); });
    idle(10);
    wait_until("the last output", [&] { return stalled_ || !ends_.master || (partial_.empty() && delayed_.empty()); });
    return *status_;
}

std::string Pty::glyph(int row, int column) const {
    const char32_t code = cell_at(terminal_, row, column).chars[0];
    std::string text;
    append_utf8(text, code == 0 ? ' ' : code);
    return text;
}

std::string Pty::screen() const {
    Size size;
    vterm_get_size(terminal_, &size.height, &size.width);
    std::string text;
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column)
            text += glyph(row, column);
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

std::string Pty::cell(int x, int y, int well) const {
    Size size;
    vterm_get_size(terminal_, &size.height, &size.width);
    const auto corner = [&](int row, int column, const char* fancy) {
        return glyph(row, column) == fancy || glyph(row, column) == "+";
    };
    for (int row = size.height - 1; row > y; --row) {
        for (int column = 0; column + 21 < size.width; ++column) {
            if (!corner(row, column, "└") || !corner(row, column + 21, "┘") || well-- > 0)
                continue;
            const VTermColor background = cell_at(terminal_, row - 1 - y, column + 1 + 2 * x).bg;
            return glyph(row - 1 - y, column + 1 + 2 * x) + glyph(row - 1 - y, column + 2 + 2 * x) +
                   (VTERM_COLOR_IS_DEFAULT_BG(&background) ? "" : std::to_string(background.indexed.idx));
        }
    }
    return {};
}

std::string Pty::stack(int rows, int well) const {
    std::string text;
    for (int y = rows - 1; y >= 0; --y) {
        std::string row;
        for (int x = 0; x < 10; ++x) {
            const std::string seen = cell(x, y, well);
            row += !seen.empty() && std::isdigit(seen.back()) != 0 ? '#' : '.';
        }
        if (!text.empty() || row != "..........")
            text += (text.empty() ? "" : "/") + row;
    }
    return text.empty() ? "-" : text;
}

std::string Pty::damage() {
    std::string found;
    const auto expect = [&](bool fine, const char* what) { found += fine ? "" : std::string(what) + "; "; };
    const auto last_is = [&](const std::string& wanted, const std::string& other) {
        return output_.rfind(other) == std::string::npos ||
               (output_.rfind(wanted) != std::string::npos && output_.rfind(wanted) > output_.rfind(other));
    };
    idle(delay_ + 50);
    for (const std::string mode : {"\x1b[?1049", "\x1b[?1004", "\x1b[?2004"})
        expect(last_is(mode + "l", mode + "h"), "a mode is still set");
    expect(last_is("\x1b[?25h", "\x1b[?25l"), "the cursor is hidden");
    expect(occurrences(output_, "\x1b[>15u") == occurrences(output_, "\x1b[<u"), "the keyboard flags differ");
    expect(shows(shell_text) || output_.find("\x1b[?1049h") == std::string::npos, "the shell's screen is gone");

    VTermValue pen{};
    vterm_state_get_penattr(vterm_obtain_state(terminal_), VTERM_ATTR_BACKGROUND, &pen);
    expect(VTERM_COLOR_IS_DEFAULT_BG(&pen.color), "a background colour is set");
    vterm_state_get_penattr(vterm_obtain_state(terminal_), VTERM_ATTR_FOREGROUND, &pen);
    expect(VTERM_COLOR_IS_DEFAULT_FG(&pen.color), "a text colour is set");

    termios now{};
    tcgetattr(ends_.slave.get(), &now);
    expect(now.c_iflag == modes_.c_iflag && now.c_oflag == modes_.c_oflag && now.c_lflag == modes_.c_lflag &&
               now.c_cflag == modes_.c_cflag && std::memcmp(now.c_cc, modes_.c_cc, sizeof now.c_cc) == 0,
           "the tty modes differ");
    expect((fcntl(ends_.slave.get(), F_GETFL) & O_NONBLOCK) == 0, "the tty is non-blocking");

    // Half a line is only counted outside canonical mode.
    termios raw = now;
    cfmakeraw(&raw);
    tcsetattr(ends_.slave.get(), TCSANOW, &raw);
    int left_over = 0;
    ioctl(ends_.slave.get(), FIONREAD, &left_over);
    tcsetattr(ends_.slave.get(), TCSANOW, &now);
    expect(left_over == 0 && unsent_.empty(), "input is left over for the shell");
    return found;
}

} // namespace wallkick::test
