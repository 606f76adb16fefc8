#include "wallkick/term/pen.hpp"

namespace wallkick {
namespace {

// The colours are SGR parameters; empty is the default.
struct Pen {
    std::string_view foreground;
    std::string_view background;
    bool bold = false;
    bool reverse = false;
    bool operator==(const Pen&) const = default;
};

// One parameter, or the three of "38;5;N".
std::string_view take_parameter(std::string_view& list) {
    const bool indexed = list.starts_with("38;5;") || list.starts_with("48;5;");
    const std::string_view parameter = list.substr(0, list.find(';', indexed ? 5 : 0));
    list.remove_prefix(std::min(parameter.size() + 1, list.size()));
    return parameter;
}

// False for a parameter that is not known here.
bool apply(Pen& pen, std::string_view parameter) {
    const auto is_colour = [&](std::string_view dark, std::string_view bright, std::string_view indexed) {
        const std::string_view tens = parameter.substr(0, parameter.size() - 1);
        return parameter.starts_with(indexed) || ((tens == dark || tens == bright) && parameter.back() < '8');
    };
    if (parameter.empty() || parameter == "0")
        pen = {};
    else if (parameter == "1")
        pen.bold = true;
    else if (parameter == "7" || parameter == "27")
        pen.reverse = parameter == "7";
    else if (parameter == "39" || is_colour("3", "9", "38;5;"))
        pen.foreground = parameter == "39" ? "" : parameter;
    else if (parameter == "49" || is_colour("4", "10", "48;5;"))
        pen.background = parameter == "49" ? "" : parameter;
    else
        return false;
    return true;
}

void change(Pen& pen, const Pen& wanted, std::string& out) {
    if (pen == wanted)
        return;
    out += "\x1b[";
    const auto add = [&](std::string_view parameter) { out.append(out.back() == '[' ? "" : ";").append(parameter); };
    if (wanted == Pen{} || (pen.bold && !wanted.bold) || (pen.reverse && !wanted.reverse)) {
        pen = {};
        add(wanted == pen ? "" : "0");
    }
    if (wanted.bold != pen.bold)
        add("1");
    if (wanted.reverse != pen.reverse)
        add("7");
    if (wanted.foreground != pen.foreground)
        add(wanted.foreground.empty() ? "39" : wanted.foreground);
    if (wanted.background != pen.background)
        add(wanted.background.empty() ? "49" : wanted.background);
    out += 'm';
    pen = wanted;
}

// A control sequence, or else one byte.
std::string_view take_token(std::string_view& bytes) {
    std::size_t length = 1;
    if (bytes.starts_with("\x1b["))
        length = std::min(bytes.find_first_not_of("0123456789;?", 2), bytes.size() - 1) + 1;
    else if (bytes.starts_with("\x1b(B"))
        length = 3;
    const std::string_view token = bytes.substr(0, length);
    bytes.remove_prefix(length);
    return token;
}

bool only_moves(std::string_view token) {
    return token.size() > 1 ? std::string_view("ABCDGHd").find(token.back()) != std::string_view::npos
                            : token == "\r" || token == "\b";
}

} // namespace

std::string with_fewer_pen_changes(std::string_view bytes) {
    std::string out;
    out.reserve(bytes.size());
    Pen pen;
    Pen wanted;
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view token = take_token(rest);
        // These leave the line-drawing character set, which is never entered.
        if (token == "\x1b(B" || token == "\x0f")
            continue;
        if (token.size() > 2 && token.back() == 'm') {
            std::string_view list = token.substr(2, token.size() - 3);
            do {
                if (!apply(wanted, take_parameter(list)))
                    return std::string(bytes);
            } while (!list.empty());
            continue;
        }
        // A space shows only its background.
        if (token == " " && !wanted.reverse)
            change(pen, {pen.foreground, wanted.background, pen.bold, false}, out);
        else if (!only_moves(token))
            change(pen, wanted, out);
        out += token;
    }
    change(pen, wanted, out);
    return out;
}

} // namespace wallkick
