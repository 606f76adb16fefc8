// Text that must mean the same whatever the locale, which rules out the C library's conversions.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wallkick {

constexpr char32_t bad_character = 0xfffd;
constexpr char32_t last_character = 0x10ffff;

void append_utf8(std::string& text, char32_t code);
// How many bytes the character that starts with this byte has.
std::size_t utf8_length(char first);
// Removes the first character of a text that is not empty. A stray byte gives bad_character.
char32_t take_utf8(std::string_view& text);

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string to_base64(std::string_view bytes);
// Stops at the first character that is no digit.
std::string from_base64(std::string_view text);

// The Hash of the bytes, one at a time. Replay checksums and daily seeds depend on it.
std::uint64_t hash_of(std::string_view bytes);

// Of ASCII letters only.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

} // namespace wallkick
