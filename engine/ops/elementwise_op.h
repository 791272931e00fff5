#pragma once

#include "engine/eval/elementwise.h"
#include "engine/kernels/entry_point.h"
#include "engine/ops/registry.h"

namespace tensorscope {

/// How the dtype to compute in follows from the operands' common dtype.
enum class TypeRule : std::uint8_t {
    Common,
    /// Booleans compute as int8.
    Numeric,
    /// Integers compute as the smallest float that holds them (NumPy) or as float32 (MindSpore).
    Floating,
    /// Integers compute as the family's default float.
    Quotient,
    /// Integers of any size and sign are compared exactly.
    Comparison,
    /// As Common, but in MindSpore the result of a complex number stays complex.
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
        table.byOperandType[static_cast<std::size_t>(DType::Float32)].loop = onFloats;
        table.byOperandType[static_cast<std::size_t>(DType::Float64)].loop = onDoubles;
        return table;
    }

    /// With the OpenCL forms for real floats and for integers; see Kernel::openCl.
    KernelTable openCl(std::string_view onFloats, std::string_view onIntegers) const {
        KernelTable table = *this;
        for (const DType dtype : allDTypes())
            table.byOperandType[static_cast<std::size_t>(dtype)].openCl =
                isInexact(dtype) ? onFloats : onIntegers;
        return table;
    }
    KernelTable openCl(std::string_view form) const { return openCl(form, form); }
};

struct ElementwiseOp {
    std::string name;
    std::string help;
    TypeRule rule;
    /// A bare name such as "np.add" takes the operands. Rows for export may be among them: a bare
    /// "torch.add", or a template as described in export/recipe.h.
    std::vector<std::string> spellings;
    KernelTable kernels;
    /// In MindSpore, an operand of rank 0 then yields to the dtype of a larger one of its own kind.
    bool scalarsYield = false;
};

inline bool isExportRow(std::string_view row) {
    return row.starts_with("torch") || row.find(": ") != std::string_view::npos;
}

/// Every elementwise op; the table is in elementwise_ops.cpp.
KERNEL_ENTRY const std::vector<ElementwiseOp>& elementwiseOps();

/// Applies the op of that name to tensors, lists or Python numbers, by the family's promotion rules.
View elementwise(std::string_view name, const std::vector<Value>& operands, Family family = Family::NumPy);

DType computingType(const ElementwiseOp& op, const std::vector<Value>& operands, Family family);

/// The dtype in which tensors, lists and Python numbers combine.
DType commonDType(const std::vector<Value>& operands, Family family);

/// For composing ops out of others.
inline Value operand(const View& view) {
    return Tensor(view, Family::NumPy);
}

} // namespace tensorscope
