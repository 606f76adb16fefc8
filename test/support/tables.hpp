// The test data: tables of expected values, and stored files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace wallkick::test {

using TableRow = std::vector<std::string>;

// The project's test/data folder.
std::filesystem::path data_folder();
// The folder that holds the binaries under test.
std::filesystem::path build_folder();

// A tab-separated table from $WALLKICK_TEST_DATA, else from test/data, without its comments ("# ...").
// Throws if it is missing or empty, or if a row does not have `columns` columns.
std::vector<TableRow> read_table(const std::string& name, std::size_t columns);

std::vector<std::string> split(const std::string& text, char separator);

} // namespace wallkick::test
