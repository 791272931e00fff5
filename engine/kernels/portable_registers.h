#pragma once

// For any other processor that SLEEF has registers of 128 bits for. See registers.h.

#include <sleef.h>

#include <cmath>
#include <cstdint>

#define SLEEF_ON_FLOATS(name, error) Sleef_##name##f4_##error
#define SLEEF_ON_DOUBLES(name, error) Sleef_##name##d2_##error

namespace tensorscope {

using Floats [[gnu::vector_size(16)]] = float;
using Doubles [[gnu::vector_size(16)]] = double;
using Lanes [[gnu::vector_size(16)]] = std::uint64_t;

#define LANE_BY_LANE(name, function)                                                                         \
    inline Floats name(Floats x) {                                                                           \
        return Floats{function(x[0]), function(x[1]), function(x[2]), function(x[3])};                       \
    }                                                                                                        \
    inline Doubles name(Doubles x) {                                                                         \
        return Doubles{function(x[0]), function(x[1])};                                                      \
    }
LANE_BY_LANE(quickAcosh, std::acosh)
LANE_BY_LANE(quickAsinh, std::asinh)
LANE_BY_LANE(quickAtanh, std::atanh)
LANE_BY_LANE(quickCos, std::cos)
LANE_BY_LANE(quickCosh, std::cosh)
LANE_BY_LANE(quickErf, std::erf)
LANE_BY_LANE(quickErfc, std::erfc)
LANE_BY_LANE(quickLog, std::log)
LANE_BY_LANE(quickLog1p, std::log1p)
LANE_BY_LANE(quickSin, std::sin)
LANE_BY_LANE(quickSinh, std::sinh)

inline Floats quickAtan2(Floats y, Floats x) {
    return SLEEF_ON_FLOATS(atan2, u10)(y, x);
}

inline Doubles quickAtan2(Doubles y, Doubles x) {
    return SLEEF_ON_DOUBLES(atan2, u10)(y, x);
}

inline Lanes productOfLowHalves(Lanes a, Lanes b) {
    return (a & 0xFFFF'FFFFU) * (b & 0xFFFF'FFFFU);
}

} // namespace tensorscope
