#include "wallkick/posix/socket.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>

namespace wallkick {
namespace {

Descriptor prepared(int fd) {
    if (fd >= 0) {
        set_nonblocking(fd);
        set_close_on_exec(fd);
    }
    return Descriptor(fd);
}

// An address holds only about 100 bytes, so the call is made from inside the folder.
template <class Call>
int in_folder(const std::string& folder, const std::string& name, const Descriptor& socket, Call call) {
    const Descriptor here(open(".", O_RDONLY | O_CLOEXEC));
    if (chdir(folder.c_str()) != 0)
        return -1;
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    name.copy(address.sun_path, sizeof address.sun_path - 1);
    const int result = call(socket.get(), reinterpret_cast<const sockaddr*>(&address), socklen_t{sizeof address});
    const int cause = errno;
    if (here)
        checked(fchdir(here.get()), "the working directory");
    errno = cause;
    return result;
}

} // namespace

Descriptor listen_at(const std::string& folder, const std::string& name) {
    Descriptor listener = prepared(checked(socket(AF_UNIX, SOCK_STREAM, 0), "socket"));
    unlink((folder + "/" + name).c_str());
    checked(in_folder(folder, name, listener, bind), folder);
    checked(listen(listener.get(), SOMAXCONN), folder);
    return listener;
}

Descriptor connect_to(const std::string& folder, const std::string& name) {
    Descriptor connection = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    return connection && in_folder(folder, name, connection, connect) == 0 ? std::move(connection) : Descriptor();
}

Descriptor accept_from(const Descriptor& listener) {
    return prepared(accept(listener.get(), nullptr, nullptr));
}

} // namespace wallkick
