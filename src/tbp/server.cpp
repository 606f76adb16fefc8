#include "wallkick/tbp/server.hpp"

#include "wallkick/bot/search.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/posix/wait.hpp"
#include "wallkick/tbp/messages.hpp"

#include <fmt/core.h>

#include <unistd.h>

#include <cstdio>
#include <ctime>

namespace wallkick::tbp {
namespace {

// Somewhat more positions than there is time to try on a fast machine, so that the clock is what ends a search.
constexpr int width_a_ms = 60;
// About 20 MB.
constexpr int widest = 60'000;
constexpr int deepest = 12;

double cpu_ms() {
    return static_cast<double>(std::clock()) * 1000 / CLOCKS_PER_SEC;
}

void say(const Message& message) {
    fmt::print("{}", encode(message));
    std::fflush(stdout);
}

class Server {
public:
    explicit Server(int ms) : ms_(ms), search_({deepest, std::clamp(ms, 1, widest / width_a_ms) * width_a_ms}) {}

    void obey(const Message& message) {
        switch (message.type) {
        case Type::Rules: return say({Type::Ready});
        case Type::Start:
            situation_ = message.situation;
            seven_bag_ = message.seven_bag;
            quiet_pieces_ = 0;
            return;
        case Type::Suggest: return say({.type = Type::Suggestion, .moves = suggest(message.incoming)});
        case Type::Play: return play(message.moves.front());
        case Type::NewPiece: return reveal(message.piece);
        case Type::Stop: return situation_.reset();
        default: return;
        }
    }

private:
    std::vector<Placement> suggest(int incoming) {
        const double deadline = cpu_ms() + ms_;
        if (!situation_)
            return {};
        if (incoming > 0)
            quiet_pieces_ = 0;
        situation_->incoming = incoming;
        situation_->calm = quiet_pieces_ >= pieces_until_calm;
        search_.start(*situation_, moves_from_spawn(*situation_));
        while (search_.pieces_left() > 0)
            search_one_piece(deadline);
        if (const auto best = search_.best())
            return {best->placement};
        return {};
    }

    // The pieces that are left share the time that is left.
    void search_one_piece(double deadline) {
        constexpr int steps_a_reading = 8; // of the clock, which is a system call
        const int left = search_.pieces_left();
        const double until = deadline - (deadline - cpu_ms()) * (left - 1) / left;
        for (int steps = 1; search_.pieces_left() == left; ++steps) {
            if (steps % steps_a_reading == 0 && cpu_ms() >= until)
                return search_.deepen();
            search_.step();
        }
    }

    void play(Placement move) {
        if (!situation_)
            return;
        const Shape shape = move.piece.shape;
        const bool at_hand =
            !situation_->queue.empty() && (shape == situation_->queue[0] || shape == situation_->after_hold());
        if (!at_hand || !fits(situation_->board, move.piece))
            throw BadInput(fmt::format("a move that cannot be played: {}", describe(move)));
        situation_->play(move);
        quiet_pieces_ = std::min(quiet_pieces_ + 1, pieces_until_calm);
    }

    void reveal(Shape shape) {
        if (!situation_)
            return;
        situation_->reveal(shape);
        if (!seven_bag_)
            situation_->drawn.reset();
    }

    int ms_;
    Search search_;
    std::optional<Situation> situation_;
    bool seven_bag_ = false;
    int quiet_pieces_ = 0; // since the last `start`, which is how garbage arrives
};

// Nothing at the end of input.
std::optional<Message> receive(LineReader& lines) {
    for (;;) {
        if (const auto line = lines.next())
            return decode(*line);
        Wait wait;
        wait.for_reading(STDIN_FILENO);
        wait.block();
        if (!lines.fill(STDIN_FILENO))
            return std::nullopt;
    }
}

} // namespace
} // namespace wallkick::tbp

void wallkick::serve_bot(int ms) {
    using namespace tbp;
    Server server(ms);
    LineReader lines;
    say({.type = Type::Info, .text = "wallkick"});
    try {
        for (auto message = receive(lines); message && message->type != Type::Quit; message = receive(lines))
            server.obey(*message);
    } catch (const BadInput& flaw) {
        throw BadInput(fmt::format("the front end sent {}", flaw.what()));
    }
}
