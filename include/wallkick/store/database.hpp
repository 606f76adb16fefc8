// A thin owner of an SQLite connection. Values are always bound, never pasted into SQL.
#pragma once

#include "wallkick/posix/clock.hpp"

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

struct sqlite3;
struct sqlite3_stmt;

namespace wallkick {

struct StoreError : std::runtime_error {
    enum Kind : std::uint8_t { Busy, Damaged, Other };
    StoreError(Kind cause, const std::string& text) : std::runtime_error(text), kind(cause) {}
    Kind kind;
};

struct Blob {
    std::string_view bytes;
};

// Must not outlive what was bound to it.
class Statement {
public:
    Statement(sqlite3* connection, std::string_view sql);

    // Each binds the next parameter.
    void bind(std::int64_t value);
    void bind(std::string_view value);
    void bind(Blob value);
    template <class Value>
    void bind(const std::optional<Value>& value) {
        if (value)
            bind(*value);
        else
            ++bound_;
    }

    // False after the last row.
    bool next();
    // Each takes the next column of the row.
    std::int64_t number();
    std::optional<std::int64_t> maybe_number();
    std::string text();

private:
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    int bound_ = 0;
    int column_ = 0;
};

class Database {
public:
    explicit Database(const std::string& path);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    template <class... Values>
    Statement query(std::string_view sql, const Values&... values) {
        Statement statement(connection_.get(), sql);
        (statement.bind(values), ...);
        return statement;
    }

    // The first column of the first row, if there is one and it is not null.
    template <class... Values>
    std::optional<std::int64_t> number(std::string_view sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.next() ? statement.maybe_number() : std::nullopt;
    }

    // Returns how many rows changed.
    template <class... Values>
    int execute(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
        return changes();
    }

    void script(const std::string& sql);

    // Takes the write lock at once, and rolls back if the work throws.
    template <class Work>
    auto transaction(Work work) {
        const Rollback unless_committed = begin();
        auto result = work();
        script("COMMIT");
        return result;
    }

    // Runs the steps that the schema's version says are missing. Throws, and changes nothing, if it is newer.
    void migrate(std::span<const std::string_view> steps);
    // How long to wait for a lock.
    void set_patience(Millis patience);
    // Commits never do this by themselves, since it waits for the disk.
    void checkpoint_if_due();
    // Whether the file was renamed or removed after it was opened.
    bool has_moved() const;
    // Closing will leave the files as they are.
    void leave_untouched();
    std::int64_t last_id() const;

private:
    using Rollback = std::unique_ptr<sqlite3, void (*)(sqlite3*)>;
    Rollback begin();
    int changes() const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    int log_pages_ = 0;
};

} // namespace wallkick
