#include "wallkick/ui/theme.hpp"

#include <algorithm>
#include <cstdlib>

namespace wallkick {
namespace {

// By Mino: I, O, T, J, L, S, Z, garbage.
using Palette = std::array<Colour, 8>;

// Mid tones, which show on dark and light backgrounds alike.
constexpr Palette default_palette{44, 220, 135, 27, 208, 40, 196, 244};
constexpr Palette light_palette{37, 178, 91, 26, 166, 34, 160, 242};
// These differ in lightness, and carry the patterns too.
constexpr Palette colourblind_palette{117, 227, 175, 26, 214, 36, 130, 245};
constexpr Colour black = 0, red = 1, green = 2, yellow = 3, blue = 4, magenta = 5, cyan = 6, white = 7, grey = 8;
constexpr Palette basic_palette{cyan, yellow, magenta, blue, yellow, green, red, white};

constexpr std::array<std::u16string_view, 8> patterns{u"[]", u"()", u"<>", u"{}", u"%%", u"$$", u"XX", u"##"};

Brush brush(std::u16string_view glyphs, Style style = {}) {
    return {glyphs[0], glyphs[1], style};
}

Theme mono_theme() {
    Theme theme;
    for (std::size_t mino = 0; mino < patterns.size(); ++mino)
        theme.minos[mino] = brush(patterns[mino]);
    std::copy_n(theme.minos.begin(), theme.previews.size(), theme.previews.begin());
    theme.ghosts.fill(brush(u"::"));
    theme.guide = {'.', {}};
    theme.spent = brush(u"--");
    theme.flash = brush(u"==");
    theme.hint = brush(u"??");
    theme.meter = brush(u"  ", {.reverse = true});
    theme.strong = theme.accent = theme.good = theme.bad = {.bold = true};
    theme.selected = {.reverse = true};
    return theme;
}

Palette palette_for(const Settings& settings, int terminal_colours) {
    Palette palette = terminal_colours < 256                     ? basic_palette
                      : settings.theme == ThemeName::Light       ? light_palette
                      : settings.theme == ThemeName::Colourblind ? colourblind_palette
                                                                 : default_palette;
    const auto& [i, o, t, j, l, s, z, garbage] = settings.colours;
    const std::array own{i, o, t, j, l, s, z, garbage};
    for (std::size_t mino = 0; mino < own.size(); ++mino)
        if (own[mino] != theme_colour && own[mino] < terminal_colours)
            palette[mino] = static_cast<Colour>(own[mino]);
    return palette;
}

void paint_minos(Theme& theme, const Settings& settings, int terminal_colours) {
    const Palette palette = palette_for(settings, terminal_colours);
    const auto pattern = [&](Mino mino, std::u16string_view glyphs, Colour ink) {
        theme.minos[index_of(mino)] = brush(glyphs, {ink, palette[index_of(mino)]});
    };
    for (std::size_t mino = 0; mino < palette.size(); ++mino) {
        theme.minos[mino] = brush(u"  ", {.background = palette[mino]});
        if (mino < theme.ghosts.size())
            theme.ghosts[mino] = brush(u"[]", {palette[mino]});
    }
    // The basic colours have no orange, and their white vanishes on a white background.
    if (terminal_colours < 256) {
        pattern(Mino::L, u"##", red);
        pattern(Mino::Garbage, u"::", black);
    }
    if (settings.theme != ThemeName::Colourblind)
        return;
    for (std::size_t mino = 0; mino < palette.size(); ++mino)
        pattern(static_cast<Mino>(mino), patterns[mino], mino == index_of(Mino::J) ? white : black);
    theme.ghosts.fill(brush(u"::"));
}

} // namespace

Theme make_theme(const Settings& settings, int terminal_colours) {
    Theme theme = mono_theme();
    const char* const no_colour = std::getenv("NO_COLOR");
    if (terminal_colours == 0 || settings.theme == ThemeName::Mono || (no_colour != nullptr && *no_colour != 0))
        return theme;

    const bool rich = terminal_colours == 256;
    const bool light = settings.theme == ThemeName::Light;
    const auto pick = [&](Colour on_any, Colour on_light, Colour basic) {
        return !rich ? basic : light ? on_light : on_any;
    };
    paint_minos(theme, settings, terminal_colours);
    std::copy_n(theme.minos.begin(), theme.previews.size(), theme.previews.begin());
    theme.frame = {pick(244, 244, default_colour)};
    theme.label = {pick(244, 241, default_colour)};
    theme.accent = {pick(38, 25, default_colour), default_colour, true};
    theme.good = {settings.theme == ThemeName::Colourblind ? pick(33, 33, blue) : pick(34, 28, green), default_colour,
                  true};
    theme.bad = {pick(196, 160, red), default_colour, true};
    // Palette colour 8 has a sequence half as long as the greys above 15, and the guide is in nearly every frame.
    theme.guide = {u'·', {terminal_colours < 16 ? default_colour : pick(grey, 249, grey)}};
    theme.spent = rich ? brush(u"  ", {.background = pick(240, 250, 0)}) : brush(u"::");
    theme.flash = brush(u"  ", {.reverse = true});
    theme.hint = brush(u"<>", theme.strong);
    theme.meter = brush(u"  ", {.background = pick(196, 160, red)});
    return theme;
}

Theme thrifty(Theme theme) {
    const Theme mono = mono_theme();
    theme.previews = mono.previews;
    theme.ghosts = mono.ghosts;
    return theme;
}

} // namespace wallkick
