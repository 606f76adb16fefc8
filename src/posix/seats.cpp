#include "wallkick/posix/seats.hpp"

#include "wallkick/posix/entropy.hpp"

#include <fcntl.h>

namespace wallkick {

Seats::Seats(const std::string& path) : file_(checked(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), path)) {}

bool Seats::take(std::int64_t first, int count) {
    // Starting anywhere finds a free seat in a few tries, where starting at the first would try every taken one.
    const auto start = static_cast<std::uint32_t>(random_number());
    for (std::int64_t tried = 0; tried < count; ++tried) {
        struct flock seat {};
        seat.l_type = F_WRLCK;
        seat.l_whence = SEEK_SET;
        seat.l_start = first + (start + tried) % count;
        seat.l_len = 1;
        if (fcntl(file_.get(), F_SETLK, &seat) == 0)
            return true;
    }
    return false;
}

} // namespace wallkick
