#include "export.hpp"

#include "wallkick/posix/files.hpp"
#include "wallkick/replay/format.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace wallkick {

void export_replay(Shell& shell, const Replay& replay, std::optional<GameId> id) {
    const std::string stem = fmt::format("{}{}", mode_of(replay.header).name, id ? fmt::format("-{}", *id) : "");
    std::string name = stem + ".wkr";
    for (int copy = 2; file_exists(name); ++copy)
        name = fmt::format("{}_{}.wkr", stem, copy);
    create_file(name, encode_replay(replay));
    shell.say("Exported to " + std::filesystem::absolute(name).string());
}

} // namespace wallkick
