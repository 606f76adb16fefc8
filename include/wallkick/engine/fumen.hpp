// Fumen v115, the board format that players paste to each other. The readers throw BadInput.
#pragma once

#include "wallkick/engine/game.hpp"

#include <string>

namespace wallkick {

// The first page, without its active piece and the row under the floor.
struct Fumen {
    Matrix field;
    std::string comment; // UTF-8
    int pages = 0;
};

// The code may stand inside a URL.
Fumen decode_fumen(std::string_view text);
// One page. The field's rows above the 23rd are left out; the comment must be ASCII.
std::string encode_fumen(const Matrix& field, std::string_view comment);

// The board, with the held, live and visible pieces as its quiz.
std::string position_as_fumen(const Game& game);
// Takes rows or a fumen; a fumen's quiz sets the queue and the held piece too.
void load_position(std::string_view text, Setup& setup);

} // namespace wallkick
