// The one database: opened when first needed, brought up to date, and set aside if it is damaged.
#pragma once

#include "wallkick/store/database.hpp"

#include <utility>

namespace wallkick {

using GameId = std::int64_t;
using PlayerId = std::int64_t;

constexpr PlayerId local_player = 0;
constexpr PlayerId guest_player = -1;

class Store {
public:
    // Bytes; 0 is no limit.
    struct Quota {
        std::int64_t each = 0;
        std::int64_t all = 0;
    };

    // A shared store serves strangers, so it is set aside only by its operator.
    enum class Use : std::uint8_t { Private, Shared };

    explicit Store(std::string folder, Use use = Use::Private) : folder_(std::move(folder)), use_(use) {}

    // Runs work(Database&), waiting that long for locks. Throws StoreError.
    template <class Work>
    auto with(Work work, Millis patience = 2000) {
        try {
            return work(open(patience));
        } catch (const StoreError& error) {
            if (error.kind != StoreError::Damaged || shared())
                throw;
        }
        set_aside();
        return work(open(patience));
    }

    // Reads all of it.
    bool is_damaged();
    // Moves the database to a new name, which it returns, so that an empty one takes its place.
    std::string set_aside();
    // Rises whenever the database is replaced: ids from before mean nothing any more.
    int generation() const { return generation_; }

    // Something that the player must be told, once.
    void tell(std::string news) { news_ = std::move(news); }
    std::string take_news() { return std::exchange(news_, {}); }

    const std::string& folder() const { return folder_; }
    std::string path() const { return folder_ + "/wallkick.db"; }
    bool exists() const;
    bool shared() const { return use_ == Use::Shared; }

    PlayerId player = local_player;
    Quota quota;

private:
    Database& open(Millis patience);
    void abandon();

    std::string folder_;
    Use use_;
    std::unique_ptr<Database> database_;
    int generation_ = 0;
    std::string news_;
};

} // namespace wallkick
