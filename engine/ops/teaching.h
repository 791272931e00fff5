#pragma once

#include "engine/values/value.h"

#include <functional>

namespace tensorscope {

class Call;

/// Which axes of its operands an op's result carries on, and so which shapes must agree.
enum class AxisRule : std::uint8_t {
    /// A view's axes are found by their strides. Other results keep their places if the rank stays,
    /// and else go by their lengths.
    Inferred,
    /// As Inferred, but never by place.
    Reordered,
    /// All are new.
    None,
    Broadcast,
    Reshaped,
    /// Those in `axis` go.
    Reduced,
    /// The one in `axis` grows.
    Joined,
    /// A new one stands at `axis`.
    Stacked,
    MatrixProduct,
    /// By the letters in `subscripts`.
    Lettered,
};

/// What the pictures need to know of an op, beyond the nodes that it builds. Those already say which
/// elements make each element of the result.
struct Teaching {
    AxisRule axes = AxisRule::Inferred;
    /// For a join that has no `axis` parameter.
    Index joinedAxis = 0;
    /// For a decomposition: the equation that defines it, and the names of its results in that.
    std::string identity = {};
    std::vector<std::string> factors = {};
    /// For an op on sparse tensors: the same op on their dense forms.
    std::function<Value(const Call&)> onDense = {};
    /// False where the arithmetic that it is built from would say less than its help.
    bool hasFormula = true;
    /// Of the operand `a`, only the shape and dtype matter.
    bool ignoresValues = false;
    /// Its result is one of its operands, and the others have no say.
    bool picksOperand = false;
    /// It may reach any element of the storage of `a`.
    bool readsStorage = false;
};

} // namespace tensorscope
