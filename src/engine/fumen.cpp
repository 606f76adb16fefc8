#include "wallkick/engine/fumen.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/engine/text.hpp"

#include <charconv>

namespace wallkick {
namespace {

constexpr std::string_view digits = base64_digits;
constexpr std::string_view version_mark = "115@";
constexpr std::string_view quiz_mark = "#Q=";
constexpr std::size_t longest_text = 1 << 20;

constexpr int field_rows = 23;
constexpr int field_cells = (field_rows + 1) * board_width; // with the row under the floor
constexpr std::array minos{Mino::Empty, Mino::I, Mino::L, Mino::O, Mino::Z, Mino::T, Mino::J, Mino::S, Mino::Garbage};
// A run stores the difference from the page before, plus this.
constexpr int unchanged = 8;
constexpr int unchanged_field = unchanged * field_cells + field_cells - 1;

// A page's action is a piece, a facing, a cell and then these flags.
constexpr std::int64_t first_flag = 8 * 4 * field_cells;
constexpr int coloured_flag = 4;
constexpr int comment_flag = 8;
constexpr int comment_base = 96;

Point cell_at(int index) {
    return {index % board_width, field_rows - 1 - index / board_width};
}

// Undoes %XX and %uXXXX, as URLs and comments both use them.
std::u16string unescape(std::string_view text) {
    std::u16string units;
    while (!text.empty()) {
        const bool wide = text.starts_with("%u");
        const std::size_t length = wide ? 6 : 3;
        unsigned code = 0;
        const bool escaped =
            text.front() == '%' && text.size() >= length &&
            std::from_chars(&text[wide ? 2 : 1], text.data() + length, code, 16).ptr == text.data() + length;
        units += static_cast<char16_t>(escaped ? code : static_cast<unsigned char>(text.front()));
        text.remove_prefix(escaped ? length : 1);
    }
    return units;
}

std::string to_utf8(std::u16string_view units) {
    std::string text;
    for (std::size_t i = 0; i < units.size(); ++i) {
        char32_t code = units[i];
        if (code >> 10 == 0xd800 >> 10 && i + 1 < units.size())
            code = 0x10000 + ((code & 0x3ff) << 10 | (units[++i] & 0x3ff));
        append_utf8(text, code);
    }
    return text;
}

class DigitReader {
public:
    explicit DigitReader(std::string_view text) {
        if (text.size() > longest_text)
            throw BadInput("the fumen is longer than 1 MB");
        const std::string plain = to_utf8(unescape(text));
        const auto mark = plain.find(version_mark);
        if (mark == std::string::npos)
            throw BadInput("the fumen does not have 'v115@'; no other version can be read");
        for (const char c : std::string_view(plain).substr(mark + version_mark.size())) {
            if (c == '&' || c == '#')
                break;
            if (digits.find(c) != std::string_view::npos)
                values_ += static_cast<char>(digits.find(c));
            else if (std::string_view("? \t\r\n").find(c) == std::string_view::npos)
                throw BadInput("the fumen has " + excerpt({&c, 1}) + ", which is not one of its digits");
        }
    }

    bool done() const { return next_ == values_.size(); }

