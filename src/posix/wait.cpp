#include "wallkick/posix/wait.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <stdexcept>

namespace wallkick {

Wait::Wait() {
    FD_ZERO(&readable_);
    FD_ZERO(&writable_);
}

void Wait::add(int fd, fd_set& set) {
    if (fd < 0)
        return;
    if (fd >= FD_SETSIZE)
        throw std::runtime_error("too many open files");
    FD_SET(fd, &set);
    highest_ = std::max(highest_, fd);
}

void Wait::until(Millis deadline) {
    deadline_ = std::min(deadline_, deadline);
}

// pselect, because macOS has no ppoll and its poll fails on terminals.
int Wait::block() {
    using namespace std::chrono;
    timespec timeout{};
    if (deadline_ != forever) {
        const nanoseconds left = milliseconds(deadline_) - steady_clock::now().time_since_epoch();
        if (left > 0ns)
            timeout = {static_cast<time_t>(left / 1s), static_cast<long>((left % 1s).count())};
    }
    sigset_t none;
    sigemptyset(&none);
    const int ready =
        pselect(highest_ + 1, &readable_, &writable_, nullptr, deadline_ == forever ? nullptr : &timeout, &none);
    if (ready < 0)
        FD_ZERO(&readable_);
    return std::max(ready, 0);
}

} // namespace wallkick
