#include "wallkick/lobby/directory.hpp"

#include "wallkick/posix/files.hpp"
#include "wallkick/posix/socket.hpp"

#include <fmt/core.h>

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <optional>

namespace wallkick {
namespace {

// process.activity+mode.name, such as 4711.psprint.ada
std::string file_name(const Presence& presence) {
    return fmt::format("{}.{}{}.{}", presence.process, static_cast<char>(presence.activity), presence.mode,
                       presence.name);
}

std::optional<Presence> parse_file_name(const std::string& name) {
    const auto first = name.find('.');
    const auto second = name.find('.', first + 1);
    if (first == 0 || first > 9 || second == std::string::npos || second == first + 1 ||
        name.find_first_not_of("0123456789") != first)
        return std::nullopt;
    return Presence{std::stoi(name), static_cast<Activity>(name[first + 1]), name.substr(second + 1),
                    name.substr(first + 2, second - first - 2)};
}

} // namespace

Directory::Directory(std::string folder, std::string name)
    : folder_(std::move(folder)), self_{getpid(), Activity::Busy, std::move(name)} {
    make_private_folder(folder_);
    // Under a name that nobody looks at until it listens, or it could be taken for stale.
    const std::string draft = fmt::format(".{}", self_.process);
    listener_ = listen_at(folder_, draft);
    checked(std::rename((folder_ + "/" + draft).c_str(), path_of(self_).c_str()), folder_);
}

Directory::~Directory() {
    unlink(path_of(self_).c_str());
}

std::string Directory::path_of(const Presence& presence) const {
    return folder_ + "/" + file_name(presence);
}

void Directory::announce(Activity activity, const std::string& mode) {
    if (activity == self_.activity && mode == self_.mode)
        return;
    const std::string old_path = path_of(self_);
    self_ = {self_.process, activity, self_.name, mode};
    std::rename(old_path.c_str(), path_of(self_).c_str());
}

std::vector<Presence> Directory::others() const {
    std::vector<Presence> found;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, error)) {
        const auto presence = parse_file_name(entry.path().filename());
        if (!presence || presence == self_)
            continue;
        if (presence->process == self_.process || kill(presence->process, 0) != 0)
            unlink(entry.path().c_str());
        else
            found.push_back(*presence);
    }
    std::ranges::sort(found, {}, [](const Presence& other) { return std::tie(other.name, other.process); });
    return found;
}

Descriptor Directory::call(int process) const {
    for (const Presence& other : others()) {
        if (other.process != process)
            continue;
        if (Descriptor connection = connect_to(folder_, file_name(other)))
            return connection;
        // Its number now belongs to some other program.
        if (errno == ECONNREFUSED)
            unlink(path_of(other).c_str());
    }
    return {};
}

} // namespace wallkick
