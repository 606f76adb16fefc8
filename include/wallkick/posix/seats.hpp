// Limits on how many processes may do something at once, as locks on single bytes of a file.
// The system frees a seat when its process dies, so there is nothing to clean up.
#pragma once

#include "wallkick/posix/descriptor.hpp"

#include <cstdint>

namespace wallkick {

class Seats {
public:
    explicit Seats(const std::string& path);

    // Takes one of the seats from `first` on. False if all are taken.
    bool take(std::int64_t first, int count);

private:
    Descriptor file_;
};

} // namespace wallkick
