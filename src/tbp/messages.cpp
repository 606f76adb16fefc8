#include "wallkick/tbp/messages.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/posix/descriptor.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace wallkick::tbp {
namespace {

using Json = nlohmann::json;

// In the order of their enums.
constexpr std::array type_names{"rules", "start", "suggest", "play",  "new_piece", "stop",
                                "quit",  "info",  "ready",   "error", "suggestion"};
constexpr std::array shape_names{"I", "O", "T", "J", "L", "S", "Z"};
constexpr std::array facing_names{"north", "east", "south", "west"};
constexpr std::array spin_names{"none", "mini", "full"};

constexpr std::size_t longest_line = 1 << 17;

// From a piece's (x, y) to the protocol's centre, which is a cell that turns with the piece.
Point centre_offset(Shape shape, Facing facing) {
    constexpr std::array<Point, 4> of_i{{{0, 0}, {1, 0}, {1, -1}, {0, -1}}};
    constexpr std::array<Point, 4> of_o{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    if (shape == Shape::I)
        return of_i[index_of(facing)];
    return shape == Shape::O ? of_o[index_of(facing)] : Point{};
}

// Writing

Json write_move(Placement placement) {
    const Piece piece = placement.piece;
    const Point centre = centre_offset(piece.shape, piece.facing);
    Json move;
    move["location"] = {{"type", shape_names[index_of(piece.shape)]},
                        {"orientation", facing_names[index_of(piece.facing)]},
                        {"x", piece.x + centre.x},
                        {"y", piece.y + centre.y}};
    move["spin"] = spin_names[index_of(placement.spin)];
    return move;
}

Json write_cell(Mino mino) {
    if (mino == Mino::Empty)
        return nullptr;
    return mino == Mino::Garbage ? "G" : shape_names[index_of(mino)];
}

void write_start(Json& json, const Message& message) {
    const Situation& situation = message.situation;
    json["hold"] = write_cell(situation.held ? mino_of(*situation.held) : Mino::Empty);
    json["queue"] = Json::array();
    for (const Shape shape : situation.queue)
        json["queue"].push_back(shape_names[index_of(shape)]);
    json["combo"] = situation.streak.combo;
    json["back_to_back"] = situation.streak.back_to_back;
    Json& board = json["board"];
    for (int y = 0; y < board_height; ++y)
        for (int x = 0; x < board_width; ++x)
            board[y][x] = write_cell(message.colours.at({x, y}));
    json["randomizer"]["type"] = message.seven_bag ? "seven_bag" : "unknown";
    for (const Shape shape : all_shapes)
        if (message.seven_bag && !situation.drawn[index_of(shape)])
            json["randomizer"]["bag_state"].push_back(shape_names[index_of(shape)]);
}

// Reading. Each throws BadInput with what is wrong, for decode() to complete.

const Json& field(const Json& object, const char* name) {
    if (!object.contains(name))
        throw BadInput(fmt::format("no \"{}\"", name));
    return object[name];
}

const Json& list(const Json& json, const char* what, std::size_t fewest, std::size_t most) {
    if (!json.is_array() || json.size() < fewest || json.size() > most)
        throw BadInput(fmt::format("a bad {}", what));
    return json;
}

int read_number(const Json& object, const char* name, int least, int most) {
    const Json& json = field(object, name);
    if (!json.is_number_integer() || json.get<double>() < least || json.get<double>() > most)
        throw BadInput(fmt::format("a bad \"{}\"", name));
    return json.get<int>();
}

std::string read_text(const Json& json) {
    return json.is_string() ? json.get<std::string>() : "";
}

// The number of names, if it is none of them.
std::size_t find_name(const Json& json, std::span<const char* const> names) {
    return std::find(names.begin(), names.end(), read_text(json)) - names.begin();
}

template <class Enum>
Enum read_name(const Json& json, std::span<const char* const> names, const char* what) {
    const std::size_t index = find_name(json, names);
    if (index == names.size())
        throw BadInput(fmt::format("an unknown {}", what));
    return static_cast<Enum>(index);
}

Shape read_shape(const Json& json) {
    return read_name<Shape>(json, shape_names, "piece");
}

Placement read_move(const Json& json) {
    constexpr int far = 100; // off the board, but safe to compute with
    const Json& location = field(json, "location");
    const Piece piece{read_shape(field(location, "type")),
                      read_name<Facing>(field(location, "orientation"), facing_names, "orientation")};
    const Point centre = centre_offset(piece.shape, piece.facing);
    return {moved(piece, read_number(location, "x", -far, far) - centre.x,
                  read_number(location, "y", -far, far) - centre.y),
            read_name<Spin>(field(json, "spin"), spin_names, "spin")};
}

Board read_board(const Json& json) {
    Board board;
    const Json& rows = list(json, "board", board_height, board_height);
    for (int y = 0; y < board_height; ++y)
        for (int x = 0; x < board_width; ++x)
            if (!list(rows[y], "row", board_width, board_width)[x].is_null())
                board.fill({x, y});
    return board;
}

void read_start(const Json& json, Message& message) {
    Situation& situation = message.situation;
    situation.board = read_board(field(json, "board"));
    for (const Json& piece : list(field(json, "queue"), "queue", 0, longest_line))
        situation.queue.push_back(read_shape(piece));
    if (json.contains("hold") && !json["hold"].is_null())
        situation.held = read_shape(json["hold"]);
    situation.streak = {read_number(json, "combo", 0, 1'000'000), field(json, "back_to_back") == true};
    message.seven_bag = json.contains("randomizer") && json["randomizer"].contains("bag_state");
    if (!message.seven_bag)
        return;
    for (const Json& piece : list(json["randomizer"]["bag_state"], "bag_state", 0, all_shapes.size()))
        situation.drawn.set(index_of(read_shape(piece)));
    if (situation.drawn.any())
        situation.drawn.flip();
}

Message read_message(const Json& json) {
    Message message{static_cast<Type>(find_name(field(json, "type"), type_names))};
    switch (message.type) {
    case Type::Start: read_start(json, message); break;
    case Type::Suggest:
        message.incoming = json.contains("incoming") ? read_number(json, "incoming", 0, 10000) : 0;
        break;
    case Type::Play: message.moves = {read_move(field(json, "move"))}; break;
    case Type::NewPiece: message.piece = read_shape(field(json, "piece")); break;
    case Type::Info: message.text = read_text(field(json, "name")); break;
    case Type::Error: message.text = read_text(field(json, "reason")); break;
    case Type::Suggestion:
        for (const Json& move : list(field(json, "moves"), "list of moves", 0, longest_line))
            message.moves.push_back(read_move(move));
        break;
    default: break;
    }
    return message;
}

} // namespace

std::string encode(const Message& message) {
    Json json;
    json["type"] = type_names.at(index_of(message.type));
    switch (message.type) {
    case Type::Rules: json["randomizer"] = "seven_bag"; break;
    case Type::Start: write_start(json, message); break;
    case Type::Suggest: json["incoming"] = message.incoming; break;
    case Type::Play: json["move"] = write_move(message.moves.at(0)); break;
    case Type::NewPiece: json["piece"] = shape_names[index_of(message.piece)]; break;
    case Type::Info:
        json["name"] = message.text;
        json["version"] = WALLKICK_VERSION;
        json["author"] = "the wallkick project";
        json["features"] = Json::array();
        break;
    case Type::Suggestion:
        json["moves"] = Json::array();
        for (const Placement move : message.moves)
            json["moves"].push_back(write_move(move));
        break;
    default: break;
    }
    return json.dump() + '\n';
}

Message decode(std::string_view line) {
    if (line.find_first_not_of(" \t\r") == std::string_view::npos)
        return {};
    const Json json = Json::parse(line, nullptr, false);
    if (!json.is_object())
        throw BadInput(fmt::format("a line that is no JSON object: {}", excerpt(line)));
    try {
        return read_message(json);
    } catch (const BadInput& flaw) {
        throw BadInput(fmt::format("a message with {}: {}", flaw.what(), excerpt(line)));
    }
}

std::string describe(Placement placement) {
    const Piece piece = placement.piece;
    const Point centre = centre_offset(piece.shape, piece.facing);
    return fmt::format("{} {} at x {}, y {}", letter_of(piece.shape), facing_names[index_of(piece.facing)],
                       piece.x + centre.x, piece.y + centre.y);
}

bool LineReader::fill(int fd) {
    return read_some(fd, buffer_);
}

std::optional<std::string> LineReader::next() {
    const std::size_t end = buffer_.find('\n');
    if (std::min(end, buffer_.size()) > longest_line)
        throw BadInput(fmt::format("a line of more than {} KiB: {}", longest_line / 1024, excerpt(buffer_)));
    if (end == std::string::npos)
        return std::nullopt;
    std::string line = buffer_.substr(0, end);
    buffer_.erase(0, end + 1);
    return line;
}

} // namespace wallkick::tbp
