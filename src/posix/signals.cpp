#include "wallkick/posix/signals.hpp"

#include <array>
#include <csignal>

namespace wallkick {
namespace {

constexpr std::array caught{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};

std::array<volatile std::sig_atomic_t, NSIG> arrived;
void (*crash_handler)() = nullptr;

void note(int number) {
    arrived[number] = 1;
}

void crash(int number) {
    crash_handler();
    std::raise(number);
}

void handle(int number, void (*handler)(int), unsigned flags = 0) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(flags);
    sigaction(number, &action, nullptr);
}

void mask(int how) {
    sigset_t set;
    sigemptyset(&set);
    for (const int number : caught)
        sigaddset(&set, number);
    sigprocmask(how, &set, nullptr);
}

bool take(int number) {
    const bool was_set = arrived[number] != 0;
    arrived[number] = 0;
    return was_set;
}

} // namespace

void catch_signals() {
    mask(SIG_BLOCK);
    for (const int number : caught)
        handle(number, note);
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
}

Signals take_signals() {
    // pselect lets no signal in when a descriptor is already ready, so a flood of input would hide them.
    mask(SIG_UNBLOCK);
    mask(SIG_BLOCK);
    return {take(SIGHUP) || take(SIGINT) || take(SIGQUIT) || take(SIGTERM), take(SIGTSTP), take(SIGCONT),
            take(SIGWINCH)};
}

Signals stop_job() {
    handle(SIGTSTP, SIG_DFL);
    kill(0, SIGTSTP);
    const Signals meanwhile = take_signals();
    handle(SIGTSTP, note);
    return meanwhile;
}

void on_crash(void (*handler)()) {
    // A stack of its own, for when the crash is the stack's overflow.
    static std::array<char, 65536> memory;
    stack_t stack{};
    stack.ss_sp = memory.data();
    stack.ss_size = memory.size();
    sigaltstack(&stack, nullptr);
    crash_handler = handler;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXCPU, SIGUSR1, SIGUSR2, SIGALRM})
        handle(number, crash, SA_ONSTACK | SA_RESETHAND);
}

} // namespace wallkick
