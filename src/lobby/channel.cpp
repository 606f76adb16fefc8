#include "wallkick/lobby/channel.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/replay/bytes.hpp"

namespace wallkick {

// A frame is its length as a word, then the message.
constexpr std::size_t length_bytes = 8;
constexpr std::size_t largest_message = 16 << 20;
constexpr std::size_t largest_backlog = 64 << 10;

void Channel::send(const Message& message) {
    if (!open())
        return;
    const std::string bytes = encode_message(message);
    ByteWriter frame{std::move(outgoing_)};
    frame.word(bytes.size());
    outgoing_ = std::move(frame.bytes += bytes);
    largest_sent_ = std::max(largest_sent_, bytes.size());
    if (!write_some(socket_.get(), outgoing_))
        outgoing_.clear();
    if (outgoing_.size() > largest_sent_ + largest_backlog)
        close();
}

std::optional<std::string_view> Channel::next_frame() const {
    const std::string_view waiting = std::string_view(incoming_).substr(taken_);
    if (waiting.size() < length_bytes)
        return std::nullopt;
    const std::uint64_t length = ByteReader(waiting).word();
    if (length > largest_message)
        throw BadInput("the message is too long");
    if (waiting.size() - length_bytes < length)
        return std::nullopt;
    return waiting.substr(length_bytes, length);
}

std::optional<Message> Channel::receive() {
    if (open() && !write_some(socket_.get(), outgoing_))
        outgoing_.clear();
    try {
        while (open()) {
            if (const auto frame = next_frame()) {
                taken_ += length_bytes + frame->size();
                return decode_message(*frame);
            }
            incoming_.erase(0, std::exchange(taken_, 0));
            const std::size_t had = incoming_.size();
            if (!read_some(socket_.get(), incoming_))
                close();
            else if (incoming_.size() == had)
                break;
        }
    } catch (const BadInput&) {
        close();
    }
    return std::nullopt;
}

void Channel::watch(Wait& wait) const {
    wait.for_reading(socket_.get());
    if (!outgoing_.empty())
        wait.for_writing(socket_.get());
}

} // namespace wallkick
