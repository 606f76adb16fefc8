#include "wallkick/tbp/remote.hpp"

#include "wallkick/bot/routes.hpp"
#include "wallkick/engine/error.hpp"

#include <fmt/core.h>

namespace wallkick::tbp {
namespace {

constexpr int most_unasked = 1000;
constexpr std::size_t most_unsent = 1 << 16;
// A bot that thinks until it is asked may have no move yet, so it is asked again for a while.
constexpr Millis patience = 500;
constexpr Millis retry_time = 5;

std::string ending(std::optional<int> status) {
    if (!status)
        return "closed its output";
    if (*status == 126 || *status == 127)
        return "could not be run: no such command, or it is not executable";
    return *status > 128 ? fmt::format("died of signal {}", *status - 128)
                         : fmt::format("exited with status {}", *status);
}

// Whether `now` is `believed` with more of the queue in view.
bool follows(const Situation& believed, const Situation& now) {
    if (believed.board != now.board || believed.held != now.held || believed.streak != now.streak ||
        believed.queue.size() > now.queue.size())
        return false;
    Situation extended = believed;
    for (std::size_t i = believed.queue.size(); i < now.queue.size(); ++i)
        extended.reveal(now.queue[i]);
    return extended.queue == now.queue && extended.drawn == now.drawn;
}

// Bots differ on what counts as a spin, so a wrong claim is corrected and not punished.
std::optional<Move> legal_form(const std::vector<Move>& legal, Placement wanted) {
    for (const Spin spin : {wanted.spin, Spin::Full, Spin::Mini, Spin::None})
        for (const Move& move : legal)
            if (same_outcome(move.placement, {wanted.piece, spin}))
                return Move{{wanted.piece, spin}, move.hold};
    return std::nullopt;
}

} // namespace

Remote::Remote(const std::string& command, Millis timeout) : child_(command), timeout_(timeout) {
    await(Type::Info);
}

void Remote::pump() {
    read();
    if (steady_now() >= ask_again_at_) {
        ask_again_at_ = forever;
        if (question_)
            send({.type = Type::Suggest, .incoming = incoming_});
        else
            awaited_.reset();
    }
    write_some(child_.input(), unsent_);
    if (unsent_.size() > most_unsent)
        throw Forfeit("does not read its input");
    if (busy() && steady_now() >= asked_at_ + timeout_)
        throw Forfeit(fmt::format("did not {} within {} ms",
                                  awaited_ == Type::Suggestion ? "suggest a move" : "get ready", timeout_));
}

Millis Remote::next_pump() const {
    return std::min({asked_at_ + timeout_, ask_again_at_, unsent_.empty() ? forever : steady_now() + retry_time});
}

void Remote::show(const Game& game) {
    const Situation now = situation_of(game);
    question_.reset();
    if (believed_ && follows(*believed_, now)) {
        for (std::size_t i = believed_->queue.size(); i < now.queue.size(); ++i)
            send({.type = Type::NewPiece, .piece = now.queue[i]});
    } else {
        stop();
        send({Type::Start, now, game.rules().randomizer == Randomizer::Bag, game.matrix()});
    }
    believed_ = now;
}

void Remote::ask(int incoming) {
    question_ = believed_;
    question_->rules.half_turns = true;
    question_->can_hold = true; // the protocol cannot say otherwise
    incoming_ = incoming;
    moves_.clear();
    send({.type = Type::Suggest, .incoming = incoming});
    await(Type::Suggestion);
}

void Remote::play(Placement placement) {
    believed_->play(placement);
    send({.type = Type::Play, .moves = {placement}});
}

void Remote::stop() {
    question_.reset();
    if (std::exchange(believed_, std::nullopt))
        send({Type::Stop});
}

void Remote::send(const Message& message) {
    unsent_ += encode(message);
    write_some(child_.input(), unsent_);
}

void Remote::await(Type type) {
    awaited_ = type;
    asked_at_ = steady_now();
}

void Remote::read() {
    if (!lines_.fill(child_.output()))
        throw Forfeit(ending(child_.end()));
    try {
        while (const auto line = lines_.next())
            hear(decode(*line));
    } catch (const BadInput& flaw) {
        throw Forfeit(fmt::format("sent {}", flaw.what()));
    }
}

void Remote::hear(const Message& message) {
    if (message.type == Type::Error)
        throw Forfeit(fmt::format("refused to play: {}", excerpt(message.text)));
    if (message.type != awaited_ || ask_again_at_ != forever) {
        if (++unasked_ > most_unasked)
            throw Forfeit(fmt::format("sent a flood of more than {} messages that nobody asked for", most_unasked));
        return;
    }
    unasked_ = 0;
    awaited_.reset();
    if (message.type == Type::Info) {
        name_ = message.text;
        send({Type::Rules});
        await(Type::Ready);
    } else if (message.type == Type::Suggestion && question_) {
        hear_suggestion(message.moves);
    }
}

void Remote::hear_suggestion(const std::vector<Placement>& suggested) {
    if (suggested.empty() && steady_now() < asked_at_ + std::min(patience, timeout_ / 2)) {
        awaited_ = Type::Suggestion;
        ask_again_at_ = steady_now() + retry_time;
        return;
    }
    const std::vector<Move> legal = moves_from_spawn(*question_);
    for (const Placement wanted : suggested)
        if (const auto move = legal_form(legal, wanted))
            moves_.push_back(*move);
    if (moves_.empty() && !suggested.empty())
        throw Forfeit(fmt::format("suggested an illegal move: {}", describe(suggested.front())));
}

} // namespace wallkick::tbp
