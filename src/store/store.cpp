#include "wallkick/store/store.hpp"

#include "wallkick/posix/descriptor.hpp"
#include "wallkick/posix/files.hpp"

#include <fmt/core.h>

#include <array>
#include <system_error>

namespace wallkick {
namespace {

// The schema's version is the number of steps taken. A released step never changes: add another.
constexpr std::array<std::string_view, 1> migrations{R"(
    CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        key TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL UNIQUE COLLATE NOCASE,
        joined INTEGER NOT NULL,
        banned INTEGER NOT NULL DEFAULT 0,
        settings TEXT NOT NULL DEFAULT ''
    );
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        player INTEGER NOT NULL, -- 0 outside an arcade
        owner INTEGER,           -- the token of the process that may save it; null once it is finished
        started INTEGER NOT NULL,
        played INTEGER, bytes INTEGER, mode TEXT, detail TEXT, opponent TEXT, outcome TEXT,
        time INTEGER, score INTEGER, lines INTEGER, pieces INTEGER, attack INTEGER, keys INTEGER, faults INTEGER,
        merit INTEGER,           -- lower is better; null unless it is ranked
        match_won INTEGER        -- null unless it decided a match
    );
    CREATE INDEX games_by_date ON games (player, mode, played);
    CREATE INDEX games_by_merit ON games (player, mode, detail, merit) WHERE merit NOT NULL;
    CREATE INDEX unfinished_games ON games (player, played) WHERE owner NOT NULL;
    CREATE INDEX matches ON games (player, detail, match_won) WHERE match_won NOT NULL;
    -- A game's first chunk is a replay; those of an unfinished game that follow are updates to it.
    CREATE TABLE chunks (id INTEGER PRIMARY KEY, game INTEGER NOT NULL, bytes BLOB NOT NULL);
    CREATE INDEX chunks_by_game ON chunks (game);
    CREATE TRIGGER remove_chunks AFTER DELETE ON games BEGIN DELETE FROM chunks WHERE game = old.id; END;
    CREATE TABLE drills (player INTEGER, name TEXT, PRIMARY KEY (player, name)) WITHOUT ROWID;
)"};

constexpr std::int64_t page_bytes = 4096;

} // namespace

bool Store::exists() const {
    return database_ || (!folder_.empty() && file_exists(path()));
}

Database& Store::open(Millis patience) {
    // Another process has set it aside, or someone has removed it.
    if (database_ && database_->has_moved())
        abandon();
    if (database_) {
        database_->set_patience(patience);
        return *database_;
    }
    if (folder_.empty())
        throw StoreError(StoreError::Other, "HOME is not set");
    try {
        make_private_folder(folder_);
    } catch (const std::system_error& error) {
        throw StoreError(StoreError::Other, error.what());
    }
    auto database = std::make_unique<Database>(path());
    database->set_patience(patience);
    database->migrate(migrations);
    // In WAL mode NORMAL syncs only around checkpoints: a power cut may lose the last saves, never the database.
    database->script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = 24;"
                     "PRAGMA journal_size_limit = 4000000");
    if (quota.all > 0)
        database->script(fmt::format("PRAGMA max_page_count = {}", quota.all / page_bytes));
    return *(database_ = std::move(database));
}

void Store::abandon() {
    if (database_)
        database_->leave_untouched();
    database_.reset();
    ++generation_;
}

bool Store::is_damaged() {
    try {
        Statement verdict = open(2000).query("PRAGMA quick_check(1)");
        return !verdict.next() || verdict.text() != "ok";
    } catch (const StoreError& error) {
        if (error.kind != StoreError::Damaged)
            throw;
        return true;
    }
}

std::string Store::set_aside() {
    abandon();
    std::string aside;
    for (int number = 1; aside.empty() || file_exists(aside); ++number)
        aside = fmt::format("{}/damaged-{}.db", folder_, number);
    for (const char* const suffix : {"-wal", "-shm", ""})
        if (file_exists(path() + suffix) && std::rename((path() + suffix).c_str(), (aside + suffix).c_str()) != 0)
            throw StoreError(StoreError::Other, path() + " is damaged and cannot be moved aside");
    tell("The database was damaged. It is kept as " + aside + ", and a new one was begun.");
    return aside;
}

} // namespace wallkick
