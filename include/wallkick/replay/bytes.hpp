// The primitives of the replay format, which saved games and lobby messages share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wallkick {

struct ByteWriter {
    std::string bytes;

    void number(std::uint64_t value);
    void word(std::uint64_t value);
    void text(std::string_view value);
};

// Each read throws BadInput if the bytes run out or the value is not allowed.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::uint64_t number(std::uint64_t most, std::string_view what);
    std::uint64_t word();
    // Printable ASCII only.
    std::string text(std::string_view what);

    std::size_t left() const { return rest_.size(); }
    void expect_end() const;

private:
    std::string_view take(std::size_t size);

    std::string_view rest_;
};

} // namespace wallkick
