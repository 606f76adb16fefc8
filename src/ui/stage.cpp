#include "stage.hpp"

#include "wallkick/engine/notation.hpp"
#include "wallkick/engine/text.hpp"

#include <fmt/core.h>

namespace wallkick {
namespace {

constexpr Tick name_lasts = 2000;

std::vector<std::string> names_of(const Clear& clear, bool compact) {
    std::vector<std::string> names{upper_case(clear_name(clear.spin, clear.lines))};
    if (clear.back_to_back)
        names.emplace_back(compact ? "B2B" : "BACK-TO-BACK");
    if (clear.combo > 0)
        names.push_back(fmt::format("COMBO {}", clear.combo));
    if (clear.perfect)
        names.emplace_back(compact ? "PERFECT" : "PERFECT CLEAR");
    return names;
}

// A drill has only the pieces of its queue.
int previews_of(const Header& header, const Game& game) {
    const int drill_pieces_left = static_cast<int>(header.setup.queue.size() - game.dealt());
    return header.mode == "drill" ? std::clamp(drill_pieces_left, 0, game.rules().previews) : game.rules().previews;
}

// The goal comes last, so that it is the last to be left out.
std::vector<Figure> figures_of(const Header& header, const Game& game) {
    const Rules& rules = game.rules();
    const Stats& stats = game.stats();
    const auto towards = [&](int done) { return fmt::format("{}/{}", done, rules.goal_amount); };
    // Rates are as of the last lock: they would otherwise change, and cost bytes, with every frame.
    const Tick elapsed = game.last_lock().tick;

    std::vector<Figure> figures;
    if (header.seats.size() == 2)
        figures.push_back({"APM", fmt::format("{:.0f}", attack_a_minute(stats.attack, elapsed))});
    if (header.seats.size() == 2 || mode_of(header).ranking == Ranking::Time)
        figures.push_back({"PPS", fmt::format("{:.2f}", pieces_a_second(stats.pieces, elapsed))});
    else
        figures.push_back({"SCORE", format_count(stats.score)});
    if (rules.levelling != Levelling::Fixed || rules.level > 1)
        figures.push_back({"LEVEL", std::to_string(stats.level)});
    if (rules.goal == Goal::Garbage)
        figures.push_back({"DUG", towards(stats.dug)});
    else if (header.seats.size() == 1)
        figures.push_back({"LINES", rules.goal == Goal::Lines ? towards(stats.lines) : std::to_string(stats.lines)});
    if (rules.goal == Goal::Seconds)
        figures.push_back({"LEFT", format_time(rules.goal_amount * 1000 - game.now() + 999, false)});
    else
        figures.push_back({"TIME", format_time(game.now(), false)});
    return figures;
}

class PanelPainter {
public:
    PanelPainter(Canvas& canvas, const Theme& theme, const SideLayout& layout)
        : canvas_(canvas), theme_(theme), layout_(layout), roomy_(layout.panels == Panels::Roomy) {}

    void hold(const Game& game, bool hidden) {
        if (!game.rules().hold)
            return;
        const Rect inside = frame(layout_.left.right() - layout_.right.width, 1, "HOLD");
        if (const auto& held = game.held(); held && !hidden)
            draw_preview(canvas_, inside.x, inside.y, *held,
                         game.can_hold() ? theme_.previews[index_of(*held)] : theme_.spent, layout_.scale);
    }

    void next(const Game& game, int count, bool hidden) {
        if (count == 0)
            return;
        const Rect inside = frame(layout_.right.x, count, "NEXT");
        for (int ahead = 0; ahead < count && !hidden; ++ahead)
            draw_preview(canvas_, inside.x, inside.y + 3 * layout_.scale * ahead, game.preview(ahead),
                         theme_.previews[index_of(game.preview(ahead))], layout_.scale);
    }

    void notes(const std::vector<std::string>& texts, Style style) {
        int y = layout_.left.y + 2 * layout_.scale + (roomy_ ? 3 : 2);
        for (const std::string& text : texts)
            for (const std::string& line : wrap(text, layout_.left.width))
                canvas_.text_right(layout_.left.right(), y++, line, style);
    }

    void figures(const std::vector<Figure>& all) {
        const Rect& panel = layout_.left;
        const int count = static_cast<int>(all.size());
        if (roomy_)
            return draw_figures(canvas_, theme_, {panel.x, panel.bottom() - 1 - count, panel.width, count}, all);
        int y = panel.bottom();
        for (int nth = count - 1; nth >= std::max(count - 5, 0); --nth) {
            canvas_.text(panel.x, --y, all[nth].value);
            canvas_.text(panel.x, --y, all[nth].label, theme_.label);
        }
    }

private:
    // Returns where the first piece goes.
    Rect frame(int x, int pieces, std::string_view title) {
        const Rect box{x, layout_.left.y, layout_.right.width, (3 * pieces - 1) * layout_.scale + 2};
        if (roomy_)
            draw_box(canvas_, theme_, box, title);
        else
            canvas_.text_centred(box.middle(), box.y, title, theme_.label);
        return {box.x + (roomy_ ? 2 : 0), box.y + 1};
    }

