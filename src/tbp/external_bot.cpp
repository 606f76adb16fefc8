#include "wallkick/tbp/external_bot.hpp"

#include "wallkick/bot/hands.hpp"

namespace wallkick {
namespace {

constexpr Tick piece_time = 400;

// For a move that gravity has put out of reach: of those that are left, the most alike.
Placement nearest(const std::vector<Move>& moves, Placement wanted) {
    const Cells cells = cells_of(wanted.piece);
    const auto likeness = [&](const Move& move) {
        const Piece piece = move.placement.piece;
        std::ptrdiff_t shared = 0;
        for (const Point cell : cells_of(piece))
            shared += std::count(cells.begin(), cells.end(), cell);
        return std::tuple(piece.shape == wanted.piece.shape, shared, move.placement.spin == wanted.spin, -piece.y);
    };
    const auto less_alike = [&](const Move& a, const Move& b) { return likeness(a) < likeness(b); };
    return std::max_element(moves.begin(), moves.end(), less_alike)->placement;
}

class ExternalBot final : public Driver {
public:
    ExternalBot(const std::string& command, Millis timeout) : remote_(command, timeout) {}

    std::optional<Action> poll(const Game& game) override {
        if (!failure_.empty())
            return std::nullopt;
        try {
            remote_.pump();
            return game.piece() ? act(game) : std::nullopt;
        } catch (const tbp::Forfeit& forfeit) {
            failure_ = std::string("The bot ") + forfeit.what();
            remote_.child().end();
            return std::nullopt;
        }
    }

    Tick next_poll(const Game& game) const override {
        if (!failure_.empty())
            return never;
        if (!remote_.busy())
            return hands_.due(game);
        return game.now() + static_cast<Tick>(std::max<Millis>(remote_.next_pump() - steady_now(), 1));
    }

    int descriptor() const override { return failure_.empty() ? remote_.child().output() : -1; }

    void reset() override {
        hands_.reset();
        remote_.stop();
    }

    std::string failure() const override { return failure_; }

private:
    enum class Stage : std::uint8_t { Shown, Asked, Answered };

    std::optional<Action> act(const Game& game) {
        if (remote_.busy())
            return std::nullopt;
        if (hands_.notice(game) && !answer_stands(game)) {
            remote_.show(game);
            stage_ = Stage::Shown;
        }
        if (game.now() < hands_.due(game))
            return std::nullopt;
        if (stage_ == Stage::Shown) {
            remote_.ask(game.incoming());
            asked_about_ = game.board();
            stage_ = Stage::Asked;
            return std::nullopt;
        }
        // A bot that sees no way out loses the round, where resigning would lose it the match.
        if (remote_.moves().empty())
            return Action::HardDrop;
        if (!hands_.aiming())
            aim(game);
        return hands_.press(game);
    }

    // After a pause that fell between hold and the drop, a bot asked anew might want to hold again.
    bool answer_stands(const Game& game) const {
        return stage_ == Stage::Answered && !game.can_hold() && game.board() == asked_about_;
    }

    void aim(const Game& game) {
        const Placement wanted = remote_.moves().front().placement;
        hands_.aim(nearest(hands_.moves_in_reach(game), wanted));
        // Told now, the bot can think on while the keys are pressed. If the piece lands elsewhere, show() starts
        // afresh.
        if (std::exchange(stage_, Stage::Answered) == Stage::Asked)
            remote_.play(wanted);
    }

    tbp::Remote remote_;
    Hands hands_{piece_time};
    Stage stage_ = Stage::Shown;
    Board asked_about_;
    std::string failure_;
};

} // namespace

std::unique_ptr<Driver> make_external_bot(const std::string& command, Millis timeout) {
    return std::make_unique<ExternalBot>(command, timeout);
}

} // namespace wallkick
