#include "wallkick/posix/files.hpp"

#include "wallkick/posix/descriptor.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>

namespace wallkick {

namespace fs = std::filesystem;

std::string read_file(const std::string& path, std::size_t most_bytes) {
    const Descriptor file(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), path));
    struct stat facts {};
    fstat(file.get(), &facts);
    std::string content;
    std::array<char, 16384> buffer;
    while (std::max<std::size_t>(facts.st_size, content.size()) <= most_bytes) {
        const int size = checked(static_cast<int>(read(file.get(), buffer.data(), buffer.size())), path);
        if (size == 0)
            return content;
        content.append(buffer.data(), size);
    }
    throw std::runtime_error(path + ": larger than the limit of " + std::to_string(most_bytes / 1024) + " KB");
}

void create_file(const std::string& path, std::string_view content) {
    const Descriptor file(checked(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666), path));
    try {
        while (!content.empty())
            content.remove_prefix(checked(static_cast<int>(write(file.get(), content.data(), content.size())), path));
        checked(fsync(file.get()), path);
    } catch (...) {
        unlink(path.c_str());
        throw;
    }
}

void replace_file(const std::string& path, std::string_view content) {
    const std::string target = fs::weakly_canonical(fs::absolute(path));
    const std::string draft = target + ".new" + std::to_string(getpid());
    struct stat before {};
    const bool existed = stat(target.c_str(), &before) == 0;
    if (existed && !S_ISREG(before.st_mode))
        throw std::runtime_error(path + ": not a regular file");
    if (existed)
        checked(access(target.c_str(), W_OK), path);
    make_private_folder(fs::path(target).parent_path());
    unlink(draft.c_str());
    create_file(draft, content);
    if (existed)
        chmod(draft.c_str(), before.st_mode);
    checked(rename(draft.c_str(), target.c_str()), path);
}

bool file_exists(const std::string& path) {
    return access(path.c_str(), F_OK) == 0;
}

void make_private_folder(const std::string& path) {
    fs::path so_far;
    for (const fs::path& part : fs::path(path))
        if (!file_exists(so_far /= part) && mkdir(so_far.c_str(), 0700) != 0 && errno != EEXIST)
            checked(-1, so_far);
}

std::string xdg_folder(const char* variable, std::string_view fallback) {
    if (const char* const base = std::getenv(variable); base != nullptr && *base == '/')
        return std::string(base) + "/wallkick";
    const char* const home = std::getenv("HOME");
    return home != nullptr && *home != 0 ? (fs::path(home) / fallback / "wallkick").string() : "";
}

} // namespace wallkick
