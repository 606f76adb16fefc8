// Keeps one game in the store while it is played. Every save must match the game's owner token,
// so a process on a dead link cannot harm a game that another has resumed.
#pragma once

#include "wallkick/play/session.hpp"
#include "wallkick/play/summary.hpp"
#include "wallkick/store/store.hpp"

namespace wallkick {

class Keeper {
public:
    enum class Status : std::uint8_t { Saved, Busy, Failed, TakenOver };

    // A new game, whose clock starts at that wall time. Nothing is written yet.
    Keeper(Store& store, std::shared_ptr<Session> session, Millis started);
    // Takes over the player's latest unfinished game. Null if there is none; throws if it cannot be read.
    static std::shared_ptr<Keeper> resume(Store& store);
    static std::shared_ptr<Keeper> resume(Store& store, GameId id);

    // For while a piece is live: writes only the new inputs, and waits for neither lock nor disk.
    Status append();
    // Brings the summary up to date too; a finished game becomes a record.
    Status save(Millis patience);
    // The next save() removes the game instead.
    void discard() { discarded_ = true; }
    // Pauses and stalls so far will count towards a time that ranks.
    void count_lost_time();

    const std::shared_ptr<Session>& session() const { return session_; }
    Summary summary() const;
    // Once it has been stored.
    std::optional<GameId> id() const { return id_; }
    // Why saves fail, or have been Busy for long. Empty while all is well.
    const std::string& error() const { return error_; }

private:
    using Cursors = std::array<Cursor, 2>;

    template <class Work>
    Status attempt(Millis patience, Work work);
    bool stored() const { return id_ && generation_ == store_.generation(); }
    std::optional<GameId> write(Database& database, Cursors& cursors, std::int64_t& bytes) const;
    GameId add_row(Database& database) const;
    void grow(std::int64_t& bytes, const std::string& chunk) const;
    bool write_update(Database& database, GameId id, Cursors& cursors, std::int64_t& bytes) const;
    void write_summary(Database& database, GameId id, std::int64_t bytes) const;

    Store& store_;
    std::shared_ptr<Session> session_;
    Millis started_;
    Millis lost_time_ = 0;
    std::int64_t owner_;
    std::optional<GameId> id_;
    int generation_ = 0;
    Cursors cursors_{};
    std::int64_t bytes_ = 0;
    bool discarded_ = false;
    bool closed_ = false;
    std::string error_;
    Millis failing_since_ = forever;
};

} // namespace wallkick
