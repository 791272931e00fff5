#pragma once

#include "engine/kernels/entry_point.h"
#include "engine/kernels/kernel.h"
#include "engine/tensor/op_traits.h"

#include <utility>
#include <vector>

namespace tensorscope {

/// How the dtype to compute in follows from the operands' common dtype.
enum class TypeRule : std::uint8_t {
    Common,
    /// Booleans compute as int8.
    Numeric,
    /// Integers compute as the family's float for them.
    Floating,
    /// Integers compute as the family's default float.
    Quotient,
    /// Integers of any size and sign are compared exactly.
    Comparison,
    /// As Common, but in some families the result of a complex number stays complex.
    Magnitude,
    /// Operands count as true or false.
    Logical,
};

/// A loop for each dtype that an op accepts.
struct KernelTable {
    std::size_t arity = 0;
    std::array<Kernel, dtypeCount> byOperandType{};

    /// With faster loops for float32 and float64.
    KernelTable vectorized(Loop onFloats, Loop onDoubles) const {
        KernelTable table = *this;
        table.byOperandType[std::to_underlying(DType::Float32)].loop = onFloats;
        table.byOperandType[std::to_underlying(DType::Float64)].loop = onDoubles;
        return table;
    }

    /// With the OpenCL forms for real floats and for integers; see Kernel::openCl.
    KernelTable openCl(std::string_view onFloats, std::string_view onIntegers) const {
        KernelTable table = *this;
        for (const DType dtype : allDTypes())
            table.byOperandType[std::to_underlying(dtype)].openCl = isInexact(dtype) ? onFloats : onIntegers;
        return table;
    }
    KernelTable openCl(std::string_view form) const { return openCl(form, form); }

    KernelTable meaning(Meaning meant) const {
        KernelTable table = *this;
        for (Kernel& kernel : table.byOperandType)
            kernel.meaning = meant;
        return table;
    }
};

struct ElementwiseOp {
    std::string name;
    std::string help;
    TypeRule rule;
    /// A bare name such as "np.add" takes the operands. A bare "torch.add" serves only for export.
    std::vector<std::string> spellings;
    KernelTable kernels;
    Traits traits = {};
};

/// Every elementwise op; the table is in elementwise_ops.cpp.
KERNEL_ENTRY const std::vector<ElementwiseOp>& elementwiseOps();

} // namespace tensorscope
