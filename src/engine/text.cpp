#include "wallkick/engine/text.hpp"

#include "wallkick/engine/random.hpp"

#include <bit>

namespace wallkick {
namespace {

std::string recased(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& c : result)
        if (c >= from && c < from + 26)
            c = static_cast<char>(c - from + to);
    return result;
}

} // namespace

void append_utf8(std::string& text, char32_t code) {
    const int more = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
    text += static_cast<char>(more == 0 ? code : 0xff80 >> more | code >> 6 * more);
    for (int i = more - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code >> 6 * i & 0x3f));
}

std::size_t utf8_length(char first) {
    const int ones = std::countl_one(static_cast<unsigned char>(first));
    return ones >= 2 && ones <= 4 ? ones : 1;
}

char32_t take_utf8(std::string_view& text) {
    const std::size_t length = utf8_length(text.front());
    char32_t code = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (length == 1)
        return code < 0x80 ? code : bad_character;
    code &= 0x7f >> length;
    for (std::size_t i = 1; i < length; ++i, text.remove_prefix(1)) {
        if (text.empty() || (text.front() & 0xc0) != 0x80)
            return bad_character;
        code = code << 6 | (text.front() & 0x3f);
    }
    return code >= 0x80 && code <= last_character ? code : bad_character;
}

std::string to_base64(std::string_view bytes) {
    const auto byte = [&](std::size_t i) { return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0; };
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6)
        text += base64_digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    text.resize((text.size() + 3) / 4 * 4, '=');
    return text;
}

std::string from_base64(std::string_view text) {
    std::string bytes;
    std::size_t bits = 0;
    int spare = 0;
    for (const char digit : text.substr(0, text.find_first_not_of(base64_digits))) {
        bits = bits << 6 | base64_digits.find(digit);
        if ((spare += 6) >= 8)
            bytes += static_cast<char>(bits >> (spare -= 8));
    }
    return bytes;
}

std::uint64_t hash_of(std::string_view bytes) {
    Hash hash;
    for (const char byte : bytes)
        hash.add(static_cast<unsigned char>(byte));
    return hash.value;
}

std::string lower_case(std::string_view text) {
    return recased(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
    return recased(text, 'a', 'A');
}

} // namespace wallkick
