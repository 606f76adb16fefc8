#include "wallkick/app/visitor.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/play/modes.hpp"

#include <fmt/format.h>

#include <sha2.h>

#include <sstream>

namespace wallkick {
namespace {

std::vector<std::string_view> commands() {
    std::vector<std::string_view> names;
    for (const Mode& mode : solo_modes())
        names.push_back(mode.name);
    names.insert(names.end(), {"daily", "resume", "versus", "lobby", "drills", "keys", "help"});
    return names;
}

} // namespace

Request parse_request(std::string_view text) {
    constexpr std::size_t longest = 64;
    const auto refusal = [&] {
        return BadInput(fmt::format("{} is not offered here. {}", excerpt(text), request_help()));
    };
    if (text.size() > longest)
        throw refusal();
    Request request;
    std::istringstream words(lower_case(text));
    words >> request.command;
    const bool scores = request.command == "scores";
    if (!scores && !request.command.empty() && std::ranges::count(commands(), request.command) == 0)
        throw refusal();
    for (std::string word; words >> word;) {
        if (scores && word == "--json")
            request.json = true;
        else if (scores && request.mode.empty() && find_mode(word) != nullptr)
            request.mode = word;
        else
            throw refusal();
    }
    return request;
}

std::string request_help() {
    return fmt::format("The commands are: {}, scores [MODE] [--json]. All but scores need ssh -t.",
                       fmt::join(commands(), ", "));
}

std::optional<std::string> key_fingerprint(std::string_view auth_info) {
    std::istringstream lines{std::string(auth_info)};
    for (std::string line; std::getline(lines, line);) {
        std::string method;
        std::string type;
        std::string encoded;
        if (!(std::istringstream(line) >> method >> type >> encoded) || method != "publickey")
            continue;
        const std::string key = from_base64(encoded);
        std::string digest(SHA256_DIGEST_LENGTH, '\0');
        SHA2_CTX context;
        SHA256Init(&context);
        SHA256Update(&context, reinterpret_cast<const std::uint8_t*>(key.data()), key.size());
        SHA256Final(reinterpret_cast<std::uint8_t*>(digest.data()), &context);
        const std::string text = to_base64(digest);
        return "SHA256:" + text.substr(0, text.find('='));
    }
    return std::nullopt;
}

} // namespace wallkick
