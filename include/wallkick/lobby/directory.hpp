// Who is on this host. Each process has a socket whose name says who it is and what it does,
// so a look at the folder finds everyone without waking anyone.
#pragma once

#include "wallkick/posix/descriptor.hpp"

#include <vector>

namespace wallkick {

enum class Activity : char { Idle = 'i', Seeking = 's', Playing = 'p', Busy = 'b' };

struct Presence {
    int process = 0;
    Activity activity = Activity::Busy;
    std::string name{};
    std::string mode{}; // while Playing
    bool operator==(const Presence&) const = default;
};

class Directory {
public:
    // Throws if the folder cannot be used.
    Directory(std::string folder, std::string name);
    Directory(const Directory&) = delete;
    Directory& operator=(const Directory&) = delete;
    ~Directory();

    const Presence& self() const { return self_; }
    const Descriptor& listener() const { return listener_; }
    void announce(Activity activity, const std::string& mode);

    // Sorted by name. Removes what dead processes left behind.
    std::vector<Presence> others() const;
    // Empty if that process is gone.
    Descriptor call(int process) const;

private:
    std::string path_of(const Presence& presence) const;

    std::string folder_;
    Presence self_;
    Descriptor listener_;
};

} // namespace wallkick
