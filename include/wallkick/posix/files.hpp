// Whole files. Errors are exceptions whose text names the file and the cause.
#pragma once

#include <string>
#include <string_view>

namespace wallkick {

std::string read_file(const std::string& path, std::size_t most_bytes);
// Fails if the file exists.
void create_file(const std::string& path, std::string_view content);
// All or nothing. Keeps the file's permissions, and writes through a symbolic link.
void replace_file(const std::string& path, std::string_view content);

bool file_exists(const std::string& path);
// With its parents, each open to the owner alone.
void make_private_folder(const std::string& path);

// $VARIABLE/wallkick, or $HOME/fallback/wallkick, as the XDG rules say. Empty without either.
std::string xdg_folder(const char* variable, std::string_view fallback);

} // namespace wallkick