    std::int64_t take(int count) {
        if (next_ + count > values_.size())
            throw BadInput("the fumen is cut short");
        std::int64_t value = 0;
        for (int i = 0; i < count; ++i)
            value |= std::int64_t{values_[next_++]} << 6 * i;
        return value;
    }

private:
    std::string values_;
    std::size_t next_ = 0;
};

// Fills `first_page`, if given. Returns how many more pages have no field of their own.
int read_field(DigitReader& reader, Matrix* first_page) {
    for (int index = 0; index < field_cells;) {
        const auto run = static_cast<int>(reader.take(2));
        if (index == 0 && run == unchanged_field)
            return static_cast<int>(reader.take(1));
        const int end = index + run % field_cells + 1;
        const int change = run / field_cells - unchanged;
        if (end > field_cells || change >= std::ssize(minos) || (first_page != nullptr && change < 0))
            throw BadInput("the fumen's field is damaged");
        for (; index < end; ++index)
            if (first_page != nullptr && change > 0 && cell_at(index).y >= 0)
                first_page->fill(cell_at(index), minos[change]);
    }
    return 0;
}

std::string read_comment(DigitReader& reader) {
    if ((reader.take(3) / first_flag & comment_flag) == 0)
        return {};
    std::string escaped(reader.take(2), ' ');
    std::int64_t group = 0;
    for (std::size_t i = 0; i < escaped.size(); ++i, group /= comment_base) {
        if (i % 4 == 0)
            group = reader.take(5);
        escaped[i] = static_cast<char>(' ' + group % comment_base);
    }
    return to_utf8(unescape(escaped));
}

void put(std::string& code, std::int64_t value, int count) {
    for (int i = 0; i < count; ++i)
        code += digits[value >> 6 * i & 63];
}

void put_field(std::string& code, const Matrix& field) {
    const auto value_at = [&](int index) {
        const Point cell = cell_at(index);
        return cell.y < 0 ? 0 : std::find(minos.begin(), minos.end(), field.at(cell)) - minos.begin();
    };
    for (int start = 0, end = 0; start < field_cells; start = end) {
        while (end < field_cells && value_at(end) == value_at(start))
            ++end;
        const std::int64_t run = (value_at(start) + unchanged) * field_cells + end - start - 1;
        put(code, run, 2);
        if (run == unchanged_field)
            put(code, 0, 1);
    }
}

void put_comment(std::string& code, std::string_view comment) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string escaped;
    for (const char c : comment) {
        if (digits.find(c) != std::string_view::npos)
            escaped += c;
        else
            escaped += {'%', hex[c >> 4 & 15], hex[c & 15]};
    }
    put(code, std::ssize(escaped), 2);
    escaped.resize((escaped.size() + 3) / 4 * 4, ' ');
    for (std::size_t start = 0; start < escaped.size(); start += 4) {
        std::int64_t group = 0;
        for (int i = 3; i >= 0; --i)
            group = group * comment_base + (escaped[start + i] - ' ');
        put(code, group, 5);
    }
}

// "[hold](current)queue;remark"
void load_quiz(std::string_view quiz, Setup& setup) {
    quiz = quiz.substr(0, quiz.find(';'));
    const auto middle = quiz.find("](");
    const auto end = quiz.find(')', middle);
    if (!quiz.starts_with('[') || end == std::string_view::npos)
        throw BadInput("the fumen's quiz is not of the form #Q=[hold](current)queue");
    if (const auto held = parse_queue(quiz.substr(1, middle - 1)); !held.empty())
        setup.hold = held.front();
    setup.queue = parse_queue(std::string(quiz.substr(middle + 2, end - middle - 2)).append(quiz.substr(end + 1)));
}

} // namespace

Fumen decode_fumen(std::string_view text) {
    DigitReader reader(text);
    Fumen fumen;
    int repeats = read_field(reader, &fumen.field);
    fumen.comment = read_comment(reader);
    for (fumen.pages = 1; !reader.done(); ++fumen.pages) {
        repeats = repeats > 0 ? repeats - 1 : read_field(reader, nullptr);
        read_comment(reader);
    }
    return fumen;
}

std::string encode_fumen(const Matrix& field, std::string_view comment) {
    std::string code = "v" + std::string(version_mark);
    put_field(code, field);
    put(code, first_flag * (coloured_flag + (comment.empty() ? 0 : comment_flag)), 3);
    if (!comment.empty())
        put_comment(code, comment);
    return code;
}

std::string position_as_fumen(const Game& game) {
    std::string quiz = std::string(quiz_mark) + "[";
    if (game.held())
        quiz += letter_of(*game.held());
    quiz += "](";
    if (game.piece())
        quiz += letter_of(game.piece()->shape);
    quiz += ")";
    for (int ahead = 0; ahead < game.rules().previews; ++ahead)
        quiz += letter_of(game.preview(ahead));
    return encode_fumen(game.matrix(), quiz);
}

void load_position(std::string_view text, Setup& setup) {
    if (text.find_first_of("@%") == std::string_view::npos) {
        setup.matrix = parse_rows(text);
        return;
    }
    const Fumen fumen = decode_fumen(text);
    setup.matrix = fumen.field;
    if (fumen.comment.starts_with(quiz_mark))
        load_quiz(std::string_view(fumen.comment).substr(quiz_mark.size()), setup);
}

} // namespace wallkick
