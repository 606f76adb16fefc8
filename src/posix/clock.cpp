#include "wallkick/posix/clock.hpp"

#include <array>
#include <chrono>
#include <ctime>

namespace wallkick {
namespace {

template <class Clock>
Millis read_clock() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now().time_since_epoch()).count();
}

std::string format_date(Millis wall_time, const char* pattern, std::tm* (*split)(const std::time_t*, std::tm*)) {
    const std::time_t seconds = wall_time / 1000;
    std::tm parts{};
    split(&seconds, &parts);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), pattern, &parts)};
}

} // namespace

Millis steady_now() {
    return read_clock<std::chrono::steady_clock>();
}

Millis wall_now() {
    return read_clock<std::chrono::system_clock>();
}

std::string format_local(Millis wall_time, const char* pattern) {
    return format_date(wall_time, pattern, localtime_r);
}

std::string today() {
    return format_date(wall_now(), "%Y-%m-%d", gmtime_r);
}

} // namespace wallkick
