#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace lockstep::search {

static_assert(std::endian::native == std::endian::little, "States are packed with their first piece lowest");

// The compiler's portable vectors: SSE2 on x86-64, NEON on Arm, SIMD128 in WebAssembly.
using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Shorts = std::int16_t __attribute__((vector_size(16)));
using Words = std::uint32_t __attribute__((vector_size(16)));
using Longs = std::uint64_t __attribute__((vector_size(16)));

/// Picks lanes of `first` and then `second` by number.
template <int... kLanes, class Vector>
[[gnu::always_inline]] inline Vector shuffle(Vector first, Vector second) {
#if defined(__clang__)
    return __builtin_shufflevector(first, second, kLanes...);
#else
    return __builtin_shuffle(first, second, Vector{kLanes...});
#endif
}

/// All ones in the lanes where the two are equal.
template <class Vector>
[[gnu::always_inline]] inline Vector equal(Vector first, Vector second) {
    return (Vector)(first == second);
}

template <class Vector>
[[gnu::always_inline]] inline Vector lower(Vector first, Vector second) {
    return first < second ? first : second;
}

template <class Vector>
[[gnu::always_inline]] inline Vector higher(Vector first, Vector second) {
    return first > second ? first : second;
}

/// A bit for each lane of a comparison, the first lowest.
[[gnu::always_inline]] inline unsigned bitsOf(Words mask) {
#if defined(__wasm_simd128__)
    return wasm_i32x4_bitmask((v128_t)mask);
#elif defined(__SSE2__)
    return _mm_movemask_ps((__m128)mask);
#else
    return (mask[0] & 1U) | (mask[1] & 2U) | (mask[2] & 4U) | (mask[3] & 8U);
#endif
}

/// Picks bytes of `table` by number, and 0 for a number past its end. Only WebAssembly is sure to have an
/// instruction for it.
[[gnu::always_inline]] inline Bytes lookUp(Bytes table, Bytes numbers) {
#if defined(__wasm_simd128__)
    return (Bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)numbers);
#else
    Bytes picked{};
    for (int lane = 0; lane < 16; ++lane) picked[lane] = numbers[lane] < 16 ? table[numbers[lane]] : 0;
    return picked;
#endif
}

template <class Value>
[[gnu::always_inline]] inline Value load(const void* source) {
    Value value;
    std::memcpy(&value, source, sizeof value);
    return value;
}

template <class Value>
[[gnu::always_inline]] inline void store(void* target, Value value) {
    std::memcpy(target, &value, sizeof value);
}

}  // namespace lockstep::search
