// The functions of wallkick.h: they check their arguments, and turn exceptions into codes.
#include "wallkick.h"

#include "views.hpp"
#include "wallkick/engine/error.hpp"

using namespace wallkick;
using namespace wallkick::capi;

struct wallkick_game : Session {
    using Session::Session;
};

namespace {

static_assert(WALLKICK_HARD_DROP == index_of(Action::HardDrop) && WALLKICK_RESIGN == index_of(Action::Resign));

struct GameOver {};

// Not a string, so that reporting a lack of memory needs none.
thread_local std::array<char, 256> last_error;

int fail(wallkick_error code, std::string_view message) {
    last_error[message.copy(last_error.data(), last_error.size() - 1)] = '\0';
    return code;
}

template <class Work>
int guarded(Work work) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(work())>)
            return work(), 0;
        else
            return static_cast<int>(work());
    } catch (const BadInput& error) {
        return fail(WALLKICK_BAD_ARGUMENT, error.what());
    } catch (const GameOver&) {
        return fail(WALLKICK_GAME_OVER, "the game is over");
    } catch (const std::bad_alloc&) {
        return fail(WALLKICK_NO_MEMORY, "out of memory");
    } catch (...) {
        return fail(WALLKICK_INTERNAL_ERROR, "internal error");
    }
}

void require(bool condition, const char* message) {
    if (!condition)
        throw BadInput(message);
}

template <class Handle>
Handle& checked(Handle* game) {
    require(game != nullptr, "the game is NULL");
    return *game;
}

Session& playing(wallkick_game* game) {
    if (checked(game).game().over())
        throw GameOver{};
    return *game;
}

void play(wallkick_game* game, Tick time, std::optional<Input> input) {
    Session& session = playing(game);
    require(time >= session.game().now(), "the time is before the game's clock");
    session.play(time, input);
}

std::size_t chosen(Session& session, int choice) {
    const auto count = std::ssize(session.choices().placements);
    if (choice < 0 || choice >= count)
        throw BadInput("there is no placement " + std::to_string(choice) + " in a list of " + std::to_string(count));
    return choice;
}

std::size_t list(Session& session, wallkick_placement* placements, wallkick_board* boards, std::size_t room) {
    const auto [all, first_hold] = session.choices();
    if (placements != nullptr || boards != nullptr)
        write_choices(session.game(), {all.first(std::min(room, all.size())), first_hold}, placements, boards);
    return all.size();
}

void step(Session& session, int choice) {
    if (session.game().over())
        session.restart();
    else if (choice == WALLKICK_NONE)
        session.pass();
    else
        session.place(chosen(session, choice));
}

template <class Item>
Item* part_of(Item* array, std::size_t start) {
    return array != nullptr ? array + start : nullptr;
}

std::size_t write_to_batch(Session& session, const wallkick_batch& batch, std::size_t nth) {
    const std::size_t start = nth * batch.room;
    const std::size_t count = list(session, part_of(batch.placements, start), part_of(batch.boards, start), batch.room);
    if (batch.counts != nullptr)
        batch.counts[nth] = static_cast<std::int32_t>(std::min(count, batch.room));
    if (batch.states != nullptr)
        batch.states[nth] = view_of(session.game());
    if (batch.events != nullptr)
        batch.events[nth] = session.locks().empty() ? no_event() : view_of(session.locks().front());
    return count;
}

} // namespace

const char* wallkick_version() {
    return WALLKICK_VERSION;
}

const char* wallkick_last_error() {
    return last_error.data();
}

int wallkick_create(const char* rules, uint64_t seed, wallkick_game** game) {
    return guarded([&] {
        require(game != nullptr, "the place for the game is NULL");
        *game = nullptr;
        Options options = parse_options(rules != nullptr ? rules : "");
        options.setup.seed = seed;
        *game = new wallkick_game(std::move(options));
    });
}

int wallkick_clone(const wallkick_game* game, wallkick_game** clone) {
    return guarded([&] {
        require(clone != nullptr, "the place for the clone is NULL");
        *clone = nullptr;
        *clone = new wallkick_game(checked(game));
    });
}

int wallkick_restart(wallkick_game* game, uint64_t seed) {
    return guarded([&] { checked(game).restart(seed); });
}

void wallkick_free(wallkick_game* game) {
    delete game;
}

int wallkick_advance(wallkick_game* game, int32_t time) {
    return guarded([&] { play(game, time, std::nullopt); });
}

int wallkick_input(wallkick_game* game, int32_t time, int key) {
    return guarded([&] {
        require(key >= WALLKICK_LEFT && key <= WALLKICK_RESIGN, "there is no such key");
        play(game, time, Input{static_cast<Action>(key)});
    });
}

int wallkick_add_garbage(wallkick_game* game, int lines) {
    return guarded([&] {
        const Input garbage{Action::Garbage, static_cast<std::uint16_t>(lines)};
        require(garbage.value == lines && valid(garbage), "garbage comes in 1 to 40 lines");
        playing(game).add_garbage(garbage);
    });
}

int wallkick_list(wallkick_game* game, wallkick_placement* placements, wallkick_board* boards, size_t room) {
    return guarded([&] { return list(checked(game), placements, boards, room); });
}

int wallkick_place(wallkick_game* game, int choice) {
    return guarded([&] {
        Session& session = playing(game);
        session.place(chosen(session, choice));
    });
}

int wallkick_step(wallkick_game* const* games, const int32_t* choices, size_t count, const wallkick_batch* batch) {
    return guarded([&] {
        require(batch != nullptr, "the batch is NULL");
        require(games != nullptr || count == 0, "the array of games is NULL");
        const auto choice_for = [&](std::size_t nth) { return choices != nullptr ? choices[nth] : WALLKICK_NONE; };
        // All are checked first, so that a mistake does not leave the batch half played.
        for (std::size_t nth = 0; nth < count; ++nth)
            if (!checked(games[nth]).game().over() && choice_for(nth) != WALLKICK_NONE)
                chosen(*games[nth], choice_for(nth));
        std::size_t longest = 0;
        for (std::size_t nth = 0; nth < count; ++nth) {
            step(*games[nth], choice_for(nth));
            longest = std::max(longest, write_to_batch(*games[nth], *batch, nth));
        }
        return longest;
    });
}

int wallkick_get_state(const wallkick_game* game, wallkick_state* state) {
    return guarded([&] {
        require(state != nullptr, "the state is NULL");
        *state = view_of(checked(game).game());
    });
}

int wallkick_get_cells(const wallkick_game* game, int8_t* cells) {
    return guarded([&] {
        require(cells != nullptr, "the array of cells is NULL");
        write_cells(checked(game).game().matrix(), cells);
    });
}

int wallkick_get_events(const wallkick_game* game, wallkick_event* events, size_t room) {
    return guarded([&] {
        const std::span<const Lock> locks = checked(game).locks();
        for (std::size_t nth = 0; events != nullptr && nth < std::min(room, locks.size()); ++nth)
            events[nth] = view_of(locks[nth]);
        return locks.size();
    });
}
