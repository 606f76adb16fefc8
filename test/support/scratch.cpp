#include "support/scratch.hpp"

#include "wallkick/posix/files.hpp"

#include <unistd.h>

#include <cstdlib>

namespace wallkick::test {

Scratch::Scratch() : path_(std::filesystem::temp_directory_path() / "wallkick-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr)
        throw std::runtime_error("cannot make " + path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view content) const {
    replace_file(*this / name, content);
    return *this / name;
}

std::string Scratch::read(const std::string& name) const {
    return read_file(*this / name, 1 << 30);
}

} // namespace wallkick::test
