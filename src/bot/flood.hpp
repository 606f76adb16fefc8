// The move generator's search. It moves every position of a piece at once, until no new one turns up.
#pragma once

#include "landings.hpp"
#include "plane.hpp"

#include <bit>

namespace wallkick {

// The kicks of a turn, as moves of the anchor.
constexpr Kicks anchor_kicks(Shape shape, int from, int to) {
    Kicks kicks = kicks_of(shape, all_facings[from], static_cast<Turn>((to + 4 - from) % 4));
    const Point before = anchor_of(shape, from);
    const Point after = anchor_of(shape, to);
    for (Point& test : kicks.tests)
        test = {test.x + after.x - before.x, test.y + after.y - before.y};
    return kicks;
}

// The anchors that keep a piece within the walls and above the floor.
constexpr std::array<Row, Landings::most_rows> inside_well(Shape shape, int facing) {
    const Point anchor = anchor_of(shape, facing);
    const Cells& cells = offsets_of(shape, all_facings[facing]);
    std::array<Row, Landings::most_rows> rows{};
    for (int y = 0; y < Landings::most_rows; ++y)
        for (int x = 0; x < board_width; ++x) {
            const auto inside = [&](Point cell) {
                const int column = x - anchor.x + cell.x;
                return column >= 0 && column < board_width && y - anchor.y + cell.y >= 0;
            };
            rows[y] |= Row{std::all_of(cells.begin(), cells.end(), inside)} << x;
        }
    return rows;
}

WALLKICK_BEGIN_INLINE

template <class Plane, Shape Kind>
class Flood {
public:
    Flood(const Plane& filled, MoveRules rules) : filled_(filled), rules_(rules) {
        unroll<facings>([&](auto facing) { fits_[facing] = fitting<facing>(filled); });
    }

    // Well below the spawn rows, any facing can fall down any column. `shadow` is the stack and all that it covers.
    void start_from_sky(const Plane& shadow) {
        unroll<facings>([&](auto facing) { reached_[facing] = fitting<facing>(shadow); });
        dropped_in_ = reached_[0];
    }

    void start_from(Piece spawned) {
        constexpr Point anchor = anchor_of(Kind, 0);
        Row rows[Plane::height]{};
        rows[spawned.y + anchor.y] = 1U << (spawned.x + anchor.x);
        dropped_in_ = reached_[0] = Plane::load(rows);
        // A head start, or the way down would take a round for each row.
        for (int turns = 0; turns < 2; ++turns) {
            turn<first_test>();
            slide();
        }
        fall();
    }

    void run(Landings& found) {
        const bool spins = Kind == Shape::T && rules_.spins && may_spin();
        // Often these cheap moves leave no resting place to look for.
        slide();
        turn<first_test>();
        step();
        // A spin depends on where the piece came from, so then the positions in the air count too.
        for (bool grew = true; grew && missing(spins).any();) {
            const ByFacing before = reached_;
            turn<all_tests>();
            step();
            grew = gained_since(before).any();
        }
        found.rows = Plane::height;
        found.spins = spins ? 3 : 1;
        if (!spins)
            unroll<distinct>([&](auto facing) { keep(Spin::None, facing, covered(facing), found); });
        else if constexpr (Kind == Shape::T)
            unroll<facings>([&](auto facing) { keep_by_spin<facing>(found); });
        found.count = counts_[0] + counts_[1] + counts_[2] + counts_[3];
    }

private:
    static constexpr int distinct = distinct_facings(Kind);
    static constexpr int facings = Kind == Shape::O ? 1 : 4;
    static constexpr int highest_kick = 3; // of an anchor
    using ByFacing = std::array<Plane, facings>;

    // Sets of a turn's tests: bit n is test n.
    static constexpr unsigned first_test = 1;
    static constexpr unsigned full_spin_test = 1 << 4;
    static constexpr unsigned all_tests = ~0U;

    template <int Facing>
    static Plane fitting(const Plane& filled) {
        static constexpr auto inside = inside_well(Kind, Facing % distinct);
        Plane colliding{};
        unroll<4>([&](auto nth) {
            constexpr Point anchor = anchor_of(Kind, Facing % distinct);
            constexpr Point cell = offsets_of(Kind, all_facings[Facing % distinct])[nth];
            colliding |= filled.template moved<anchor.x - cell.x, anchor.y - cell.y>();
        });
        return Plane::load(inside.data()) - colliding;
    }

    Plane resting(int facing) const { return fits_[facing] - fits_[facing].template moved<0, 1>(); }

    // Reached in any facing that covers the same cells.
    Plane covered(int facing) const { return reached_[facing] | reached_[(facing + distinct) % facings]; }

    Plane missing(bool in_the_air_too) const {
        Plane all{};
        unroll<distinct>(
            [&](auto facing) { all |= (in_the_air_too ? fits_[facing] : resting(facing)) - covered(facing); });
        return all;
    }

    Plane gained_since(const ByFacing& before) const {
        Plane all{};
        unroll<facings>([&](auto facing) { all |= reached_[facing] - before[facing]; });
        return all;
    }

    static Plane stepped(const Plane& from) {
        return from.template moved<-1, 0>() | from.template moved<1, 0>() | from.template moved<0, -1>();
    }

    void step() {
        unroll<facings>([&](auto facing) { reached_[facing] |= stepped(reached_[facing]) & fits_[facing]; });
    }

