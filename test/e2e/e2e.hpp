// What the end-to-end tests share.
#pragma once

#include "support/player.hpp"
#include "support/pty.hpp"
#include "wallkick/store/records.hpp"

#include <boost/test/unit_test.hpp>

namespace wallkick::test {

using Args = std::vector<std::string>;

struct Home {
    Scratch home;

    std::vector<GameRow> games() const {
        Store store(home.data());
        return recent_games(store, "", 100);
    }
};

inline bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

// Plays the game that began with this header, checking the screen against the engine after every piece.
inline void play_to_the_end(Pty& pty, const Header& header) {
    Game mirror(header.setup);
    while (!mirror.over()) {
        const auto keys = plan_piece(mirror);
        for (const Action key : keys)
            mirror.apply(key);
        pty.send(as_typed(keys));
        pty.wait_until(filled_cells(mirror), [&] { return mirror.over() || pty.stack() == filled_cells(mirror); });
    }
}

// Drops pieces until the text shows. The turns keep the drops from looking like a held key.
inline void top_out(Pty& pty, const std::string& text) {
    pty.wait_until("'" + text + "'", [&] {
        pty.send("a ");
        pty.idle(20);
        return pty.shows(text);
    });
}

inline void expect_stack(Pty& pty, const std::string& rows, int well = 0) {
    pty.wait_until("the stack " + rows, [&] { return pty.stack(14, well) == rows; });
}

// From a list's first row.
inline void choose(Pty& pty, const std::string& item) {
    pty.wait_until("'" + item + "' to be chosen", [&] {
        if (pty.shows("> " + item))
            return true;
        const std::string before = pty.screen();
        pty.send(typed::down);
        pty.wait_until("the choice to move", [&] { return pty.screen() != before; });
        return false;
    });
}

} // namespace wallkick::test
