#include "wallkick/posix/clock.hpp"

#include <chrono>

namespace wallkick {
namespace {

template <class Clock>
Millis read_clock() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now().time_since_epoch()).count();
}

} // namespace

Millis steady_now() {
    return read_clock<std::chrono::steady_clock>();
}

Millis wall_now() {
    return read_clock<std::chrono::system_clock>();
}

} // namespace wallkick