    Canvas& canvas_;
    const Theme& theme_;
    const SideLayout& layout_;
    bool roomy_;
};

// In the floor: who plays there, or without panels the least that a player needs.
std::string floor_text(const Scene& scene, std::size_t side, Panels panels, int previews) {
    const Game& game = *scene.games[side];
    if (panels == Panels::None && side == 0) {
        std::string text = game.held() && !scene.hidden ? fmt::format("[{}]", letter_of(*game.held())) : "";
        for (int ahead = 0; ahead < previews && !scene.hidden; ++ahead)
            text += letter_of(game.preview(ahead));
        const auto figures = figures_of(scene.header, game);
        return text + " " + figures[figures.size() - (game.rules().goal == Goal::Seconds ? 1 : 2)].value;
    }
    if (scene.games.size() == 1)
        return {};
    const Seat& seat = scene.seats[side];
    return fmt::format("{} {}/{}", seat.name.substr(0, 14), seat.wins, wins_a_match);
}

void draw_keys(Canvas& canvas, const Theme& theme, const Layout& layout, const Scene& scene) {
    const Rect& area = layout.keys;
    if (area.width == 0) {
        std::vector<KeyHint> hints;
        for (const std::string& remark : scene.remarks)
            hints.push_back({"", remark});
        hints.insert(hints.end(), scene.keys.rbegin(), scene.keys.rend());
        return draw_hints(canvas, theme, layout.status_row, hints);
    }
    int y = area.y;
    canvas.text(area.x, y++, upper_case(scene.title.empty() ? mode_of(scene.header).title : scene.title), theme.accent);
    if (!scene.header.ranked && mode_of(scene.header).ranking != Ranking::None)
        canvas.text(area.x, y, "practice", theme.label);
    for (const KeyHint& hint : scene.keys) {
        const int end = canvas.text(area.x, ++y, hint.key);
        canvas.text(std::max(end + 1, area.x + 6), y, hint.label, theme.label);
    }
    y = area.bottom() - 1 - static_cast<int>(scene.remarks.size());
    for (const std::string& remark : scene.remarks)
        canvas.text(area.x, y++, remark, theme.label);
}

} // namespace

Scene scene_of(const Recording& recording) {
    Scene scene{recording.header, {}, standings(recording)};
    for (const Timeline& side : recording.sides)
        scene.games.push_back(&side.game());
    return scene;
}

Layout Stage::draw(Canvas& canvas, const Shell& shell, const Scene& scene) {
    const bool slow = shell.terminal.link().slow();
    const Theme theme = slow ? thrifty(shell.theme()) : shell.theme();
    const bool effects = shell.settings().effects && !slow;
    Layout layout = lay_out(canvas.size(), scene.games.size());
    for (std::size_t side = 0; side < layout.sides.size(); ++side) {
        const SideLayout& place = layout.sides[side];
        const Game& game = *scene.games[side];
        const int previews = previews_of(scene.header, game);
        draw_well(canvas, theme, place, game, {scene.hidden, effects, side == 0 ? scene.hint : std::nullopt});
        if (const std::string text = floor_text(scene, side, place.panels, previews); !text.empty())
            canvas.text_centred(place.well.middle(), place.well.bottom(), " " + text + " ", theme.strong);
        if (place.panels != Panels::None)
            draw_panels(canvas, theme, place, scene, side);
    }
    draw_keys(canvas, theme, layout, scene);
    const Game& own = *scene.games.front();
    drawn_ = {layout.sides.front(), {scene.hidden, effects, scene.hint}, own.stats().score, own.dealt(),
              own.can_hold(),       slow ? 0 : next_change(own)};
    return layout;
}

bool Stage::touch_up(Canvas& canvas, const Shell& shell, const Game& game) const {
    if (!game.piece() || game.now() >= drawn_.until || game.stats().score != drawn_.score ||
        game.dealt() != drawn_.dealt || game.can_hold() != drawn_.can_hold)
        return false;
    redraw_inside(canvas, shell.theme(), drawn_.place, game, drawn_.options);
    return true;
}

void Stage::draw_panels(Canvas& canvas, const Theme& theme, const SideLayout& place, const Scene& scene,
                        std::size_t side) {
    const Game& game = *scene.games[side];
    PanelPainter painter(canvas, theme, place);
    painter.hold(game, scene.hidden);
    painter.next(game, previews_of(scene.header, game), scene.hidden);

    std::vector<Figure> figures = side == 0 ? scene.figures : std::vector<Figure>{};
    if (scene.own_figures)
        std::ranges::copy(figures_of(scene.header, game), std::back_inserter(figures));
    painter.figures(figures);

    const Lock& lock = game.last_lock();
    Lock& named = named_[side];
    // After a step back in time, the remembered lock has not happened.
    if (lock.clear.lines > 0 || lock.clear.spin != Spin::None || named.tick > lock.tick)
        named = lock;
    const bool special = named.clear.lines == 4 || named.clear.spin != Spin::None || named.clear.perfect;
    if (side == 0 && !scene.note.empty())
        painter.notes({scene.note}, theme.strong);
    else if (game.now() < named.tick + name_lasts)
        painter.notes(names_of(named.clear, place.panels == Panels::Compact), special ? theme.accent : Style{});
}

Tick Stage::next_change(const Game& game, std::size_t side) const {
    if (game.over())
        return never;
    const Tick name_ends = named_[side].tick + name_lasts;
    const bool name_shows = named_[side].points > 0 && name_ends > game.now();
    return std::min({(game.now() / 1000 + 1) * 1000, next_flash_change(game), name_shows ? name_ends : never});
}

void draw_preview(Canvas& canvas, int x, int y, Shape shape, const Brush& brush, int scale) {
    const bool three_wide = shape != Shape::I && shape != Shape::O;
    for (const Point cell : offsets_of(shape, Facing::North))
        draw_cell(canvas, x + (2 * (cell.x + 1) + int{three_wide}) * scale, y + (1 - cell.y) * scale, brush, scale);
}

std::string title_of(const Header& header) {
    const Mode& mode = mode_of(header);
    return std::string(mode.title) + (!header.ranked && mode.ranking != Ranking::None ? " (practice)" : "");
}

} // namespace wallkick
