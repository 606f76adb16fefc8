#include "bench/probe.hpp"

#include "wallkick/posix/files.hpp"

#include <fmt/core.h>

#include <poll.h>
#include <sys/wait.h>

#include <chrono>
#include <cmath>
#include <csignal>

namespace wallkick::bench {

double now_ms() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::string tap(Action action) {
    if (action <= Action::Down)
        return fmt::format("\x1b[{0}\x1b[1;1:3{0}", "DCB"[index_of(action)]);
    return fmt::format("\x1b[{0}u\x1b[{0};1:3u", int{"   ,./xzac "[index_of(action)]});
}

Probe::Probe(const test::Scratch& home, const test::Launch& launch) {
    test::PtyEnds ends = test::open_pty();
    process_ = start_on(ends.slave, launch, home);
    master_ = std::move(ends.master);
}

Probe::~Probe() {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

void Probe::send(std::string bytes) const {
    write_some(fd(), bytes);
}

std::string Probe::take() {
    std::string output;
    if (!read_some(fd(), output))
        throw std::runtime_error("wallkick ended early");
    return output;
}

std::string Probe::answers(const std::string& output) {
    std::string text = output.find("\x1b[?u") != std::string::npos ? "\x1b[?15u" : "";
    for (auto at = output.find("[5n"); at != std::string::npos; at = output.find("[5n", at + 1))
        text += "\x1b[0n";
    return text;
}

std::string Probe::exchange(double ms) {
    pollfd wanted{fd(), POLLIN, 0};
    return poll(&wanted, 1, static_cast<int>(std::ceil(ms))) > 0 ? take() : "";
}

double Probe::run_for(double ms, const std::string& keys) {
    const double start = now_ms();
    send(keys);
    double first = ms;
    for (double left = ms; left > 0; left = start + ms - now_ms()) {
        const std::string output = exchange(left);
        if (!output.empty())
            first = std::min(first, now_ms() - start);
        send(answers(output));
    }
    return first;
}

double Probe::run_until(const std::string& text, const std::string& keys) {
    const double start = now_ms();
    send(keys);
    for (std::string seen; seen.find(text) == std::string::npos;) {
        if (now_ms() - start > 30'000)
            throw std::runtime_error("waited in vain for " + text);
        const std::string output = exchange(100);
        send(answers(output));
        seen += output;
    }
    return now_ms() - start;
}

double Probe::own_kb() const {
    const std::string status = read_file(fmt::format("/proc/{}/status", process_), 1 << 16);
    return std::stod(status.substr(status.find("RssAnon:") + 8));
}

double Probe::cpu_ms() const {
    return std::stod(read_file(fmt::format("/proc/{}/schedstat", process_), 1 << 16)) / 1e6;
}

} // namespace wallkick::bench
