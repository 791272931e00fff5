#include "engine/ops/registry.h"
#include "engine/sparse/convert.h"
#include "engine/values/conversion.h"

namespace tensorscope {
namespace {

Value construct(const Call& call, SparseFormat format) {
    Sparse sparse{format, call.integers("shape"), {}, call.view("indices"), call.view("values")};
    if (sparse.isCompressed())
        sparse.indptr = call.view("indptr");
    const bool hasCoordinates = format == SparseFormat::Coo || format == SparseFormat::AnyRank;
    if (hasCoordinates && sparse.indices.shape() == Shape{0}) // [] has no way to show its second axis
        sparse.indices.layout = Layout::rowMajor({0, std::ssize(sparse.shape)});
    validate(sparse, call.context());
    return sparse;
}

Value convert(const Call& call, SparseFormat format) {
    const Sparse* sparse = call["a"].sparse();
    if (sparse == nullptr)
        return fromDense(call.view(), format, call.context());
    const bool viaDense =
        sparse->format != format &&
        (format == SparseFormat::Rows || (format == SparseFormat::AnyRank && !sparse->isMatrix()));
    return viaDense ? fromDense(toDense(*sparse), format, call.context()) : converted(*sparse, format);
}

void addFormat(Registry& registry, SparseFormat format, const std::string& conversion,
               const std::string& help, const std::string& arguments) {
    const std::string name(className(format));
    const bool compressed = format == SparseFormat::Csr || format == SparseFormat::Csc;
    registry.add({name,
                  std::string(compressed ? "indptr: tensor, " : "") +
                      "indices: tensor, values: tensor, shape: integers",
                  help,
                  name + "(" + arguments + ")",
                  {name + "(*)"},
                  [format](const Call& call) { return construct(call, format); },
                  {Trait::FromArrays}},
                 Teaching{.axes = AxisRule::None});
    registry.add({conversion,
                  "a: tensor",
                  "Converts to a " + name + ". Of a dense tensor, it keeps what is not zero.",
                  "Tensor([[0, 5], [7, 0]])." + conversion + "()",
                  {"<dense>." + conversion + "(*)", "<sparse>." + conversion + "(*)"},
                  [format](const Call& call) { return convert(call, format); }},
                 Teaching{.onDense = [](const Call& call) { return call["a"]; }});
}

void addArray(Registry& registry, const std::string& name, View Sparse::* array) {
    registry.add({name,
                  "a: tensor",
                  "The " + name + " array of a sparse tensor.",
                  "Tensor([[0, 5], [7, 0]]).to_csr()." + name,
                  {"<sparse>." + name},
                  [name, array](const Call& call) {
                      const Sparse& sparse = call.sparse();
                      if (!(sparse.*array).node)
                          throw Error("a {} has no {}; convert it with to_csr()", className(sparse.format),
                                      name);
                      return call.made(sparse.*array).readOnly();
                  },
                  {Trait::ReadsEntries}},
                 Teaching{.picksOperand = true});
}

} // namespace

void addSparseOps(Registry& registry) {
    registry.beginGroup("Sparse", {Trait::OnSparse});
    addFormat(registry, SparseFormat::Csr, "to_csr",
              "Compressed rows: row r holds the entries from indptr[r] up to indptr[r + 1], and indices "
              "gives their columns.",
              "Tensor([0, 1, 2]), Tensor([1, 0]), Tensor([5.0, 7.0]), (2, 3)");
    addFormat(registry, SparseFormat::Coo, "to_coo",
              "Each row of indices is the (row, column) of one value. Repeats add up.",
              "Tensor([[0, 1], [1, 0]]), Tensor([5.0, 7.0]), (2, 3)");
    addFormat(registry, SparseFormat::Csc, "to_csc",
              "Compressed columns: column c holds the entries from indptr[c] up to indptr[c + 1], and "
              "indices gives their rows.",
              "Tensor([0, 1, 2, 2]), Tensor([1, 0]), Tensor([7.0, 5.0]), (2, 3)");
    addFormat(registry, SparseFormat::Rows, "to_row_tensor",
              "Whole rows: values[i] is row indices[i], and all other rows are zero.",
              "Tensor([0]), Tensor([[1.0, 2.0]]), (3, 2)");
    addFormat(registry, SparseFormat::AnyRank, "to_sparse_tensor",
              "Coordinates in any rank: each row of indices is the position of one value.",
              "Tensor([[0, 1, 1]]), Tensor([5.0]), (2, 2, 2)");
    registry.add({"to_dense",
                  "a: tensor",
                  "The dense tensor, with zeros wherever no entry is stored.",
                  "Tensor([[0, 5], [7, 0]]).to_csr().to_dense()",
                  {"<sparse>.to_dense(*)"},
                  [](const Call& call) { return call.made(toDense(call.sparse())); }},
                 Teaching{.onDense = [](const Call& call) { return call["a"]; }});
    addArray(registry, "indptr", &Sparse::indptr);
    addArray(registry, "indices", &Sparse::indices);
    addArray(registry, "values", &Sparse::values);
}

} // namespace tensorscope
