#include "engine/eval/key.h"

#include <xxhash.h>

namespace tensorscope {

Key Key::ofBytes(const void* data, std::size_t size) {
    const XXH128_hash_t digest = XXH3_128bits(data, size);
    return {digest.low64, digest.high64};
}

} // namespace tensorscope
