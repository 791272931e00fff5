#include "engine/values/promotion.h"

#include "engine/support/error.h"

#include <algorithm>

namespace tensorscope {
namespace {

bool isWideUnsigned(DType dtype) {
    return kindOf(dtype) == Kind::Unsigned && itemSize(dtype) > 1;
}

DType promoteInexact(DType a, DType b) {
    if (a == b)
        return a;
    const bool wide = realType(a) == DType::Float64 || realType(b) == DType::Float64;
    if (kindOf(a) == Kind::Complex || kindOf(b) == Kind::Complex)
        return wide ? DType::Complex128 : DType::Complex64;
    return wide ? DType::Float64 : DType::Float32;
}

} // namespace

DType promote(DType a, DType b, Family family) {
    if (kindOf(a) > kindOf(b))
        std::swap(a, b);
    if (a == b || a == DType::Bool)
        return b;
    const FamilyRules::Promotion& rules = rulesOf(family).promotion;
    if (!rules.mixesWideUnsigned && (isWideUnsigned(a) || isWideUnsigned(b)))
        throw Error("{} does not combine {} with {}; convert one of them with astype", family, a, b);
    if (isInexact(a))
        return promoteInexact(a, b);
    if (isInexact(b)) {
        const bool holdsIntegers = rules.floatsAbsorbIntegers || itemSize(a) == 1;
        return holdsIntegers ? b : promoteInexact(inexactType(a, family), b);
    }
    if (kindOf(a) == kindOf(b))
        return itemSize(a) > itemSize(b) ? a : b;
    return dtypeOf(Kind::Signed, std::max(2 * itemSize(a), itemSize(b))).value_or(DType::Float64);
}

DType promoteWithPython(DType tensor, Kind number, Family family) {
    if (number <= kindOf(tensor) || (number == Kind::Signed && isInteger(tensor)))
        return tensor;
    if (number == Kind::Complex && isInexact(tensor))
        return promoteInexact(tensor, DType::Complex64);
    return defaultDType(number, family);
}

DType defaultDType(Kind number, Family family) {
    switch (number) {
    case Kind::Bool: return DType::Bool;
    case Kind::Unsigned: return DType::UInt64;
    case Kind::Signed: return DType::Int64;
    case Kind::Float: return rulesOf(family).promotion.defaultFloat;
    case Kind::Complex: break;
    }
    return DType::Complex128;
}

DType inexactType(DType dtype, Family family) {
    return isInexact(dtype) ? dtype : rulesOf(family).promotion.floatFor(dtype);
}

} // namespace tensorscope
