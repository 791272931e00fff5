#include "engine/export/target.h"

#include "engine/kernels/elementwise_ops.h"
#include "engine/values/value_text.h"
#include "engine/workbook/code_text.h"

#include <cmath>
#include <format>
#include <ranges>

namespace tensorscope {

std::vector<Recipe> Target::recipesFor(const Op& op) const {
    std::vector<Recipe> found;
    for (const auto& [names, row] : recipes)
        if (std::format(" {} ", names).contains(" " + op.name + " "))
            found.emplace_back(row | std::views::split('$') | std::views::join_with(op.name) |
                               std::ranges::to<std::string>());
    if (op.elementwise != nullptr && !syntax.prefix.empty())
        for (const std::string& row : op.elementwise->spellings)
            if (row.starts_with(syntax.prefix))
                found.emplace_back(row + (op.parameters.size() == 2 ? "({a}, {b})" : "({a})"));
    return found;
}

std::string Target::castCode(const std::string& tensor, DType dtype) const {
    return std::format("{}.{}({})", asOperand(tensor), syntax.cast, dtypeCode(dtype));
}

std::string Target::copyCode(const std::string& tensor) const {
    return std::format("{}.{}()", asOperand(tensor), syntax.copy);
}

std::string Target::tensorCode(const std::string& data, DType dtype) const {
    return std::format("{}({}, dtype={})", syntax.fromData, asArgument(data), dtypeCode(dtype));
}

std::string Target::literalCode(const Value& value) const {
    if (const DTypeValue* dtype = value.as<DTypeValue>())
        return dtypeCode(dtype->dtype);
    if (const double* real = value.as<double>(); real != nullptr && !std::isfinite(*real))
        return std::isnan(*real) ? "math.nan" : *real < 0 ? "-math.inf" : "math.inf";
    if (value.isTensor() || (value.items() != nullptr && value.as<Sequence>()->holdsTensors))
        throw Error("tensors that are passed with * cannot be exported; pass them one by one");
    Context context;
    return value.is<Ellipsis>() ? "..." : repr(value, context);
}

Target::ReaderTable commonReadersAnd(Target::ReaderTable own) {
    using enum PythonReader::Kind;
    own.insert({{Hdf5Dataset, "_read({file}, {key})"},
                {Hdf5Sparse, "_read_sparse({file}, {key:any})"},
                {NetCdfVariable, "_read_netcdf({file}, {key})"},
                {Npy, "_native(np.load({file}))"},
                {NpzMember, "_native(np.load({file})[{key}])"},
                {SparseNpz, "scipy.sparse.load_npz({file})"},
                {MatrixMarket, "scipy.io.mmread({file})"},
                {Safetensors, "_read_safetensors({file}, {key})"},
                {Image, "_read_image({file})"},
                {TextTable, "_read_table({file})"}});
    return own;
}

} // namespace tensorscope
