#include "support/tables.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace wallkick::test {

std::filesystem::path data_folder() {
    return WALLKICK_SOURCE_FOLDER "/test/data";
}

std::filesystem::path build_folder() {
    return WALLKICK_BUILD_FOLDER;
}

std::vector<TableRow> read_table(const std::string& name, std::size_t columns) {
    const char* const other_folder = std::getenv("WALLKICK_TEST_DATA");
    const auto path = (other_folder != nullptr ? std::filesystem::path(other_folder) : data_folder()) / name;
    std::ifstream file(path);
    std::vector<TableRow> rows;
    for (std::string line; std::getline(file, line);) {
        if (line.ends_with('\r'))
            line.pop_back();
        if (line.empty() || line == "#" || line.starts_with("# "))
            continue;
        rows.push_back(split(line, '\t'));
        if (rows.back().size() != columns)
            throw std::runtime_error(path.string() + ": wrong number of columns in: " + line);
    }
    if (rows.empty())
        throw std::runtime_error(path.string() + " is missing or has no rows");
    return rows;
}

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        if (c == separator)
            parts.emplace_back();
        else
            parts.back() += c;
    }
    return parts;
}

} // namespace wallkick::test
