// Numbers that nobody can predict, for seeds and tokens.
#pragma once

#include <cstdint>

namespace wallkick {

std::uint64_t random_number();

} // namespace wallkick
