#include "wallkick/store/database.hpp"

#include <fmt/core.h>

#include <sqlite3.h>

#include <cstring>

namespace wallkick {
namespace {

constexpr int checkpoint_pages = 500;

void check(sqlite3* connection, int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return;
    const int code = result & 0xff;
    std::string text = sqlite3_errmsg(connection);
    if (const int cause = sqlite3_system_errno(connection); cause != 0 && code == SQLITE_IOERR)
        text += fmt::format(" ({})", std::strerror(cause));
    if (code == SQLITE_BUSY || code == SQLITE_PROTOCOL)
        throw StoreError(StoreError::Busy, text);
    throw StoreError(code == SQLITE_CORRUPT || code == SQLITE_NOTADB ? StoreError::Damaged : StoreError::Other, text);
}

} // namespace

Statement::Statement(sqlite3* connection, std::string_view sql) : statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    check(connection, sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr));
    statement_.reset(prepared);
}

void Statement::bind(std::int64_t value) {
    sqlite3_bind_int64(statement_.get(), ++bound_, value);
}

void Statement::bind(std::string_view value) {
    sqlite3_bind_text(statement_.get(), ++bound_, value.empty() ? "" : value.data(), static_cast<int>(value.size()),
                      SQLITE_STATIC);
}

void Statement::bind(Blob value) {
    sqlite3_bind_blob64(statement_.get(), ++bound_, value.bytes.data(), value.bytes.size(), SQLITE_STATIC);
}

bool Statement::next() {
    column_ = 0;
    const int result = sqlite3_step(statement_.get());
    check(sqlite3_db_handle(statement_.get()), result);
    return result == SQLITE_ROW;
}

std::int64_t Statement::number() {
    return sqlite3_column_int64(statement_.get(), column_++);
}

std::optional<std::int64_t> Statement::maybe_number() {
    const bool null = sqlite3_column_type(statement_.get(), column_) == SQLITE_NULL;
    const std::int64_t value = number();
    return null ? std::nullopt : std::optional(value);
}

std::string Statement::text() {
    const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column_));
    const int size = sqlite3_column_bytes(statement_.get(), column_++);
    return size > 0 ? std::string(bytes, size) : "";
}

Database::Database(const std::string& path) : connection_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
    connection_.reset(opened);
    check(opened, result);
    // This hook replaces the one that would checkpoint.
    const auto note_size = [](void* pages, sqlite3*, const char*, int size) {
        *static_cast<int*>(pages) = size;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(opened, note_size, &log_pages_);
}

void Database::script(const std::string& sql) {
    check(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Database::Rollback Database::begin() {
    script("BEGIN IMMEDIATE");
    return {connection_.get(), [](sqlite3* connection) {
                if (sqlite3_get_autocommit(connection) == 0)
                    sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
            }};
}

void Database::migrate(std::span<const std::string_view> steps) {
    const auto steps_done = [&] {
        const auto version = static_cast<std::size_t>(number("PRAGMA user_version").value_or(0));
        if (version <= steps.size())
            return version;
        leave_untouched();
        throw StoreError(StoreError::Other, fmt::format("the database is from a newer wallkick (version {}; this one "
                                                        "reads up to {}) and was left as it is",
                                                        version, steps.size()));
    };
    if (steps_done() == steps.size())
        return;
    script("PRAGMA journal_mode = WAL");
    transaction([&] {
        // Asked again under the lock, since another process may have been quicker.
        for (const std::string_view step : steps.subspan(steps_done()))
            script(std::string(step));
        return execute(fmt::format("PRAGMA user_version = {}", steps.size()));
    });
}

void Database::set_patience(Millis patience) {
    sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience));
}

void Database::checkpoint_if_due() {
    if (log_pages_ >= checkpoint_pages)
        sqlite3_wal_checkpoint_v2(connection_.get(), nullptr, SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::leave_untouched() {
    sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

std::int64_t Database::last_id() const {
    return sqlite3_last_insert_rowid(connection_.get());
}

int Database::changes() const {
    return sqlite3_changes(connection_.get());
}

} // namespace wallkick
