// The drills, from the first tuck to a perfect clear.
#include "wallkick/play/drills.hpp"

namespace wallkick {
namespace {

// clang-format off
constexpr auto drills = std::to_array<Drill>({
    {"tuck", "Tuck", "A piece can still move once it has landed. Slide the I under the roof, then fill the gap.",
     "#........./.....#####", "IT", 1, Spin::None, "<<v<!x!"},
    {"j-kick", "Wall kick: J", "A blocked turn tries places nearby. Stand the J on the ledge; the next turn kicks it down.",
     "###..#####/###...####/#####.####", "J", 2, Spin::None, "x<vx!"},
    {"l-kick", "Wall kick: L", "The J's kick in a mirror: turn anticlockwise, land, and turn again.",
     "#####..###/####...###/####.#####", "L", 2, Spin::None, "z>>vz!"},
    {"j-twist", "Twist: J", "Hang the J in the narrow gap by its foot, then turn it back to lay it flat.",
     "###.##..../###...####", "J", 1, Spin::None, "x<vz!"},
    {"l-triple", "L-spin triple", "Slide the flat L under the roof. The last kick of a turn goes two rows down.",
     "##......../#........./#.########/#.########/#..#######", "L", 3, Spin::None, "<v<x!"},
    {"j-triple", "J-spin triple", "Slide the flat J under the roof, then turn anticlockwise.",
     "........##/.........#/########.#/########.#/#######..#", "J", 3, Spin::None, ">>v>z!"},
    {"s-spin", "S-spin double", "An S will not drop in flat. Turn clockwise, land, and turn clockwise again.",
     "#####..###/####..####", "S", 2, Spin::None, "xvx!"},
    {"z-spin", "Z-spin double", "For a Z both turns are anticlockwise.",
     "###..#####/####..####", "Z", 2, Spin::None, "z>vz!"},
    {"s-triple", "S-spin triple", "Tuck the flat S under the roof; turning clockwise kicks it two rows down.",
     "####....../###......./###.######/###..#####/####.#####", "S", 3, Spin::None, ">v<x!"},
    {"z-triple", "Z-spin triple", "Tuck the flat Z under the roof, then turn anticlockwise.",
     "......####/.......###/######.###/#####..###/#####.####", "Z", 3, Spin::None, "v>z!"},
    {"i-spin", "I-spin single", "Lower the upright I through the hole. Anticlockwise kicks it flat into the cave.",
     "###.######/###....###/###.######", "I", 1, Spin::None, "z<vz!"},
    {"i-quad", "I-spin quad", "The well is roofed over. Lay the I upside down, slide it in and turn anticlockwise.",
     "........##/........../#########./#########./#########./#########.", "I", 4, Spin::None, "xx>v>>z!"},
    {"t-mini", "Mini T-spin", "Land the flat T against the wall and turn. The wall counts as two filled corners.",
     ".#########", "T", 1, Spin::Mini, "<<<vx!"},
    {"t-single", "T-spin single", "A T whose last move is a turn, with three corners filled, scores a T-spin.",
     "####....../###...####/####.####.", "T", 1, Spin::Full, "xvx!"},
    {"t-double", "T-spin double", "Lower the T upright, its back to the roof, and turn it to point down.",
     "####....../###...####/####.#####", "T", 2, Spin::Full, "xvx!"},
    {"t-double-right", "T-spin double, mirrored", "With the roof on the right, both turns are anticlockwise.",
     "......####/####...###/#####.####", "T", 2, Spin::Full, "z>vz!"},
    {"t-roof", "T-spin double: build it", "A slot needs a roof over one side. Make one with the O.",
     "##......../###...####/####.#####", "OT", 2, Spin::Full, ">!zvz!"},
    {"t-roof-z", "T-spin double: Z roof", "A flat Z fills the row and roofs the slot in one move.",
     "#.....####/##.#######", "ZT", 2, Spin::Full, "!z<<vz!"},
    {"t-triple", "T-spin triple", "Slide the flat T under the roof. Clockwise kicks it down into the slot.",
     "##......../#........./#.########/#..#######/#.########", "T", 3, Spin::Full, "<v<x!"},
    {"t-triple-right", "T-spin triple, mirrored", "On the right, the turn is anticlockwise.",
     "........##/.........#/########.#/#######..#/########.#", "T", 3, Spin::Full, ">>v>z!"},
    {"t-deep-double", "T-spin double: deep slot", "The triple's kick also clears two rows, and leaves a slot for the next T.",
     "##......../#........./#.########/#..#######/#..#######", "T", 2, Spin::Full, "<v<x!"},
    {"pc-two", "Perfect clear: two pieces", "Emptying the well earns a large bonus. Two Js make a 4 by 2 block.",
     "######..../######....", "JJ", 0, Spin::None, ">>>!xx>>>>!"},
    {"pc-three", "Perfect clear: three pieces", "A 3 by 4 gap takes these three, if the J goes in flat.",
     "#######.../#######.../#######.../#######...", "JSL", 0, Spin::None, ">>>>!x>>>!z>>>>>!"},
    {"pc-opener", "Perfect clear: the opener", "A first bag stacked like this can often be cleared. A row may go on the way.",
     "LLLI....SS/LOOI...SST/JOOI..ZZTT/JJJI...ZZT", "OJI", 0, Spin::None, "!xx>!>!"},
});
// clang-format on

} // namespace

std::span<const Drill> all_drills() {
    return drills;
}

} // namespace wallkick
