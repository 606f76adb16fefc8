// A folder that a test may do anything to. It is the HOME of the programs that the test starts.
#pragma once

#include <filesystem>
#include <string>

namespace wallkick::test {

class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::string& path() const { return path_; }
    std::string operator/(const std::string& name) const { return path_ + "/" + name; }
    std::string data() const { return *this / ".local/share/wallkick"; }

    // Makes the folders on the way, and returns the file's path.
    std::string write(const std::string& name, std::string_view content) const;
    std::string read(const std::string& name) const;

private:
    std::string path_;
};

} // namespace wallkick::test
