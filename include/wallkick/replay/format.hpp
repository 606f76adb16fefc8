// Replays as bytes; see wallkick-replay(5). The readers throw BadInput.
#pragma once

#include "wallkick/replay/bytes.hpp"
#include "wallkick/replay/replay.hpp"

namespace wallkick {

std::string encode_replay(const Replay& replay);
// Checks the form and the checksum. Whether the inputs lead to the digest is Recording's to check.
Replay decode_replay(std::string_view bytes);

// One stream for each seat, to be merged into a replay.
std::string encode_updates(const std::vector<Stream>& updates);
std::vector<Stream> decode_updates(std::string_view bytes, std::size_t seats);

} // namespace wallkick
