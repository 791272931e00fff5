#include "engine/algorithms/decompositions.h"
#include "engine/ops/axis_order.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/reductions.h"
#include "engine/values/conversion.h"
#include "engine/values/promotion.h"

#include <cmath>

namespace tensorscope {
namespace {

/// The operand in double precision, in which NumPy too decomposes whatever it is given.
View matricesOf(const Call& call, bool square) {
    const View view = call.view();
    if (view.rank() < 2 || (square && view.shape().back() != view.shape().end()[-2])) {
        if (square)
            throw Error("it needs square matrices in the last two axes, not shape {}", view.shape());
        throw Error("it needs at least two axes, not shape {}", view.shape());
    }
    return castTo(view, doubleType(view.dtype()));
}

Tensor resultOf(const Call& call, const View& view, bool isReal = false) {
    const DType dtype = floatResultType(call.tensor().dtype(), call.family());
    const Layout batch = batchOf(call.tensor().layout());
    return call.result(
        inAxisOrder(call, castTo(view, isReal ? realType(dtype) : dtype), batchOrder({batch}, view.rank())));
}

View adjoint(const View& matrices) {
    Axes axes = identityAxes(matrices.rank());
    std::swap(axes.back(), axes.end()[-2]);
    return rowMajorCopy(applyOp("conj", matrices.with(matrices.layout.permuted(axes))));
}

Value matrixInverse(const Call& call) {
    const View matrices = matricesOf(call, true);
    const Shape& shape = matrices.shape();
    const View identity = applyOp("equal", positionsAlong(shape, matrices.rank() - 1),
                                  positionsAlong(shape, matrices.rank() - 2));
    return resultOf(call, solutions(matrices, castTo(identity, matrices.dtype())));
}

Value solve(const Call& call) {
    const View matrices = matricesOf(call, true);
    View sides = call.view("b");
    const bool isVector = sides.rank() == 1;
    if (sides.rank() == 0 || sides.shape().end()[isVector ? -1 : -2] != matrices.shape().back())
        throw Error("cannot solve {} for {}: b needs {} rows", matrices.shape(), sides.shape(),
                    matrices.shape().back());
    if (isVector)
        sides.layout = sides.layout.withNewAxis(1);
    const DType dtype = promote(floatResultType(call.tensor().dtype(), call.family()),
                                floatResultType(sides.dtype(), call.family()), call.family());
    Shape shape = broadcastShapes({matrices.shape().begin(), matrices.shape().end() - 1},
                                  {sides.shape().begin(), sides.shape().end() - 1});
    const auto inBatch = [&](const View& view) {
        Shape full = shape;
        full.push_back(view.shape().back());
        return castTo(view.with(view.layout.broadcastTo(full)), doubleType(dtype));
    };
    const View solved = solutions(inBatch(matrices), inBatch(sides));
    const View result = castTo(isVector ? reshaped(solved, shape) : solved, dtype);
    return call.result(inAxisOrder(
        call, result,
        batchOrder({batchOf(inBatch(matrices).layout), batchOf(inBatch(sides).layout)}, result.rank())));
}

Value cholesky(const Call& call) {
    const View matrices = matricesOf(call, true);
    return resultOf(call, call.flag("upper") ? adjoint(choleskyFactors(adjoint(matrices)))
                                             : choleskyFactors(matrices));
}

Value qr(const Call& call) {
    const Index mode = call.choice("mode", {"reduced", "complete", "r"});
    const std::vector<View> factors = qrFactors(matricesOf(call, false), mode == 1);
    // NumPy factors a copy, and takes R from that with triu.
    const Layout copy = Layout::ordered(call.tensor().shape(), call.tensor().layout().memoryOrder());
    const auto laidOut = [&](const View& factor, const Axes& order) {
        return call.made(
            inAxisOrder(call, castTo(factor, floatResultType(call.tensor().dtype(), call.family())), order));
    };
    const Tensor r = laidOut(factors[1], triangleOrder(copy));
    return mode == 2 ? r : Value::tuple({laidOut(factors[0], batchOrder({batchOf(copy)}, copy.rank())), r});
}

Value eigh(const Call& call, bool withVectors) {
    const View matrices = matricesOf(call, true);
    const std::vector<View> pairs =
        eigenPairs(call.choice("UPLO", {"L", "U"}) == 0 ? matrices : adjoint(matrices));
    const Tensor values = resultOf(call, pairs[0], true);
    return withVectors ? Value::tuple({values, resultOf(call, pairs[1])}) : values;
}

Value svd(const Call& call) {
    const SingularVectors wanted = !call.flag("compute_uv")     ? SingularVectors::None
                                   : call.flag("full_matrices") ? SingularVectors::Full
                                                                : SingularVectors::Thin;
    const std::vector<View> factors = singularFactors(matricesOf(call, false), wanted);
    const Tensor values = resultOf(call, factors[0], true);
    if (wanted == SingularVectors::None)
        return values;
    if (call.rules().shapes.singularValuesFirst)
        return Value::tuple({values, resultOf(call, factors[1]), resultOf(call, adjoint(factors[2]))});
    return Value::tuple({resultOf(call, factors[1]), values, resultOf(call, factors[2])});
}

View vectorNorm(const View& magnitudes, const Axes& axes, double order) {
    const Value each = operand(magnitudes);
    if (std::isinf(order))
        return order > 0 ? applyOp("maximum", maxOver(magnitudes, axes), 0) : minOver(magnitudes, axes);
    if (order == 0 || order == 1)
        return sumOver(order == 0 ? castTo(magnitudes, DType::Bool) : magnitudes, axes);
    if (order == 2)
        return applyOp("sqrt", sumOfSquaresOver(magnitudes, axes));
    return applyOp("power", sumOver(elementwise("power", {each, order}), axes), 1 / order);
}

View matrixNorm(const Call& call, const View& input, const View& magnitudes, const Axes& axes) {
    const bool isNuclear = call["ord"].is<std::string>() && call.choice("ord", {"fro", "nuc"}) == 1;
    if (call["ord"].is<std::string>() && !isNuclear)
        return vectorNorm(magnitudes, axes, 2);
    const double order = isNuclear ? 2 : call.real("ord");
    const auto extreme = order > 0 ? maxOver : minOver;
    if (std::abs(order) == 1 || std::isinf(order))
        return extreme(sumOver(magnitudes, {axes[std::isinf(order) ? 1 : 0]}), axes);
    if (std::abs(order) != 2)
        throw Error("ord: a matrix norm is 'fro', 'nuc', ±1, ±2 or ±inf");
    Axes batchFirst = identityAxes(input.rank());
    Shape kept = input.shape();
    for (const Index axis : axes) {
        std::erase(batchFirst, axis);
        batchFirst.push_back(axis);
        kept[axis] = 1;
    }
    const View values =
        castTo(singularFactors(input.with(input.layout.permuted(batchFirst)), SingularVectors::None).front(),
               DType::Float64);
    return reshaped((isNuclear ? sumOver : extreme)(values, {values.rank() - 1}), kept);
}

Value norm(const Call& call) {
    const View input = castTo(call.view(), doubleType(call.tensor().dtype()));
    const View magnitudes = applyOp("abs", input);
    const Axes axes = call.axes(input.rank());
    if ((call.has("ord") || call.has("axis")) && axes.size() != 1 && axes.size() != 2)
        throw Error("a norm is over one axis or two, not over {} of shape {}", axes, input.shape());
    const View result = call.has("ord") && axes.size() == 2 ? matrixNorm(call, input, magnitudes, axes)
                        : call.has("ord") ? vectorNorm(magnitudes, axes, call.real("ord"))
                                          : applyOp("sqrt", sumOfSquaresOver(call.view(), axes));
    return reductionResult(call, result, axes,
                           realType(floatResultType(call.tensor().dtype(), call.family())));
}

} // namespace

void addLinearAlgebraOps(Registry& registry) {
    const std::string sample = "(np.array([[4.0, 1.0], [1.0, 3.0]])";
    registry.beginGroup("Linear algebra", {Trait::LinearAlgebra});
    registry.add(
        {"norm",
         "a: tensor, ord: number = None, axis: integers = None, keepdims: flag = False",
         "The length of vectors along one axis, or a matrix norm over two. By default, the root of the sum "
         "of squares.",
         "np.linalg.norm" + sample + ")",
         {"ops.norm(A>a, ord, dim>axis, keepdim>keepdims)", "np.linalg.norm(x>a, ord, axis, keepdims)",
          "<Tensor>.norm(a, ord, dim>axis, keepdim>keepdims)"},
         norm,
         {Trait::Accumulates}},
        Teaching{.axes = AxisRule::Reduced});
    registry.add({"inv",
                  "a: tensor",
                  "The inverse of each square matrix.",
                  "np.linalg.inv" + sample + ")",
                  {"ops.inverse(input>a)", "np.linalg.inv(*)", "<Tensor>.inverse(*)"},
                  matrixInverse},
                 Teaching{.identity = "a @ X = I", .factors = {"X"}, .hasFormula = false});
    registry.add({"solve",
                  "a: tensor, b: tensor",
                  "The x for which a @ x is b.",
                  "np.linalg.solve" + sample + ", np.ones(2))",
                  {"np.linalg.solve(*)"},
                  solve},
                 Teaching{.identity = "a @ x = b", .factors = {"x"}, .hasFormula = false});
    registry.add({"det",
                  "a: tensor",
                  "The determinant of each square matrix.",
                  "np.linalg.det" + sample + ")",
                  {"ops.det(input>a)", "np.linalg.det(*)", "<Tensor>.det(*)"},
                  [](const Call& call) { return resultOf(call, determinants(matricesOf(call, true))); }},
                 Teaching{.identity = "d = det(a)", .factors = {"d"}, .hasFormula = false});
    registry.add({"cholesky",
                  "a: tensor, upper: flag = False",
                  "The triangular L for which L @ L.T is a positive definite matrix.",
                  "np.linalg.cholesky" + sample + ")",
                  {"ops.cholesky(input_x>a, upper)", "np.linalg.cholesky(*)", "<Tensor>.cholesky(*)"},
                  cholesky},
                 Teaching{.identity = "a = L @ L.T", .factors = {"L"}, .hasFormula = false});
    registry.add(
        {"qr",
         "a: tensor, mode: text = 'reduced'",
         "Q with orthonormal columns and upper triangular R, with Q @ R = a. Modes: reduced, complete, r.",
         "np.linalg.qr" + sample + ")",
         {"np.linalg.qr(*)"},
         qr},
        Teaching{.identity = "a = Q @ R", .factors = {"Q", "R"}, .hasFormula = false});
    registry.add({"eigh",
                  "a: tensor, UPLO: text = 'L'",
                  "Ascending eigenvalues of a symmetric matrix, and its eigenvectors in columns. The "
                  "vectors' signs are arbitrary.",
                  "np.linalg.eigh" + sample + ")",
                  {"np.linalg.eigh(*)"},
                  [](const Call& call) { return eigh(call, true); }},
                 Teaching{.identity = "a @ V = V @ diag(w)", .factors = {"w", "V"}, .hasFormula = false});
    registry.add({"eigvalsh",
                  "a: tensor, UPLO: text = 'L'",
                  "Ascending eigenvalues of a symmetric matrix.",
                  "np.linalg.eigvalsh" + sample + ")",
                  {"np.linalg.eigvalsh(*)"},
                  [](const Call& call) { return eigh(call, false); }},
                 Teaching{.identity = "det(a - w × I) = 0", .factors = {"w"}, .hasFormula = false});
    registry.add(
        {"svd",
         "a: tensor, full_matrices: flag = True, compute_uv: flag = True",
         "NumPy's singular value decomposition: (U, s, Vh). The vectors' signs are arbitrary.",
         "np.linalg.svd" + sample + ")",
         {"np.linalg.svd(*)", "np.linalg.svdvals(x>a; compute_uv=False)"},
         svd},
        Teaching{.identity = "a = U @ diag(s) @ Vh", .factors = {"U", "s", "Vh"}, .hasFormula = false});
    registry.add(
        {"svd_values_first",
         "a: tensor, full_matrices: flag = False, compute_uv: flag = True",
         "MindSpore's singular value decomposition: (s, U, V), where V is not transposed.",
         "ops.svd(Tensor([[4.0, 1.0], [1.0, 3.0]]))",
         {"ops.svd(input>a, full_matrices, compute_uv)", "<Tensor>.svd(*)"},
         svd},
        Teaching{.identity = "a = U @ diag(s) @ V.T", .factors = {"s", "U", "V"}, .hasFormula = false});
}

} // namespace tensorscope
