// Messages over a socket, without ever blocking. A peer that sends junk or stops reading is cut off.
#pragma once

#include "wallkick/lobby/message.hpp"
#include "wallkick/posix/descriptor.hpp"
#include "wallkick/posix/wait.hpp"

namespace wallkick {

class Channel {
public:
    Channel() = default;
    explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}

    void send(const Message& message);
    // The next whole message, if one has come. Also sends what is waiting.
    std::optional<Message> receive();
    // Only receive() finds that the peer has gone, so nothing that it sent is missed.
    bool open() const { return static_cast<bool>(socket_); }
    void close() { *this = {}; }

    void watch(Wait& wait) const;

private:
    std::optional<std::string_view> next_frame() const;

    Descriptor socket_;
    std::string incoming_;
    std::size_t taken_ = 0; // of incoming_
    std::string outgoing_;
    std::size_t largest_sent_ = 0;
};

} // namespace wallkick
