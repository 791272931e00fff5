#include "engine/values/family.h"

#include <utility>

namespace tensorscope {

const FamilyRules& rulesOf(Family family) {
    switch (family) {
    case Family::MindSpore: return mindSporeRules();
    case Family::NumPy: return numPyRules();
    }
    std::unreachable();
}

} // namespace tensorscope
