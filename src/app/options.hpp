// What the command line asks for.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace wallkick {

// The defaults are safe for a small public host.
struct ArcadeLimits {
    int players = 200;
    int per_key = 4;
    int idle_seconds = 900;
    int dead_link_seconds = 60;
    int input_rate = 4096; // bytes a second
    int player_kb = 10'000;
    int total_mb = 2000;
    int cpu_seconds = 300;
};

struct Options {
    std::string command; // empty for the menu
    std::string action;  // an arcade operator's
    std::optional<std::string> config;
    std::optional<std::string> theme;

    std::optional<std::uint64_t> seed;
    std::optional<int> level;
    std::optional<std::string> queue;
    std::optional<std::string> board;
    bool endless = false;

    std::string mode;
    std::string file;
    std::optional<std::int64_t> game;
    bool json = false;
    bool defaults = false;

    std::optional<int> cpu;
    std::array<std::string, 2> bots;
    int think_ms = 100;
    int games = 20;
    std::array<int, 2> ponder_ms{};

    std::string data;
    std::string name;
    std::string new_name;
    ArcadeLimits limits;
};

// Nothing if it asked for help or the version, which has then been printed. Throws BadInput.
std::optional<Options> parse_command_line(int argc, const char* const* argv);

} // namespace wallkick
