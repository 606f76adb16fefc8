#include "wallkick/term/display.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/term/pen.hpp"

#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS
#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <term.h>

#include <array>
#include <clocale>
#include <cstdlib>
#include <cstring>
#include <cwchar>

namespace wallkick {
namespace {

// What terminals that the host has never heard of (ghostty, foot, wezterm) all understand.
constexpr const char* stand_in_terminal = "xterm-256color";
// Curses must never fill the pipe, which holds 16 KB at the least, and a cell takes at most 50 bytes.
constexpr int cells_a_flush = 300;

bool plain_name(std::string_view name) {
    return name.size() <= 64 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._") ==
               std::string_view::npos;
}

// A failed newterm would tell too, but leaks.
bool in_terminfo(const std::string& name, int fd) {
    int found = 0;
    if (setupterm(name.c_str(), fd, &found) == OK)
        del_curterm(cur_term);
    return found == 1;
}

// Without its padding, which nothing needs today.
std::string capability(const char* name) {
    const char* const value = tigetstr(name);
    std::string text = value != nullptr ? value : "";
    for (std::size_t start = 0; (start = text.find("$<")) != std::string::npos;)
        text.erase(start, text.find('>', start) - start + 1);
    return text;
}

wchar_t as_ascii(char16_t glyph) {
    constexpr std::u16string_view fancy = u"─│┌┐└┘·←→↑↓█▄•";
    constexpr std::string_view plain = "-|++++.<>^v#_*";
    const std::size_t found = fancy.find(glyph);
    return found == std::u16string_view::npos ? '?' : plain[found];
}

} // namespace

Display::Display(Size size) : pipe_(make_pipe()) {
    const char* const term = std::getenv("TERM");
    name_ = term != nullptr ? term : "";
    if (name_.empty())
        throw std::runtime_error("TERM is not set, so the kind of terminal is unknown; try TERM=xterm-256color");
    std::setlocale(LC_CTYPE, "");
    unicode_ = std::strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    set_nonblocking(pipe_.reader.get());
    start_curses();

    enter_ = capability("smcup") + capability("civis");
    // Without an alternate screen, an empty one is the nearest thing to what was there. GNU screen
    // claims one that is off by default, so the screen is emptied in any case.
    leave_ = capability("sgr0") + capability("home") + capability("ed") + capability("cnorm") + capability("rmcup");
    reset(size);
}

void Display::start_curses() {
    output_ = fdopen(checked(fcntl(pipe_.writer.get(), F_DUPFD_CLOEXEC, 0), "dup"), "w");
    // They go stale. use_env(false) would make curses fail on entries that give no size, such as "linux".
    unsetenv("LINES");
    unsetenv("COLUMNS");
    if (!plain_name(name_) || !in_terminfo(name_, pipe_.writer.get()))
        name_ = stand_in_terminal;
    screen_ = newterm(name_.c_str(), output_, output_);
    if (screen_ == nullptr)
        throw std::runtime_error("the terminfo database has neither this terminal nor " + name_);
    if (capability("cup").empty())
        throw std::runtime_error("a terminal of type " + excerpt(name_) + " cannot move its cursor");

    if (has_colors() && start_color() == OK && use_default_colors() == OK)
        // Above 256, numbers are RGB values, and only the first eight are a palette.
        colours_ = COLORS == 256 ? 256 : COLORS >= 16 && COLORS < 256 ? 16 : COLORS >= 8 ? 8 : 0;
    leaveok(stdscr, true);
    typeahead(-1);
    // Until endwin has been called once, curses writes after every cursor move.
    refresh();
    endwin();
    std::string unwanted;
    flush(unwanted);
}

Display::~Display() {
    endwin();
    delscreen(screen_);
    std::fclose(output_);
}

void Display::forgo_unicode() {
    unicode_ = false;
    reset(shown_.size());
}

void Display::reset(Size size) {
    resize_term(size.height, size.width);
    shown_ = Canvas(size);
    erase();
    clearok(curscr, true);
    cleared_ = true;
}

void Display::render(const Canvas& canvas, std::string& bytes) {
    // Whatever upset the screen may have left its attributes in any state.
    if (cleared_)
        bytes += capability("sgr0");
    std::string update;
    int changed = int{std::exchange(cleared_, false)};
    bool unflushed = changed > 0;
    for (int y = 0; y < canvas.height(); ++y) {
        const auto wanted = canvas.row(y);
        const auto shown = shown_.row(y);
        if (std::memcmp(wanted.data(), shown.data(), wanted.size_bytes()) == 0)
            continue;
        for (int x = 0; x < canvas.width(); ++x) {
            if (wanted[x] == shown[x])
                continue;
            put(x, y, wanted[x]);
            unflushed = ++changed % cells_a_flush != 0;
            if (!unflushed)
                flush(update);
        }
    }
    if (unflushed)
        flush(update);
    bytes += with_fewer_pen_changes(update);
}

void Display::put(int x, int y, Cell cell) {
    shown_.put(x, y, cell.glyph, cell.style);
    // Whatever a screen was given to show, only printable characters of one column get out.
    const bool printable = cell.glyph >= ' ' && (cell.glyph <= '~' || (unicode_ && wcwidth(cell.glyph) == 1));
    const std::array<wchar_t, 2> text{printable ? cell.glyph : as_ascii(cell.glyph), 0};
    const Style style = cell.style;
    const bool coloured = colours_ > 0 && (style.foreground != default_colour || style.background != default_colour);
    const int pair = coloured ? std::max(alloc_pair(style.foreground, style.background), 0) : 0;
    cchar_t character;
    setcchar(&character, text.data(), (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0),
             static_cast<short>(pair), nullptr);
    mvadd_wchnstr(y, x, &character, 1);
}

void Display::flush(std::string& bytes) {
    refresh();
    read_some(pipe_.reader.get(), bytes);
}

} // namespace wallkick
