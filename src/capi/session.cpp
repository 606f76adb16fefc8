#include "session.hpp"

#include "wallkick/bot/placements.hpp"

namespace wallkick::capi {
namespace {

Game new_game(const Options& options) {
    Game game(options.setup);
    std::size_t action = index_of(Action::SetDas);
    for (const Field<Handling>& field : handling_fields())
        game.apply({static_cast<Action>(action++), static_cast<std::uint16_t>(field.get(options.handling))});
    return game;
}

// What a hold brings in. Nothing if that would change nothing, or would give away a piece that no preview shows.
std::optional<Shape> shape_after_hold(const Game& game) {
    if (!game.can_hold() || game.held() == game.piece()->shape)
        return std::nullopt;
    return game.held() || game.rules().previews == 0 ? game.held() : game.preview(0);
}

} // namespace

Session::Session(Options options) : options_(std::move(options)), game_(new_game(options_)) {}

void Session::restart(std::uint64_t seed) {
    options_.setup.seed = seed;
    game_ = new_game(options_);
    begin_move();
}

void Session::restart() {
    restart(Random{options_.setup.seed}.next());
}

void Session::play(Tick time, std::optional<Input> input) {
    begin_move();
    run_until(time);
    if (input)
        game_.apply(*input);
    note_lock();
}

void Session::place(std::size_t choice) {
    const Placement placement = choices().placements[choice];
    begin_move();
    if (choice >= first_hold_)
        game_.apply(Action::Hold);
    game_.place(placement);
    note_lock();
    while (!game_.piece() && !game_.over())
        run_until(game_.next_deadline());
}

Choices Session::choices() {
    if (choices_known_)
        return {choices_, first_hold_};
    choices_.clear();
    if (game_.piece()) {
        add_choices(game_.piece()->shape);
        first_hold_ = choices_.size();
        if (const std::optional<Shape> other = shape_after_hold(game_))
            add_choices(*other);
    }
    choices_known_ = true;
    return {choices_, first_hold_};
}

void Session::begin_move() {
    locks_.clear();
    pieces_noted_ = game_.stats().pieces;
    choices_known_ = false;
}

void Session::note_lock() {
    if (game_.stats().pieces != pieces_noted_)
        locks_.push_back(game_.last_lock());
    pieces_noted_ = game_.stats().pieces;
}

void Session::run_until(Tick time) {
    while (game_.step_to(time))
        note_lock();
}

void Session::add_choices(Shape shape) {
    const MoveRules rules{game_.rules().kicks, options_.half_turns, game_.rules().spins};
    const Placements placements(game_.board(), shape, rules);
    choices_.insert(choices_.end(), placements.begin(), placements.end());
}

} // namespace wallkick::capi
