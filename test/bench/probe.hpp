// The real binary on a pty, with as little as possible between it and the clock. It plays a terminal that has
// the kitty protocol. The figures from /proc need Linux.
#pragma once

#include "support/launch.hpp"
#include "wallkick/engine/input.hpp"
#include "wallkick/posix/descriptor.hpp"

namespace wallkick::bench {

double now_ms();
// A press and its release.
std::string tap(Action action);

class Probe {
public:
    Probe(const test::Scratch& home, const test::Launch& launch);
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;
    ~Probe();

    int fd() const { return master_.get(); }
    void send(std::string bytes) const;
    // What is ready, without answering it.
    std::string take();
    // The answers to the queries in this output.
    static std::string answers(const std::string& output);

    // These send the keys, and answer queries. Each returns the milliseconds until the first output, or until the text.
    double run_for(double ms, const std::string& keys = {});
    double run_until(const std::string& text, const std::string& keys = {});

    double own_kb() const;
    double cpu_ms() const;

private:
    std::string exchange(double ms);

    Descriptor master_;
    int process_ = 0;
};

} // namespace wallkick::bench
