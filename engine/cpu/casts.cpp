#include "engine/cpu/casts.h"

#include "engine/cpu/loops.h"

namespace tensorscope {

Loop castLoop(DType from, DType to) {
    return visitDType(from, [&]<class From>(From) {
        return visitDType(to, []<class To>(To) -> Loop {
            constexpr auto conversion = [](From value) { return convert<To>(value); };
            return unaryLoop<decltype(conversion), From>;
        });
    });
}

} // namespace tensorscope
