// An owned file descriptor, and reading and writing that never block.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace wallkick {

class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int fd) : fd_(fd) {}
    Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Descriptor();

    int get() const { return fd_; }
    explicit operator bool() const { return fd_ >= 0; }

private:
    int fd_ = -1;
};

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

// Returns the result of a system call, or throws std::system_error for errno if it is negative.
int checked(int result, const std::string& what);

// Both ends block, and close on exec.
Pipe make_pipe();
void set_nonblocking(int fd);
void set_close_on_exec(int fd);

// Appends what one read gives, if anything. False once the other side is gone.
bool read_some(int fd, std::string& into);
// Removes from `pending` what one write takes. False once the other side is gone.
bool write_some(int fd, std::string& pending);

} // namespace wallkick
