#include "engine/cpu/vector_math.h"

#include <Eigen/Core>

#include <cstring>

namespace tensorscope {
namespace {

constexpr Index width = 32;
using Floats = Eigen::Array<float, width, 1>;
using Doubles = Eigen::Array<double, width, 1>;

/// The tail is padded, because Eigen's scalar code gives other digits than its vector code.
template <class Function>
void inGroups(const std::byte* in, std::byte* out, Index count, const Function& function) {
    Floats group = Floats::Zero();
    for (Index first = 0; first < count; first += width) {
        const std::size_t bytes = std::min(width, count - first) * sizeof(float);
        std::memcpy(group.data(), in + first * sizeof(float), bytes);
        const Floats result = function(group);
        std::memcpy(out + first * sizeof(float), result.data(), bytes);
    }
}

} // namespace

// Through doubles, since Eigen's own float tanh is 5 ulp off.
void tanhFloat32(const std::byte* const* operands, std::byte* out, Index count) {
    inGroups(operands[0], out, count, [](const Floats& x) {
        constexpr float saturated = 10;
        constexpr float linear = 1e-4F;
        const Doubles power = (x.max(-saturated).min(saturated).cast<double>() * 2).exp();
        Floats result = ((power - 1) / (power + 1)).cast<float>();
        for (Index i = 0; i < width; ++i)
            result[i] = std::abs(x[i]) >= linear ? result[i] : x[i]; // also passes NaN and -0 through
        return result;
    });
}

} // namespace tensorscope
