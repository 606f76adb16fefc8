#include "support/stage.hpp"

#include "support/tables.hpp"

#include <array>
#include <cstdio>
#include <stdexcept>

namespace wallkick::test {

std::string run_staged(const std::string& command) {
    const std::string script = "exec 2>&1; set -e; cd '" + (build_folder() / "stage").string() + "'; . ./environment; ";
    FILE* const pipe = popen((script + command).c_str(), "r");
    if (pipe == nullptr)
        throw std::runtime_error("cannot start a shell");
    std::string output;
    std::array<char, 4096> buffer{};
    while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), pipe))
        output.append(buffer.data(), size);
    if (pclose(pipe) != 0)
        throw std::runtime_error("'" + command + "' failed: " + output);
    return output;
}

} // namespace wallkick::test