    // Two columns to the left, and any number to the right.
    void slide() {
        unroll<facings>([&](auto facing) {
            Plane& reached = reached_[facing];
            reached |= reached.template moved<-1, 0>() & fits_[facing];
            reached |= reached.template moved<-1, 0>() & fits_[facing];
            reached.spread_right(fits_[facing]);
        });
    }

    // By 1, 2, 4, 8 and 16 rows, each time to where that many rows are open.
    void fall() {
        unroll<facings>([&](auto facing) {
            Plane open = fits_[facing];
            unroll<5>([&](auto power) {
                reached_[facing] |= reached_[facing].template moved<0, -(1 << power)>() & open;
                open = open & open.template moved<0, -(1 << power)>();
            });
        });
    }

    template <unsigned Tests>
    void turn() {
        if constexpr (facings > 1) {
            ByFacing arrivals;
            unroll<facings>([&](auto to) { arrivals[to] = by_quarter_turn<to, Tests>() | by_half_turn<to, Tests>(); });
            unroll<facings>([&](auto to) { reached_[to] |= arrivals[to]; });
        }
    }

    template <int To, unsigned Tests>
    Plane by_quarter_turn() const {
        constexpr int left = (To + 3) % 4;
        constexpr int right = (To + 1) % 4;
        if constexpr (anchor_kicks(Kind, left, To).tests == anchor_kicks(Kind, right, To).tests)
            return kicked<left, To, Tests>(reached_[left] | reached_[right], fits_[left] | fits_[right]);
        else
            return kicked<left, To, Tests>(reached_[left], fits_[left]) |
                   kicked<right, To, Tests>(reached_[right], fits_[right]);
    }

    template <int To, unsigned Tests>
    Plane by_half_turn() const {
        constexpr int opposite = (To + 2) % 4;
        return rules_.half_turns ? kicked<opposite, To, Tests>(reached_[opposite], fits_[opposite]) : Plane{};
    }

    // Where the chosen tests take the pieces. Each test is tried on those that no earlier one has placed.
    // That is worked out for all `places` where the pieces can be, so that it stays the same from round to round.
    template <int From, int To, unsigned Tests>
    Plane kicked(const Plane& pieces, const Plane& places) const {
        static constexpr Kicks kicks = anchor_kicks(Kind, From, To);
        // Kicks to the same row share the shuffle that takes them there.
        std::array<Plane, 2 * highest_kick + 1> by_rise{};
        Plane unplaced = places;
        unroll<std::min<int>(kicks.count, std::bit_width(Tests))>([&](auto nth) {
            constexpr Point kick = kicks.tests[nth];
            if constexpr ((Tests >> nth & 1) != 0)
                by_rise[highest_kick + kick.y] |= (nth == 0 ? pieces : pieces & unplaced).template moved<kick.x, 0>();
            unplaced = rules_.kicks ? unplaced - fits_[To].template moved<-kick.x, -kick.y>() : Plane{};
        });
        Plane arrivals{};
        unroll<by_rise.size()>([&](auto nth) { arrivals |= by_rise[nth].template moved<0, nth - highest_kick>(); });
        return arrivals & fits_[To];
    }

    // The centres whose nth corner is blocked, clockwise from the top left: facing f points between f and f + 1.
    template <int Nth>
    Plane corner() const {
        constexpr Point at = std::array<Point, 4>{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}}[Nth % 4];
        const Plane all = Plane::every_cell();
        const Plane walls_and_floor = all - all.template moved<-at.x, std::max(-at.y, 0)>();
        return walls_and_floor | filled_.template moved<-at.x, -at.y>();
    }

    Plane three_corners() const {
        return (corner<0>() & corner<1>() & (corner<2>() | corner<3>())) |
               (corner<2>() & corner<3>() & (corner<0>() | corner<1>()));
    }

    bool may_spin() const {
        Plane places{};
        unroll<facings>([&](auto facing) { places |= resting(facing); });
        return (places & three_corners()).any();
    }

    template <int Facing>
    void keep_by_spin(Landings& found) {
        const Plane spots = three_corners();
        const Plane front = corner<Facing>() & corner<Facing + 1>();
        const Plane turned = by_quarter_turn<Facing, ~full_spin_test>() | by_half_turn<Facing, all_tests>();
        const Plane unturned = stepped(reached_[Facing]) | (Facing == 0 ? dropped_in_ : Plane{});
        keep(Spin::None, Facing, unturned | (reached_[Facing] - spots), found);
        keep(Spin::Mini, Facing, (turned - front) & spots, found);
        keep(Spin::Full, Facing, ((turned & front) | by_quarter_turn<Facing, full_spin_test>()) & spots, found);
    }

    void keep(Spin spin, int facing, const Plane& places, Landings& found) {
        std::uint64_t* const words = found.anchors[index_of(spin)][facing];
        (places & resting(facing)).store(words);
        for (int nth = 0; nth < Plane::height / 4; ++nth)
            counts_[nth % 4] += std::popcount(words[nth]);
    }

    Plane filled_;
    MoveRules rules_;
    ByFacing fits_;
    ByFacing reached_{};
    Plane dropped_in_{};                    // facing North, and there without a turn
    std::array<std::uint64_t, 4> counts_{}; // four sums, so that the compiler can keep them in a vector
};

WALLKICK_END_INLINE

} // namespace wallkick
