#include "wallkick/replay/bytes.hpp"

#include "wallkick/engine/error.hpp"

#include <algorithm>

namespace wallkick {

constexpr std::size_t longest_text = 64;

void ByteWriter::number(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        bytes += static_cast<char>(value | 0x80);
    bytes += static_cast<char>(value);
}

void ByteWriter::word(std::uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8)
        bytes += static_cast<char>(value >> shift);
}

void ByteWriter::text(std::string_view value) {
    value = value.substr(0, longest_text);
    number(value.size());
    bytes += value;
}

std::uint64_t ByteReader::number(std::uint64_t most, std::string_view what) {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 63; shift += 7) {
        const auto byte = static_cast<unsigned char>(take(1).front());
        value |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80 && value <= most)
            return value;
        if (byte < 0x80)
            break;
    }
    throw BadInput(std::string(what) + " is above its limit of " + std::to_string(most));
}

std::uint64_t ByteReader::word() {
    std::uint64_t value = 0;
    for (const char byte : take(8))
        value = value >> 8 | std::uint64_t{static_cast<unsigned char>(byte)} << 56;
    return value;
}

std::string ByteReader::text(std::string_view what) {
    const std::string_view value = take(number(longest_text, what));
    if (!std::ranges::all_of(value, [](char c) { return c >= ' ' && c <= '~'; }))
        throw BadInput(std::string(what) + " is not plain text");
    return std::string(value);
}

void ByteReader::expect_end() const {
    if (!rest_.empty())
        throw BadInput("there are bytes after its end");
}

std::string_view ByteReader::take(std::size_t size) {
    if (size > rest_.size())
        throw BadInput("it is cut short");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
}

} // namespace wallkick
