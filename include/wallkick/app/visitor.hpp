// What sshd tells an arcade about its visitor. All of it is a stranger's text.
#pragma once

#include <optional>
#include <string>

namespace wallkick {

struct Request {
    std::string command; // one of a short list, or empty
    std::string mode;    // for "scores"
    bool json = false;
};

// From SSH_ORIGINAL_COMMAND. Throws BadInput for anything that is not on the list.
Request parse_request(std::string_view text);
std::string request_help();

// From the file named in SSH_USER_AUTH: "SHA256:...", as ssh-keygen -l prints it. Nothing without a key.
std::optional<std::string> key_fingerprint(std::string_view auth_info);

} // namespace wallkick
