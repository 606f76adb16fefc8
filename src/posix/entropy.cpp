#include "wallkick/posix/entropy.hpp"

#include "wallkick/posix/descriptor.hpp"

#include <sys/random.h>
#include <unistd.h>

namespace wallkick {

std::uint64_t random_number() {
    std::uint64_t number = 0;
    checked(getentropy(&number, sizeof number), "getentropy");
    return number;
}

} // namespace wallkick
