// Canvases to escape sequences, by ncurses. It writes into a pipe of ours, not to the terminal, so that
// a frame and the query after it can leave in one write, which never blocks.
#pragma once

#include "wallkick/posix/descriptor.hpp"
#include "wallkick/term/canvas.hpp"

#include <cstdio>

struct screen;

namespace wallkick {

class Display {
public:
    // Throws if TERM is unset, or names a terminal that cannot move its cursor.
    explicit Display(Size size);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    // 0, 8, 16 or 256
    int colours() const { return colours_; }
    // The terminfo entry in use.
    const std::string& name() const { return name_; }
    // Onto the alternate screen with the cursor hidden, and back.
    const std::string& enter_sequence() const { return enter_; }
    const std::string& leave_sequence() const { return leave_; }

    // Without Unicode, lines, arrows and dots are drawn with ASCII.
    bool unicode() const { return unicode_; }
    void forgo_unicode();

    // The next frame clears the screen and draws everything.
    void reset(Size size);
    // Appends the bytes that bring the screen to this canvas: none if it is there already.
    void render(const Canvas& canvas, std::string& bytes);

private:
    void start_curses();
    void put(int x, int y, Cell cell);
    void flush(std::string& bytes);

    Pipe pipe_;
    std::FILE* output_ = nullptr;
    screen* screen_ = nullptr;
    std::string name_;
    std::string enter_;
    std::string leave_;
    int colours_ = 0;
    bool unicode_ = false;
    bool cleared_ = false;
    Canvas shown_;
};

} // namespace wallkick
