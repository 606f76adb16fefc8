#include "wallkick/posix/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <fstream>
#include <system_error>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#ifdef __APPLE__
extern char** environ;
#endif

namespace wallkick {
namespace {

// In a session of its own it has no terminal, and one signal reaches all its processes.
pid_t spawn_shell(const std::string& command, int input, int output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    const std::array<const char*, 4> words{"sh", "-c", command.c_str(), nullptr};
    pid_t pid = 0;
    const int error = posix_spawn(&pid, "/bin/sh", &files, &attributes, const_cast<char**>(words.data()), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "cannot start /bin/sh");
    return pid;
}

std::optional<double> cpu_time_of_tree([[maybe_unused]] pid_t pid) {
#ifdef __linux__
    clockid_t clock = 0;
    timespec time{};
    std::ifstream children("/proc/" + std::to_string(pid) + "/task/" + std::to_string(pid) + "/children");
    if (children && clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &time) == 0) {
        double total = static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
        for (pid_t child = 0; children >> child;)
            total += cpu_time_of_tree(child).value_or(0);
        return total;
    }
#endif
    return std::nullopt;
}

} // namespace

Child::Child(const std::string& command) {
#ifdef __linux__
    // What the shell starts falls to us once the shell is dead, so end() can wait for that too.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    Pipe output = make_pipe();
    pid_ = spawn_shell(command, input_.reader.get(), output.writer.get());
    output_ = std::move(output.reader);
    set_nonblocking(input());
    set_nonblocking(output_.get());
}

void Child::freeze() const {
    send(SIGSTOP);
}

void Child::thaw() const {
    send(SIGCONT);
}

std::optional<double> Child::cpu_time() const {
    return pid_ > 0 ? cpu_time_of_tree(pid_) : std::nullopt;
}

std::optional<int> Child::end() {
    if (pid_ <= 0)
        return std::nullopt;
    send(SIGKILL);
    int status = 0;
    for (int each = 0;;) {
        const pid_t ended = waitpid(-pid_, &each, 0);
        if (ended == pid_)
            status = each;
        if (ended < 0 && errno != EINTR)
            break;
    }
    pid_ = 0;
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    return WTERMSIG(status) == SIGKILL ? std::nullopt : std::optional(128 + WTERMSIG(status));
}

void Child::send(int signal) const {
    if (pid_ > 0)
        kill(-pid_, signal);
}

} // namespace wallkick
