#include "wallkick/store/keeper.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/posix/entropy.hpp"
#include "wallkick/replay/format.hpp"
#include "wallkick/store/players.hpp"
#include "wallkick/store/records.hpp"

#include <fmt/core.h>

namespace wallkick {

// Roughly what a row and its index entries take beside the replay, so that many tiny games fill a quota too.
constexpr std::int64_t row_bytes = 200;
constexpr Millis longest_usual_lock = 3000;

Keeper::Keeper(Store& store, std::shared_ptr<Session> session, Millis started)
    : store_(store), session_(std::move(session)), started_(started),
      owner_(static_cast<std::int64_t>(random_number())) {}

std::shared_ptr<Keeper> Keeper::resume(Store& store) {
    const auto latest = latest_unfinished(store);
    return latest ? resume(store, latest->id) : nullptr;
}

std::shared_ptr<Keeper> Keeper::resume(Store& store, GameId id) {
    auto keeper = std::make_shared<Keeper>(store, nullptr, 0);
    // The old owner's next save fails, so what is loaded below is the last word.
    const auto claim = [&](Database& database) {
        return database.execute("UPDATE games SET owner = ? WHERE id = ? AND owner NOT NULL", keeper->owner_, id);
    };
    if (store.with(claim) == 0)
        return nullptr;
    keeper->id_ = id;
    keeper->generation_ = store.generation();
    store.with([&](Database& database) {
        keeper->started_ = database.number("SELECT started FROM games WHERE id = ?", id).value_or(0);
        try {
            keeper->session_ = std::make_shared<Session>(Recording(load_replay(database, id)));
        } catch (const BadInput& error) {
            // Its bytes stay, but it must not stand in the way of older games for ever.
            database.execute("UPDATE games SET owner = NULL, outcome = 'damaged' WHERE id = ?", id);
            throw std::runtime_error(fmt::format("saved game {} cannot be resumed: {}", id, error.what()));
        }
    });
    keeper->bytes_ = std::ssize(encode_updates(keeper->session_->recording().since(keeper->cursors_))) + row_bytes;
    return keeper;
}

void Keeper::count_lost_time() {
    lost_time_ = std::max<Millis>(wall_now() - started_ - session_->game().now(), 0);
}

Summary Keeper::summary() const {
    return summarize(session_->recording(), session_->technique().total(), lost_time_);
}

// The work changes copies, which are kept only once it has succeeded.
template <class Work>
Keeper::Status Keeper::attempt(Millis patience, Work work) {
    if (closed_ || store_.player == guest_player || !(session_->finished() || resumable(session_->header())))
        return Status::Saved;
    try {
        Cursors cursors;
        std::int64_t bytes = 0;
        const auto run = [&](Database& database) {
            cursors = cursors_;
            bytes = bytes_;
            return work(database, cursors, bytes);
        };
        if (!store_.with(run, patience))
            return Status::TakenOver;
        cursors_ = cursors;
        bytes_ = bytes;
        error_.clear();
        failing_since_ = forever;
        return Status::Saved;
    } catch (const StoreError& error) {
        const bool busy = error.kind == StoreError::Busy;
        failing_since_ = std::min(failing_since_, steady_now());
        if (!busy || steady_now() - failing_since_ > longest_usual_lock)
            error_ = error.what();
        return busy ? Status::Busy : Status::Failed;
    }
}

Keeper::Status Keeper::append() {
    if (!stored())
        return save(0);
    return attempt(0, [&](Database& database, Cursors& cursors, std::int64_t& bytes) {
        // If the database has just been replaced, the next call stores the whole game.
        return !stored() || write_update(database, *id_, cursors, bytes);
    });
}

Keeper::Status Keeper::save(Millis patience) {
    if (discarded_ && !stored())
        return Status::Saved;
    const Status status = attempt(patience, [&](Database& database, Cursors& cursors, std::int64_t& bytes) {
        // First, because the write after a checkpoint waits for the disk too, and that must not be an append.
        database.checkpoint_if_due();
        const auto id = database.transaction([&] { return write(database, cursors, bytes); });
        if (id) {
            id_ = id;
            generation_ = store_.generation();
        }
        return id.has_value();
    });
    closed_ |= status == Status::Saved && (discarded_ || session_->finished());
    return status;
}

std::optional<GameId> Keeper::write(Database& database, Cursors& cursors, std::int64_t& bytes) const {
    if (stored() && !database.number("SELECT 1 FROM games WHERE id = ? AND owner = ?", id_, owner_))
        return std::nullopt;
    if (discarded_) {
        database.execute("DELETE FROM games WHERE id = ? AND owner = ?", id_, owner_);
        return id_;
    }
    const GameId id = stored() ? *id_ : add_row(database);
    if (stored() && !session_->finished()) {
        write_update(database, id, cursors, bytes);
    } else {
        cursors = {};
        const std::string replay = encode_replay({session_->header(), session_->recording().since(cursors)});
        grow(bytes = 0, replay);
        database.execute("DELETE FROM chunks WHERE game = ?", id);
        database.execute("INSERT INTO chunks (game, bytes) VALUES (?, ?)", id, Blob{replay});
    }
    write_summary(database, id, bytes);
    return id;
}

GameId Keeper::add_row(Database& database) const {
    if (store_.quota.each > 0 && make_room(database, store_.player, store_.quota.each) > 0)
        store_.tell(fmt::format("Your games reached this arcade's limit of {} KB, so the oldest were removed. Your "
                                "best games stay.",
                                store_.quota.each / 1024));
    database.execute("INSERT INTO games (player, owner, started) VALUES (?, ?, ?)", store_.player, owner_, started_);
    return database.last_id();
}

bool Keeper::write_update(Database& database, GameId id, Cursors& cursors, std::int64_t& bytes) const {
    const std::string update = encode_updates(session_->recording().since(cursors));
    grow(bytes, update);
    return database.execute("INSERT INTO chunks (game, bytes) SELECT id, ? FROM games WHERE id = ? AND owner = ?",
                            Blob{update}, id, owner_) > 0;
}

void Keeper::grow(std::int64_t& bytes, const std::string& chunk) const {
    constexpr std::int64_t chunk_row_bytes = 24;
    bytes += std::ssize(chunk) + (bytes == 0 ? row_bytes : chunk_row_bytes);
    if (store_.quota.each > 0 && bytes > store_.quota.each)
        throw StoreError(StoreError::Other, "this game is larger than the arcade lets one player store");
}

void Keeper::write_summary(Database& database, GameId id, std::int64_t bytes) const {
    const Summary s = summary();
    database.execute("UPDATE games SET (owner, played, bytes, mode, detail, opponent, outcome, time, score, lines, "
                     "pieces, attack, keys, faults, merit, match_won) = (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?) WHERE id = ?",
                     session_->finished() ? std::nullopt : std::optional(owner_), wall_now(), bytes, s.mode, s.detail,
                     s.opponent, s.outcome, s.time, s.score, s.lines, s.pieces, s.attack, s.keys.keys, s.keys.faults,
                     s.merit, s.match_won, id);
}

} // namespace wallkick
