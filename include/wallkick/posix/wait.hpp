// The one place where the program blocks: until a descriptor is ready, a deadline passes or a signal arrives.
#pragma once

#include "wallkick/posix/clock.hpp"

#include <sys/select.h>

namespace wallkick {

class Wait {
public:
    Wait();

    // A negative descriptor is ignored.
    void for_reading(int fd) { add(fd, readable_); }
    void for_writing(int fd) { add(fd, writable_); }
    // On steady_now()'s clock. The earliest deadline counts.
    void until(Millis deadline);
    Millis deadline() const { return deadline_; }

    // Signals that are otherwise blocked are let in here, so none can slip between a check and the wait.
    // Returns how many descriptors are ready.
    int block();
    // After block().
    bool readable(int fd) const { return FD_ISSET(fd, &readable_); }

private:
    void add(int fd, fd_set& set);

    fd_set readable_{};
    fd_set writable_{};
    int highest_ = -1;
    Millis deadline_ = forever;
};

} // namespace wallkick
