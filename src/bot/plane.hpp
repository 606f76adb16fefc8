// A set of cells in vector registers, one row a lane, so that one instruction tests or moves all of them.
#pragma once

#include "wallkick/engine/board.hpp"

#include <cstring>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#endif

// Code uses the instruction set of the function that it is inlined into. GCC's `flatten` on that function is enough,
// but clang's goes only one call deep.
#ifdef __clang__
#define WALLKICK_BEGIN_INLINE _Pragma("clang attribute push(__attribute__((always_inline)), apply_to = function)")
#define WALLKICK_END_INLINE _Pragma("clang attribute pop")
#else
#define WALLKICK_BEGIN_INLINE
#define WALLKICK_END_INLINE
#endif

namespace wallkick {

using Rows8 [[gnu::vector_size(16)]] = Row;

inline bool any_bit(const Rows8& rows) {
    using Halves [[gnu::vector_size(16)]] = std::uint64_t;
    return (Halves(rows)[0] | Halves(rows)[1]) != 0;
}

#ifdef __x86_64__
using Rows16 [[gnu::vector_size(32)]] = Row;
using Rows32 [[gnu::vector_size(64)]] = Row;

[[gnu::target("avx2")]] inline bool any_bit(const Rows16& rows) {
    return _mm256_testz_si256(__m256i(rows), __m256i(rows)) == 0;
}

[[gnu::target("avx512f")]] inline bool any_bit(const Rows32& rows) {
    return _mm512_test_epi64_mask(__m512i(rows), __m512i(rows)) != 0;
}
#endif

WALLKICK_BEGIN_INLINE

template <int Count>
using UpTo = std::make_integer_sequence<int, Count>;

template <class Body, int... Nth>
constexpr void unroll(Body body, std::integer_sequence<int, Nth...>) {
    (body(std::integral_constant<int, Nth>{}), ...);
}

// A loop whose index is a constant, as shuffles need.
template <int Count, class Body>
constexpr void unroll(Body body) {
    unroll(body, UpTo<Count>{});
}

// The bottom Height rows, in parts as wide as a register: compilers shuffle wider vectors a lane at a time.
template <class Vector, int Height, class Parts = UpTo<Height * sizeof(Row) / sizeof(Vector)>>
struct Plane;

template <class Vector, int Height, int... Part>
struct Plane<Vector, Height, std::integer_sequence<int, Part...>> {
    static constexpr int height = Height;
    static constexpr int lanes = sizeof(Vector) / sizeof(Row);

    Vector parts[sizeof...(Part)];

    static Plane every_cell() { return {{(void(Part), Vector{} + full_row)...}}; }

    static Plane load(const Row* rows) {
        Plane plane;
        (std::memcpy(&plane.parts[Part], rows + Part * lanes, sizeof(Vector)), ...);
        return plane;
    }

    // Four rows a word.
    void store(std::uint64_t* words) const {
        (std::memcpy(words + Part * lanes / 4, &parts[Part], sizeof(Vector)), ...);
    }

    bool any() const { return any_bit((parts[Part] | ...)); }

    void operator|=(const Plane& other) { ((parts[Part] |= other.parts[Part]), ...); }
    Plane operator|(const Plane& other) const { return {{parts[Part] | other.parts[Part]...}}; }
    Plane operator&(const Plane& other) const { return {{parts[Part] & other.parts[Part]...}}; }
    // The cells that are not in the other.
    Plane operator-(const Plane& other) const { return {{parts[Part] & ~other.parts[Part]...}}; }

    // Spreads cells of `room` to the right for as long as it lasts, as a carry runs through ones.
    void spread_right(const Plane& room) { *this |= room - Plane{{room.parts[Part] + parts[Part]...}}; }

    // Cells that leave are lost, and empty ones come in.
    template <int Right, int Up>
    Plane moved() const {
        constexpr int right = std::max(Right, 0);
        Plane plane;
        (read_from<Part * lanes - Up>(plane.parts[Part], UpTo<lanes>{}), ...);
        return {{plane.parts[Part] << right >> (right - Right)...}};
    }

private:
    // Two shuffles against zero, since SSE2 has none across two registers.
    template <int FirstRow, int... Lane>
    void read_from(Vector& rows, std::integer_sequence<int, Lane...>) const {
        constexpr int skipped = FirstRow & (lanes - 1);
        constexpr int lower = (FirstRow - skipped) / lanes;
        rows = Vector{};
        if constexpr (((lower == Part) || ...))
            rows = __builtin_shufflevector(parts[lower], Vector{}, (skipped + Lane)...);
        if constexpr (((lower + 1 == Part) || ...) && skipped > 0)
            rows |= __builtin_shufflevector(Vector{}, parts[lower + 1], (skipped + Lane)...);
    }
};

WALLKICK_END_INLINE

} // namespace wallkick
