// A shell command that runs apart from our terminal, with its standard input and output in our hands.
#pragma once

#include "wallkick/posix/descriptor.hpp"

#include <sys/types.h>

#include <optional>

namespace wallkick {

// Everything here covers the processes that the command starts, too.
class Child {
public:
    // Its standard error is discarded.
    explicit Child(const std::string& command);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() { end(); }

    // Neither blocks.
    int input() const { return input_.writer.get(); }
    int output() const { return output_.get(); }

    void freeze() const;
    void thaw() const;
    // Milliseconds so far, of the processes that still run. Nothing where the system does not tell.
    std::optional<double> cpu_time() const;
    // Kills it. Returns its exit status as a shell would, if it had ended by itself.
    std::optional<int> end();

private:
    void send(int signal) const;

    // We keep the reading end open as well, so that writing to a dead child raises no SIGPIPE.
    Pipe input_ = make_pipe();
    Descriptor output_;
    pid_t pid_ = 0;
};

} // namespace wallkick
