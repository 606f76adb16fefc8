#include "wallkick/engine/notation.hpp"

#include "wallkick/engine/error.hpp"

namespace wallkick {
namespace {

constexpr std::string_view mino_letters = "IOTJLSZ#.";

std::vector<std::string_view> split_rows(std::string_view text) {
    constexpr std::string_view separators = "/ \t\r\n";
    std::vector<std::string_view> rows;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        if (rows.size() == board_height)
            throw BadInput("the board has more than " + std::to_string(board_height) + " rows");
        const auto end = text.find_first_of(separators, start);
        rows.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return rows;
}

void fill_row(Matrix& matrix, int y, std::string_view row, const std::string& name) {
    for (const char letter : row)
        if (letter != '.' && letter != '#' && !shape_of(letter))
            throw BadInput(name + " has " + excerpt({&letter, 1}) + "; a cell is '.', '#' or one of IOTJLSZ");
    if (row.size() != board_width)
        throw BadInput(name + " has " + std::to_string(row.size()) + " cells, not " + std::to_string(board_width));
    for (int x = 0; x < board_width; ++x)
        if (row[x] != '.')
            matrix.fill({x, y}, row[x] == '#' ? Mino::Garbage : mino_of(*shape_of(row[x])));
}

} // namespace

char letter_of(Shape shape) {
    return mino_letters[index_of(shape)];
}

std::optional<Shape> shape_of(char letter) {
    for (const Shape shape : all_shapes)
        if (letter == letter_of(shape) || letter == letter_of(shape) - 'A' + 'a')
            return shape;
    return std::nullopt;
}

Matrix parse_rows(std::string_view text) {
    Matrix matrix;
    if (text == "-")
        return matrix;
    const auto rows = split_rows(text);
    for (int i = 0; i < std::ssize(rows); ++i)
        fill_row(matrix, static_cast<int>(rows.size()) - 1 - i, rows[i], "board row " + std::to_string(i + 1));
    return matrix;
}

std::string format_rows(const Matrix& matrix) {
    std::string text;
    for (int y = matrix.board().height() - 1; y >= 0; --y) {
        for (int x = 0; x < board_width; ++x)
            text += mino_letters[index_of(matrix.at({x, y}))];
        if (y > 0)
            text += '/';
    }
    return text.empty() ? "-" : text;
}

std::vector<Shape> parse_queue(std::string_view text) {
    std::vector<Shape> queue;
    for (const char letter : text) {
        if (const auto shape = shape_of(letter))
            queue.push_back(*shape);
        else if (std::string_view(", \t\r\n").find(letter) == std::string_view::npos)
            throw BadInput("the queue has " + excerpt({&letter, 1}) + "; the pieces are IOTJLSZ");
        if (queue.size() > longest_queue)
            throw BadInput("the queue has more than " + std::to_string(longest_queue) + " pieces");
    }
    return queue;
}

} // namespace wallkick
