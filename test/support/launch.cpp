#include "support/launch.hpp"

#include "support/tables.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace wallkick::test {
namespace {

std::vector<char*> pointers(std::vector<std::string>& texts) {
    std::vector<char*> list;
    list.reserve(texts.size() + 1);
    for (std::string& text : texts)
        list.push_back(text.data());
    list.push_back(nullptr);
    return list;
}

[[noreturn]] void become(const Launch& launch, const Scratch& home) {
    auto variables = launch.env;
    variables.insert({{"HOME", home.path()}, {"TERM", "xterm-256color"}, {"LANG", "C.UTF-8"}});
    for (const char* const inherited : {"PATH", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"})
        if (const char* const value = std::getenv(inherited))
            variables.emplace(inherited, value);
    std::vector<std::string> env;
    for (const auto& [name, value] : variables)
        if (value)
            env.push_back(name + "=" + *value);
    std::vector<std::string> args{launch.program};
    args.insert(args.end(), launch.args.begin(), launch.args.end());

    // Whatever runs the tests may ignore some of these, which a child would inherit.
    for (const int number : {SIGINT, SIGQUIT, SIGPIPE, SIGHUP, SIGTSTP, SIGTTIN, SIGTTOU})
        std::signal(number, SIG_DFL);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    if (chdir(home.path().c_str()) == 0)
        execve(launch.program.c_str(), pointers(args).data(), pointers(env).data());
    _exit(127);
}

} // namespace

std::string wallkick_binary() {
    return build_folder() / "wallkick";
}

PtyEnds open_pty() {
    Descriptor master(checked(posix_openpt(O_RDWR | O_NOCTTY), "pty"));
    grantpt(master.get());
    unlockpt(master.get());
    set_close_on_exec(master.get());
    set_nonblocking(master.get());
    Descriptor slave(checked(open(ptsname(master.get()), O_RDWR | O_NOCTTY | O_CLOEXEC), "pty"));
    return {std::move(master), std::move(slave)};
}

int start_on(const Descriptor& slave, const Launch& launch, const Scratch& home) {
    const pid_t child = checked(fork(), "fork");
    if (child != 0)
        return child;
    setsid();
    ioctl(slave.get(), TIOCSCTTY, 0);
    for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        dup2(slave.get(), fd);
    become(launch, home);
}

int exit_status(int wait_status) {
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

Ran run(const Scratch& home, const Launch& launch) {
    const Scratch streams;
    const pid_t child = checked(fork(), "fork");
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(creat((streams / "out").c_str(), 0600), STDOUT_FILENO);
        dup2(creat((streams / "err").c_str(), 0600), STDERR_FILENO);
        alarm(120);
        become(launch, home);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return {exit_status(status), streams.read("out"), streams.read("err")};
}

} // namespace wallkick::test
