// Unix sockets in a folder of any length of path. All are non-blocking and close on exec.
#pragma once

#include "wallkick/posix/descriptor.hpp"

namespace wallkick {

// Replaces any file of that name.
Descriptor listen_at(const std::string& folder, const std::string& name);
// Empty, with errno set, on failure.
Descriptor connect_to(const std::string& folder, const std::string& name);
// Empty if nobody is waiting.
Descriptor accept_from(const Descriptor& listener);

} // namespace wallkick
