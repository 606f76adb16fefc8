#include "wallkick/replay/format.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/engine/text.hpp"

namespace wallkick {
namespace {

constexpr std::string_view magic = "\x89WKR";
constexpr std::uint64_t version = 1;
constexpr int action_bits = 5;
constexpr std::size_t word_size = 8;
constexpr std::size_t no_hold = all_shapes.size();

void write_setup(ByteWriter& out, const Setup& setup) {
    for (const auto& field : rule_fields())
        out.number(field.get(setup.rules));
    out.word(setup.seed);
    const int height = setup.matrix.board().height();
    out.number(height);
    for (int cell = 0; cell < height * board_width; ++cell)
        out.number(index_of(setup.matrix.at({cell % board_width, cell / board_width})));
    out.number(setup.queue.size());
    for (const Shape shape : setup.queue)
        out.number(index_of(shape));
    out.number(setup.hold ? index_of(*setup.hold) : no_hold);
}

Setup read_setup(ByteReader& in) {
    Setup setup;
    for (const auto& field : rule_fields()) {
        const auto value = static_cast<int>(in.number(field.max, field.name));
        if (!field.allows(value))
            throw BadInput(std::string(field.name) + " is below its limit of " + std::to_string(field.min));
        field.set(setup.rules, value);
    }
    setup.seed = in.word();
    const auto height = static_cast<int>(in.number(board_height, "the board's height"));
    for (int cell = 0; cell < height * board_width; ++cell)
        if (const auto mino = static_cast<Mino>(in.number(index_of(Mino::Empty), "a cell")); mino != Mino::Empty)
            setup.matrix.fill({cell % board_width, cell / board_width}, mino);
    setup.queue.resize(in.number(longest_queue, "the queue's length"));
    for (Shape& shape : setup.queue)
        shape = all_shapes[in.number(all_shapes.size() - 1, "a piece")];
    if (const auto hold = in.number(no_hold, "the held piece"); hold != no_hold)
        setup.hold = all_shapes[hold];
    return setup;
}

void write_header(ByteWriter& out, const Header& header) {
    out.text(header.mode);
    out.text(header.detail);
    out.number(header.ranked ? 1 : 0);
    write_setup(out, header.setup);
    out.number(header.seats.size() - 1);
    for (const Seat& seat : header.seats) {
        out.text(seat.name);
        out.number(seat.wins);
    }
}

Header read_header(ByteReader& in) {
    Header header;
    header.mode = in.text("the mode");
    header.detail = in.text("the mode's detail");
    header.ranked = in.number(1, "the ranked flag") == 1;
    header.setup = read_setup(in);
    header.seats.resize(1 + in.number(1, "the number of opponents"));
    for (Seat& seat : header.seats) {
        seat.name = in.text("a player's name");
        seat.wins = static_cast<int>(in.number(99, "the number of wins"));
    }
    return header;
}

void write_stream(ByteWriter& out, const Stream& stream) {
    out.number(stream.keep);
    out.number(stream.end);
    out.number(stream.inputs.size());
    Tick last = 0;
    for (const auto& [tick, input] : stream.inputs) {
        out.number(static_cast<std::uint64_t>(tick - last) << action_bits | index_of(input.action));
        if (carries_value(input.action))
            out.number(input.value);
        last = tick;
    }
    out.word(stream.digest);
}

TimedInput read_input(ByteReader& in, Tick last, Tick end) {
    constexpr std::uint64_t action_mask = (1U << action_bits) - 1;
    const auto packed =
        in.number(static_cast<std::uint64_t>(end - last) << action_bits | action_mask, "an input's time");
    Input input{static_cast<Action>(packed & action_mask)};
    if (carries_value(input.action))
        input.value = static_cast<std::uint16_t>(in.number(0xffff, "an input's value"));
    if (!valid(input))
        throw BadInput("it has an input that does not exist");
    return {last + static_cast<Tick>(packed >> action_bits), input};
}

Stream read_stream(ByteReader& in) {
    Stream stream;
    stream.keep = in.number(most_inputs, "the number of inputs");
    stream.end = static_cast<Tick>(in.number(longest_game, "the length in milliseconds"));
    const std::size_t count = in.number(most_inputs - stream.keep, "the number of inputs");
    stream.inputs.reserve(std::min(count, in.left()));
    while (stream.inputs.size() < count)
        stream.inputs.push_back(read_input(in, stream.inputs.empty() ? 0 : stream.inputs.back().tick, stream.end));
    stream.digest = in.word();
    return stream;
}

} // namespace

std::string encode_replay(const Replay& replay) {
    ByteWriter out{std::string(magic)};
    out.number(version);
    write_header(out, replay.header);
    out.bytes += encode_updates(replay.streams);
    out.word(hash_of(out.bytes));
    return out.bytes;
}

Replay decode_replay(std::string_view bytes) {
    if (!bytes.starts_with(magic))
        throw BadInput("it does not begin as a wallkick replay does");
    ByteReader in(bytes.substr(magic.size()));
    if (const auto found = in.number(0xffff, "the version"); found != version)
        throw BadInput("it has format version " + std::to_string(found) + ", which needs a newer wallkick");
    const std::string_view body = bytes.substr(0, bytes.size() - std::min(bytes.size(), word_size));
    if (ByteReader(bytes.substr(body.size())).word() != hash_of(body))
        throw BadInput("its checksum is wrong, so it was cut short or altered");

    Replay replay{read_header(in), {}};
    while (replay.streams.size() < replay.header.seats.size())
        replay.streams.push_back(read_stream(in));
    in.word();
    in.expect_end();
    return replay;
}

std::string encode_updates(const std::vector<Stream>& updates) {
    ByteWriter out;
    for (const Stream& update : updates)
        write_stream(out, update);
    return out.bytes;
}

std::vector<Stream> decode_updates(std::string_view bytes, std::size_t seats) {
    ByteReader in(bytes);
    std::vector<Stream> updates;
    while (updates.size() < seats)
        updates.push_back(read_stream(in));
    in.expect_end();
    return updates;
}

} // namespace wallkick
