#include "wallkick/lobby/lobby.hpp"

#include "wallkick/play/modes.hpp"
#include "wallkick/posix/entropy.hpp"
#include "wallkick/posix/socket.hpp"

namespace wallkick {
namespace {

constexpr std::size_t most_callers = 100;
constexpr Millis hello_patience = 2000;
constexpr Millis challenge_patience = 30'000;

void refuse(Channel& channel, std::string reason) {
    channel.send(Refusal{std::move(reason)});
    channel.close();
}

} // namespace

void Lobby::set_activity(Activity activity, std::shared_ptr<const Session> shown) {
    const bool available = activity == Activity::Idle || activity == Activity::Seeking;
    if (!available)
        withdraw();
    for (Caller& caller : callers_) {
        caller.up_to_date &= shown == shown_;
        if (caller.wants(Purpose::Challenge) && !available)
            refuse(caller.channel, "is busy");
        if (caller.wants(Purpose::Watch) && !shown)
            refuse(caller.channel, "has stopped playing");
    }
    shown_ = std::move(shown);
    directory_.announce(activity, shown_ ? std::string(mode_of(shown_->header()).name) : "");
}

void Lobby::watch(Wait& wait) const {
    wait.for_reading(directory_.listener().get());
    const auto watch_one = [&](const Caller& caller) {
        caller.channel.watch(wait);
        wait.until(caller.expires);
    };
    std::ranges::for_each(callers_, watch_one);
    if (challenged_)
        watch_one(*challenged_);
}

void Lobby::serve(const Wait& wait, Millis now) {
    if (wait.readable(directory_.listener().get()))
        if (Descriptor socket = accept_from(directory_.listener()))
            callers_.push_back({Channel(std::move(socket)), now + hello_patience});
    if (callers_.size() > most_callers)
        refuse(callers_.back().channel, "has too many spectators");
    hear_answer(now);
    for (Caller& caller : callers_)
        hear(caller, now);
    callers_.remove_if([](const Caller& caller) { return !caller.channel.open(); });
}

void Lobby::hear(Caller& caller, Millis now) {
    const auto message = caller.channel.receive();
    if (message && !caller.hello && std::holds_alternative<Hello>(*message)) {
        caller.hello = std::get<Hello>(*message);
        greet(caller, now);
    } else if (message || now >= caller.expires) {
        refuse(caller.channel, "did not answer");
    }
}

void Lobby::greet(Caller& caller, Millis now) {
    const Hello& greeting = *caller.hello;
    const Presence& self = directory_.self();
    caller.expires = greeting.purpose == Purpose::Watch ? forever : now + challenge_patience;
    if (greeting.version != protocol_version)
        return refuse(caller.channel, "runs another version of wallkick");
    if (greeting.purpose == Purpose::Watch)
        return shown_ ? void() : refuse(caller.channel, "is not playing a game that can be watched");
    if (duel_ || (self.activity != Activity::Idle && self.activity != Activity::Seeking))
        return refuse(caller.channel, "is busy");

    // Of two challenges that cross, the one from the lower process number is accepted, and the other lapses.
    if (challenged_ && challenged_->hello->process == greeting.process)
        return greeting.process < self.process ? start_duel(caller) : caller.hello.reset();
    if (self.activity == Activity::Seeking && !challenged_)
        return start_duel(caller);
    if (greeting.purpose == Purpose::QuickMatch)
        refuse(caller.channel, "is busy");
}

void Lobby::hear_answer(Millis now) {
    if (!challenged_)
        return;
    const Hello other = *challenged_->hello;
    const auto message = challenged_->channel.receive();
    if (message && std::holds_alternative<Ready>(*message))
        return start_duel(*challenged_);
    if (!message && challenged_->channel.open() && now < challenged_->expires)
        return;
    const auto* const refusal = message ? std::get_if<Refusal>(&*message) : nullptr;
    if (other.purpose == Purpose::Challenge)
        news_ = other.name + " " + (refusal != nullptr ? refusal->reason : "did not answer") + ".";
    withdraw();
}

void Lobby::start_duel(Caller& caller) {
    if (!challenged_ || &caller != &*challenged_)
        caller.channel.send(Ready{});
    duel_ = std::make_unique<Duel>(std::exchange(caller.channel, {}), directory_.self().name, caller.hello->name,
                                   caller.hello->seed);
    // Both confirm, since either may have just agreed to another match.
    duel_->say_ready();
    withdraw();
}

void Lobby::broadcast() {
    for (Caller& caller : callers_)
        if (caller.wants(Purpose::Watch) && shown_)
            feed(caller);
}

void Lobby::feed(Caller& spectator) const {
    const Recording& recording = shown_->recording();
    const std::array digests{recording.game().digest(), recording.sides.back().game().digest()};
    if (!std::exchange(spectator.up_to_date, true))
        spectator.channel.send(Replay{recording.header, recording.since(spectator.cursors = {})});
    else if (digests != spectator.digests)
        spectator.channel.send(Updates{recording.since(spectator.cursors)});
    spectator.digests = digests;
}

Hello Lobby::hello(Purpose purpose) const {
    return {protocol_version, purpose, directory_.self().process, directory_.self().name, random_number()};
}

Channel Lobby::spectate(int process) const {
    Channel channel(directory_.call(process));
    channel.send(hello(Purpose::Watch));
    return channel;
}

void Lobby::challenge(const Presence& other, Purpose purpose, Millis now) {
    for (Caller& caller : callers_)
        if (caller.wants(Purpose::Challenge) && caller.hello->process == other.process)
            return start_duel(caller);
    const Hello own = hello(purpose);
    const Millis patience = purpose == Purpose::Challenge ? challenge_patience : hello_patience;
    challenged_ = Caller{Channel(directory_.call(other.process)), now + patience,
                         Hello{protocol_version, purpose, other.process, other.name, own.seed}};
    challenged_->channel.send(own);
    if (!challenged_->channel.open()) {
        news_ = other.name + " has left.";
        withdraw();
    }
}

std::optional<std::string> Lobby::challenged() const {
    return challenged_ && challenged_->wants(Purpose::Challenge) ? std::optional(challenged_->hello->name)
                                                                 : std::nullopt;
}

std::optional<std::string> Lobby::challenger() const {
    for (const Caller& caller : callers_)
        if (caller.wants(Purpose::Challenge))
            return caller.hello->name;
    return std::nullopt;
}

void Lobby::answer(bool accept) {
    for (Caller& caller : callers_)
        if (caller.wants(Purpose::Challenge))
            return accept ? start_duel(caller) : refuse(caller.channel, "declined");
}

} // namespace wallkick
