#include "arcade_warden.hpp"

#include "wallkick/store/players.hpp"

#include <fmt/core.h>

namespace wallkick {

// Room for a large accidental paste, or for what piled up during a stall.
constexpr double burst_bytes = 128 << 10;

void ArcadeWarden::watch(Wait& wait) const {
    wait.until(std::min({idle_at(), dead_at_, next_round_}));
}

void ArcadeWarden::check(Shell& shell, Millis last_key) {
    last_key_ = last_key;
    dead_at_ =
        shell.terminal.stalled() ? std::min(dead_at_, shell.now + limits_.dead_link_seconds * Millis{1000}) : forever;

    // A still screen sends no frames, so a dead link under it would go unnoticed.
    const bool round = shell.now >= next_round_;
    if (round) {
        next_round_ = shell.now + round_gap();
        shell.terminal.ask_for_answer(shell.now);
    }

    std::string reason;
    if (shell.now >= idle_at())
        reason = fmt::format("no key came for {} seconds", limits_.idle_seconds);
    else if (shell.now >= dead_at_)
        reason = fmt::format("the link was dead for {} seconds", limits_.dead_link_seconds);
    else if (floods(shell))
        reason = fmt::format("input came faster than {} bytes a second", limits_.input_rate);
    else if (round && shut_out(shell))
        reason = "the operator has banned or removed this player";
    if (reason.empty())
        return;
    shell.say_at_exit("Disconnected: " + reason + ".");
    shell.quit();
}

bool ArcadeWarden::floods(const Shell& shell) {
    const auto arrived = static_cast<double>(shell.terminal.bytes_read() - bytes_counted_);
    const auto seconds = static_cast<double>(shell.now - std::exchange(last_check_, shell.now)) / 1000;
    bytes_counted_ = shell.terminal.bytes_read();
    excess_bytes_ = std::max(excess_bytes_ - seconds * limits_.input_rate, 0.0) + arrived;
    return excess_bytes_ > burst_bytes;
}

bool ArcadeWarden::shut_out(Shell& shell) const {
    if (shell.store.player == guest_player)
        return false;
    try {
        const auto player = player_with_key(shell.store, key_.value_or(""));
        return !player || player->banned || player->id != shell.store.player;
    } catch (const StoreError&) {
        return false; // saves report it
    }
}

} // namespace wallkick
