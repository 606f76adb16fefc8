// Boards and queues as text. The parsers throw BadInput.
#pragma once

#include "wallkick/engine/setup.hpp"

#include <string>

namespace wallkick {

char letter_of(Shape shape);
// In either case.
std::optional<Shape> shape_of(char letter);

// Rows from top to bottom, joined by '/' or white space: '.' is empty, '#' or a piece's letter filled.
// "-" is the empty board.
Matrix parse_rows(std::string_view text);
std::string format_rows(const Matrix& matrix);

// Piece letters; commas and white space between them are ignored.
std::vector<Shape> parse_queue(std::string_view text);

} // namespace wallkick
