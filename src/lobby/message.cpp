#include "wallkick/lobby/message.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/replay/format.hpp"

namespace wallkick {
namespace {

constexpr std::uint64_t largest_int = std::numeric_limits<int>::max();

struct Encoder {
    ByteWriter& out;

    void operator()(const Hello& hello) const {
        out.number(hello.version);
        out.number(index_of(hello.purpose));
        out.number(hello.process);
        out.text(hello.name);
        out.word(hello.seed);
    }
    void operator()(const Refusal& refusal) const { out.text(refusal.reason); }
    void operator()(const Ready& /*ready*/) const {}
    void operator()(const Moves& moves) const {
        out.number(moves.round);
        out.number(moves.stalled ? 1 : 0);
        out.number(moves.last ? 1 : 0);
        out.bytes += encode_updates({moves.update});
    }
    void operator()(const Replay& replay) const { out.bytes += encode_replay(replay); }
    void operator()(const Updates& updates) const {
        out.number(updates.streams.size());
        out.bytes += encode_updates(updates.streams);
    }
};

Hello read_hello(ByteReader& in) {
    // Another version may go on in any way.
    if (const auto version = in.number(largest_int, "the version"); version != protocol_version)
        return {version};
    return {protocol_version, static_cast<Purpose>(in.number(index_of(Purpose::QuickMatch), "the purpose")),
            static_cast<int>(in.number(largest_int, "the process")), in.text("the name"), in.word()};
}

} // namespace

std::string encode_message(const Message& message) {
    ByteWriter out;
    out.number(message.index());
    std::visit(Encoder{out}, message);
    return out.bytes;
}

Message decode_message(std::string_view bytes) {
    ByteReader in(bytes);
    const auto rest = [&] { return bytes.substr(bytes.size() - in.left()); };
    switch (in.number(std::variant_size_v<Message> - 1, "the kind of message")) {
    case 0: return read_hello(in);
    case 1: return Refusal{in.text("the reason")};
    case 2: return Ready{};
    case 3:
        return Moves{static_cast<int>(in.number(largest_int, "the round")), in.number(1, "the stall flag") == 1,
                     in.number(1, "the end flag") == 1, decode_updates(rest(), 1).front()};
    case 4: return decode_replay(rest());
    default:
        const std::size_t seats = in.number(2, "the number of seats");
        return Updates{decode_updates(rest(), seats)};
    }
}

} // namespace wallkick
