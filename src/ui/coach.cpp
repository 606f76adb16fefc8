#include "coach.hpp"

#include "wallkick/bot/finesse.hpp"
#include "wallkick/store/records.hpp"

#include <fmt/core.h>

namespace wallkick {

bool shows_finesse(const Settings& settings, const Game& game) {
    return settings.finesse != Finesse::Off && game.rules().gravity != Gravity::Instant;
}

void Coach::prepare(const Header& header) {
    const Mode& mode = mode_of(header);
    if (mode.ranking != Ranking::Time)
        return;
    try {
        for (const GameRow& best : best_games(shell_.store, current_chart(header.mode), 1))
            best_splits_ = split_times(Recording(load_replay(shell_.store, best.id)).sides.front());
    } catch (const std::runtime_error&) {
        // The game is no worse without splits, and its first save reports what is wrong with the store.
    }
}

bool Coach::review(Session& session) {
    const int pieces = session.game().stats().pieces;
    if (pieces != advised_at_) {
        search_.reset();
        target_.reset();
        advice_.clear();
    }
    const bool training = shell_.settings().finesse == Finesse::Trainer && !session.header().ranked &&
                          !session.recording().versus() && !session.finished();
    if (!training || pieces <= reviewed_ ||
        session.technique().total().faults == session.technique().after(pieces - 1).faults) {
        reviewed_ = pieces;
        return false;
    }
    target_ = session.game().last_lock().piece;
    advice_ = "Fault! Shorter: " + spell(finesse_keys(*target_));
    advised_at_ = reviewed_ = pieces - 1;
    ++taken_back_;
    return session.undo();
}

std::string Coach::spell(std::span<const Action> keys) const {
    std::string text;
    for (const Action key : keys) {
        const auto command = static_cast<Command>(key);
        if (shell_.terminal.facts().releases && (command == Command::WallLeft || command == Command::WallRight))
            text +=
                "hold-" + key_label(shell_.settings(), command == Command::WallLeft ? Command::Left : Command::Right);
        else
            text += key_label(shell_.settings(), command);
        text += " ";
    }
    return text + key_label(shell_.settings(), Command::HardDrop);
}

void Coach::ask_for_hint(const Game& game) {
    if (!game.piece())
        return;
    search_ = std::make_unique<Hint>(game);
    advised_at_ = game.stats().pieces;
}

void Coach::think() {
    if (!search_ || search_->think())
        return;
    target_ = search_->move().placement.piece;
    search_.reset();
}

void Coach::annotate(Scene& scene, const Session& session) const {
    const Game& game = session.game();
    scene.hint = target_;
    scene.note = (target_ && game.piece() && game.piece()->shape != target_->shape ? "Hold first. " : "") + advice_;

    if (shows_finesse(shell_.settings(), game)) {
        const KeyCount count = session.technique().total();
        scene.figures.push_back({"FAULTS", std::to_string(count.faults + taken_back_)});
        scene.figures.push_back(
            {"KEYS/PC", fmt::format("{:.1f}", 1.0 * count.keys / std::max(game.stats().pieces, 1))});
    }
    if (best_splits_.empty())
        return;
    const auto splits = split_times(session.timeline());
    if (splits.empty() || splits.size() > best_splits_.size())
        scene.figures.push_back({"BEST", format_time(best_splits_.back())});
    else
        scene.figures.push_back({"SPLIT", format_gap(splits.back() - best_splits_[splits.size() - 1])});
}

} // namespace wallkick
