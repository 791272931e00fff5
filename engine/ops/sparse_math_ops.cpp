#include "engine/algorithms/random.h"
#include "engine/eval/index_math.h"
#include "engine/eval/rearrange.h"
#include "engine/eval/sources.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/indexing.h"
#include "engine/ops/products.h"
#include "engine/ops/reductions.h"
#include "engine/sparse/algebra.h"
#include "engine/sparse/convert.h"
#include "engine/values/conversion.h"
#include "engine/values/promotion.h"

#include <cmath>

namespace tensorscope {
namespace {

Sparse withValues(Sparse sparse, const View& values) {
    sparse.values = values;
    return sparse;
}

Sparse inDType(const Sparse& sparse, DType dtype) {
    return withValues(sparse, castTo(sparse.values, dtype));
}

Sparse scaled(const Sparse& sparse, std::string_view op, const Value& factor) {
    return withValues(sparse, elementwise(op, {operand(sparse.values), factor}, homeFamily));
}

void requireMatrix(const Shape& shape) {
    if (shape.size() != 2)
        throw Error("it needs a matrix, not shape {}", shape);
}

View flipped(const View& matrix) {
    return matrix.with(matrix.layout.transposed());
}

bool isOne(const Value& factor) {
    return factor.integer() == 1;
}

Value weightedSum(const Call& call, const Value& alpha, const Value& beta) {
    const auto dense = [&](const Value& value, const Value& factor) -> Value {
        const Value term = value.sparse() != nullptr ? call.made(toDense(*value.sparse())) : value;
        return isOne(factor) ? term : call.made(elementwise("multiply", {term, factor}, call.family()));
    };
    return call.made(elementwise("add", {dense(call["a"], alpha), dense(call["b"], beta)}, call.family()));
}

Value add(const Call& call, const Value& alpha, const Value& beta) {
    const Sparse* left = call["a"].sparse();
    const Sparse* right = call["b"].sparse();
    if (left == nullptr || right == nullptr)
        return weightedSum(call, alpha, beta);
    if (left->shape != right->shape)
        throw Error("cannot add sparse {} and {}: their shapes must be equal", left->shape, right->shape);
    const Sparse a = isOne(alpha) ? *left : scaled(*left, "multiply", alpha);
    const Sparse b = isOne(beta) ? *right : scaled(*right, "multiply", beta);
    const DType dtype = promote(a.dtype(), b.dtype(), call.family());
    return added(inDType(a, dtype), inDType(b, dtype), call.context());
}

/// Only stored entries are scaled, so the pattern stays.
Value scale(const Call& call, std::string_view op) {
    const bool sparseFirst = call["a"].sparse() != nullptr;
    const Value& factor = call[sparseFirst ? "b" : "a"];
    if (!sparseFirst && op == "divide")
        throw Error("dividing by a sparse tensor would divide by its zeros; call to_dense() on it");
    const Sparse& sparse = call.sparse(sparseFirst ? "a" : "b");
    if (factor.numberKind() || (factor.is<Tensor>() && factor.shape().empty()))
        return scaled(sparse, op, factor);
    const View dense = factor.sparse() != nullptr ? toDense(*factor.sparse()) : toView(factor, call.family());
    const Layout spread = dense.layout.broadcastTo(sparse.shape);
    const Sparse matrix = sparse.isMatrix() ? sparse : converted(sparse, SparseFormat::Coo);
    const auto [rows, columns] = coordinatesOf(matrix);
    const View offsets = plusScaled(plusScaled(toView(spread.offset, Family::NumPy), rows, spread.strides[0]),
                                    columns, spread.strides[1]);
    return scaled(matrix, op, operand(gathered(dense.node, offsets)));
}

Value product(const Call& call) {
    const Value left = call["a"].sparse() != nullptr ? call["a"] : call.tensor("a");
    const Value right = call["b"].sparse() != nullptr ? call["b"] : call.tensor("b");
    for (const Value* side : {&left, &right})
        if (side->sparse() != nullptr || side->shape().size() != 1)
            requireMatrix(side->shape());
    if (left.shape().back() != right.shape().front())
        throw Error(
            "cannot multiply {} by {}: axis {} of the first has length {}, but axis 0 of the second has {}",
            left.shape(), right.shape(), left.shape().size() - 1, left.shape().back(), right.shape().front());
    const DType dtype = promote(left.dtype(), right.dtype(), call.family());
    if (left.sparse() != nullptr && right.sparse() != nullptr)
        return timesSparse(inDType(*left.sparse(), dtype), inDType(*right.sparse(), dtype), call.context());
    const bool sparseFirst = left.sparse() != nullptr;
    const View dense = toView(sparseFirst ? right : left, call.family(), dtype);
    const Sparse matrix = inDType(sparseFirst ? *left.sparse() : transposed(*right.sparse()), dtype);
    const View result = timesDense(matrix, dense.rank() == 1 ? dense.with(dense.layout.withNewAxis(1))
                                           : sparseFirst     ? dense
                                                             : flipped(dense));
    return call.made(dense.rank() == 1 ? flattened(result)
                     : sparseFirst     ? result
                                       : rowMajorCopy(flipped(result)));
}

Value sum(const Call& call) {
    const Sparse& sparse = call.sparse();
    const DType dtype =
        isInexact(sparse.dtype()) || sparse.dtype() == DType::UInt64 ? sparse.dtype() : DType::Int64;
    if (!call.has("axis"))
        return call.made(
            castTo(reshaped(sumOver(sparse.values, identityAxes(sparse.values.rank())), {}), dtype));
    requireMatrix(sparse.shape);
    const bool ofRows = call.axis(2) == 1;
    const DType wide = isInexact(dtype) ? promote(dtype, DType::Float64, Family::NumPy) : dtype;
    const Sparse matrix = inDType(ofRows ? sparse : transposed(sparse), wide);
    const View sums = castTo(sumsOfRows(matrix), dtype);
    return call.made(ofRows ? sums : reshaped(sums, {1, sums.size()}));
}

Value rows(const Call& call) {
    const Sparse& sparse = call.sparse();
    requireMatrix(sparse.shape);
    const std::vector<Value>* parts = call["key"].items();
    const Slice* columns = parts != nullptr && parts->size() == 2 ? parts->back().as<Slice>() : nullptr;
    const Value& key = columns != nullptr && !columns->start && !columns->stop && !columns->step
                           ? parts->front()
                           : call["key"];
    if (!key.is<Slice>())
        throw Error("a sparse matrix takes a slice of rows, as in s[2:5]; for more, call to_dense() on it, "
                    "which is lazy");
    const auto [start, count, step] = resolve(*key.as<Slice>(), sparse.shape[0]);
    return rowsOf(sparse, start, count, step, call.context());
}

Value randomMatrix(const Call& call) {
    const Shape shape = call.integers("shape");
    const double density = call.real("density");
    requireMatrix(shape);
    if (!(density >= 0 && density <= 1))
        throw Error("density must be from 0 to 1");
    const Index cells = elementCount(shape);
    const Index count = std::min<Index>(std::llround(density * static_cast<double>(cells)), cells);
    const View positions = drawSortedSubset(cells, count, call.environment().random);
    const View values =
        castTo(drawUniform({count}, call.environment().random), call.dtype().value_or(DType::Float32));
    const auto format = static_cast<SparseFormat>(call.choice("format", {"csr", "csc", "coo"}));
    return assemble(format, shape,
                    {coordinateAlong(positions, shape, 0), coordinateAlong(positions, shape, 1)}, values,
                    indexTypeFor(shape, count));
}

// The same ops on dense operands, for explaining them.

Teaching taughtAs(const char* denseOp, AxisRule axes = AxisRule::Inferred) {
    return {.axes = axes, .onDense = [denseOp](const Call& call) {
                return call.redirected(Registry::instance().op(denseOp), call["a"]);
            }};
}

Value addDense(const Call& call) {
    return weightedSum(call, call["alpha"], call["beta"]);
}

Value divideDense(const Call& call) {
    const View quotients = elementwise("divide", call.values(), call.family());
    return call.made(selected(applyOp("not_equal", call.view(), 0), quotients,
                              toView(0, call.family(), quotients.dtype())));
}

Value sumDense(const Call& call) {
    const View sums = sumOver(call.view(), call.axes(call.tensor().rank()));
    return call.made(call.has("axis") ? sums : reshaped(sums, {}));
}

Value multiplyDense(const Call& call) {
    const DType dtype = commonDType(call.values(), call.family());
    return call.made(matmul(castTo(call.view("a"), dtype), castTo(call.view("b"), dtype)));
}

} // namespace

void addSparseMathOps(Registry& registry) {
    const std::string s = "Tensor([[0.0, 5.0], [7.0, 0.0]]).to_csr()";
    const std::string pair = "a: tensor, b: tensor";
    registry.beginGroup("Sparse", {Trait::OnSparse});
    registry.add({"sparse_random",
                  "shape: integers, density: number = 0.01, format: text = 'csr', dtype: dtype = None",
                  "A matrix with that fraction of its cells chosen at random, and values from 0 to 1. "
                  "Formats: csr, csc, coo.",
                  "sparse_random((8, 8), 0.25)",
                  {"sparse_random(*)"},
                  randomMatrix,
                  {Trait::Random}});
    registry.add({"coalesce",
                  "a: tensor",
                  "Sorts the entries, and adds those of one cell together.",
                  "COOTensor([[0, 1], [0, 1]], [1.0, 2.0], (2, 2)).coalesce()",
                  {"<sparse>.coalesce(*)"},
                  [](const Call& call) { return coalesced(call.sparse(), call.context()); }},
                 Teaching{.onDense = [](const Call& call) { return call["a"]; }});
    registry.add({"sparse_rows",
                  "a: tensor, key: index",
                  "A slice of a matrix's rows, as CSR.",
                  s + "[1:]",
                  {"operator sparse[](*)"},
                  rows},
                 taughtAs("index"));
    registry.add({"sparse_add",
                  pair + ", alpha: number = 1, beta: number = 1",
                  "alpha × a + beta × b. It is sparse if both are.",
                  s + " + " + s,
                  {"operator sparse+(a, b)", "<sparse>.add(a, b, alpha!, beta!)"},
                  [](const Call& call) { return add(call, call["alpha"], call["beta"]); }},
                 Teaching{.axes = AxisRule::Broadcast, .onDense = addDense});
    registry.add({"sparse_subtract",
                  pair,
                  "a - b. It is sparse if both are.",
                  s + " - " + s,
                  {"operator sparse-(*)"},
                  [](const Call& call) { return add(call, 1, -1); }},
                 taughtAs("subtract", AxisRule::Broadcast));
    registry.add({"sparse_multiply",
                  pair,
                  "Multiplies the stored entries by a number, or by the elements of another tensor.",
                  s + " * 2",
                  {"operator sparse*(*)"},
                  [](const Call& call) { return scale(call, "multiply"); }},
                 taughtAs("multiply", AxisRule::Broadcast));
    registry.add({"sparse_divide",
                  pair,
                  "Divides the stored entries by a number, or by the elements of another tensor.",
                  s + " / 2",
                  {"operator sparse/(*)"},
                  [](const Call& call) { return scale(call, "divide"); }},
                 Teaching{.axes = AxisRule::Broadcast, .onDense = divideDense});
    registry.add({"sparse_negative",
                  "a: tensor",
                  "Changes the sign of each entry.",
                  "-" + s,
                  {"operator sparse unary-(*)"},
                  [](const Call& call) {
                      return withValues(call.sparse(), applyOp("negative", call.sparse().values));
                  }},
                 taughtAs("negative"));
    registry.add({"sparse_abs",
                  "a: tensor",
                  "The distance of each cell from zero.",
                  s + ".abs()",
                  {"<sparse>.abs(*)"},
                  [](const Call& call) {
                      const Sparse merged = coalesced(call.sparse(), call.context());
                      return withValues(merged, applyOp("abs", merged.values));
                  }},
                 taughtAs("abs"));
    registry.add({"sparse_sum",
                  "a: tensor, axis: integer = None",
                  "The sum of all entries, or of each row or column; the axis stays, with length 1.",
                  s + ".sum(1)",
                  {"<sparse>.sum(*)"},
                  sum},
                 Teaching{.axes = AxisRule::Reduced, .onDense = sumDense});
    registry.add({"sparse_matmul",
                  pair,
                  "The matrix product. It is CSR if both are sparse, and else dense.",
                  s + " @ ops.ones((2, 3))",
                  {"operator sparse@(*)", "<sparse>.mm(a, matrix>b)", "<sparse>.mv(a, dense_vector>b)"},
                  product},
                 Teaching{.axes = AxisRule::MatrixProduct, .onDense = multiplyDense});
}

} // namespace tensorscope
