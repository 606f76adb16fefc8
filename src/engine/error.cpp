#include "wallkick/engine/error.hpp"

namespace wallkick {

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string safe = "'";
    for (const char c : text.substr(0, longest))
        safe += c >= ' ' && c <= '~' ? c : '?';
    return safe + (text.size() > longest ? "...'" : "'");
}

} // namespace wallkick
