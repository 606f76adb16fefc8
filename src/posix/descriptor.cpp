#include "wallkick/posix/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace wallkick {
namespace {

bool worth_retrying() {
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

Descriptor::~Descriptor() {
    if (fd_ >= 0)
        close(fd_);
}

int checked(int result, const std::string& what) {
    if (result < 0)
        throw std::system_error(errno, std::generic_category(), what);
    return result;
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
    checked(pipe(ends.data()), "pipe");
    for (const int end : ends)
        set_close_on_exec(end);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

void set_nonblocking(int fd) {
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
}

void set_close_on_exec(int fd) {
    fcntl(fd, F_SETFD, FD_CLOEXEC);
}

bool read_some(int fd, std::string& into) {
    std::array<char, 16384> buffer;
    const ssize_t size = read(fd, buffer.data(), buffer.size());
    if (size <= 0)
        return size < 0 && worth_retrying();
    into.append(buffer.data(), size);
    return true;
}

bool write_some(int fd, std::string& pending) {
    if (pending.empty())
        return true;
    const ssize_t size = write(fd, pending.data(), pending.size());
    if (size < 0)
        return worth_retrying();
    pending.erase(0, size);
    return true;
}

} // namespace wallkick
