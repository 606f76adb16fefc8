// Watching another player's game as it is played.
#include "stage.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/ui/screens.hpp"

namespace wallkick {
namespace {

class SpectatorScreen : public Screen {
public:
    SpectatorScreen(Shell& shell, const Presence& player)
        : Screen(shell), name_(player.name), channel_(shell.lobby()->spectate(player.process)) {}

    void on_key(const Key& key) override {
        if (!leave_on(shell_, key) && is_confirm(key))
            shell_.back();
    }

    void watch(Wait& wait) const override { channel_.watch(wait); }

    void advance() override {
        try {
            while (const auto message = channel_.receive())
                accept(*message);
        } catch (const BadInput&) {
            ending_ = "sent a game that does not add up";
            channel_.close();
        }
    }

    void draw(Canvas& canvas) override {
        const Theme& theme = shell_.theme();
        const std::string news = channel_.open() ? "Calling " + name_ + "..." : name_ + " " + ending_ + ".";
        if (!game_)
            return void(draw_paragraph(canvas, draw_page(canvas, theme, "WATCHING", {{"Esc", "back"}}), news));
        Scene scene = scene_of(*game_);
        scene.keys = {{"Q", "quit"}, {"Esc", "back"}};
        scene.remarks = {"WATCHING", name_};
        const SideLayout place = stage_.draw(canvas, shell_, scene).sides.front();
        if (game_->verdict() != Verdict::Open)
            draw_banner(canvas, theme, place, game_->verdict() == Verdict::Won ? "WON" : "GAME OVER",
                        (channel_.open() ? "" : news + " ") + outcome());
        else if (!channel_.open())
            draw_banner(canvas, theme, place, "ENDED", news);
    }

    Size least_size() const override { return least_well_size; }

private:
    std::string outcome() const {
        if (!game_->versus())
            return format_result(summarize(*game_, {}));
        const auto seats = standings(*game_);
        return seats.front().name + " " + std::to_string(seats.front().wins) + " : " +
               std::to_string(seats.back().wins) + " " + seats.back().name;
    }

    void accept(const Message& message) {
        const auto* const updates = std::get_if<Updates>(&message);
        if (const auto* const replay = std::get_if<Replay>(&message))
            game_.emplace(*replay);
        else if (const auto* const refusal = std::get_if<Refusal>(&message))
            ending_ = refusal->reason;
        else if (updates != nullptr && game_ && updates->streams.size() == game_->sides.size())
            game_->follow(updates->streams);
        else
            throw BadInput("not a spectator's message");
    }

    std::string name_;
    Channel channel_;
    std::optional<Recording> game_;
    Stage stage_;
    std::string ending_ = "has left";
};

} // namespace

ScreenPtr spectator_screen(Shell& shell, const Presence& player) {
    return std::make_unique<SpectatorScreen>(shell, player);
}

} // namespace wallkick
