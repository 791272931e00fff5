// A new elementwise op is one entry in this table.

#include "engine/cpu/arithmetic.h"
#include "engine/cpu/vector_math.h"
#include "engine/ops/kernel_table.h"

namespace tensorscope {

const std::vector<ElementwiseOp>& elementwiseOps() {
    using enum TypeRule;
    // clang-format off
    static const auto* const table = new std::vector<ElementwiseOp>{
        {"add", "Adds element by element. Shapes broadcast: an axis of length 1 stretches to match.", Common,
         {"operator+", "np.add", "ops.add", "<Tensor>.add", "ops.Add()(a, b)"},
         kernels([]<class T>(T a, T b) { return static_cast<T>(a + b); })},
        {"subtract", "Subtracts b from a, element by element.", Common,
         {"operator-", "np.subtract", "ops.sub", "ops.subtract", "<Tensor>.sub", "ops.Sub()(a, b)"},
         kernels([]<Number T>(T a, T b) { return static_cast<T>(a - b); })},
        {"multiply", "Multiplies element by element. The matrix product is matmul.", Common,
         {"operator*", "np.multiply", "ops.mul", "ops.multiply", "<Tensor>.mul", "ops.Mul()(a, b)"},
         kernels([]<class T>(T a, T b) { return multiply(a, b); })},
        {"divide", "Divides a by b. Integers give float64 in NumPy and float32 in MindSpore.", Quotient,
         {"operator/", "np.divide", "np.true_divide", "ops.div", "ops.divide", "ops.true_divide", "<Tensor>.div"},
         kernels([]<Inexact T>(T a, T b) { return a / b; })},
        {"floor_divide", "Divides and rounds down, so -7 // 2 is -4.", Numeric,
         {"operator//", "np.floor_divide", "ops.floor_divide", "<Tensor>.floor_divide"},
         kernels([]<Real T>(T a, T b) { return floorDivide(a, b); })},
        {"remainder", "What is left after floor_divide. It has the sign of b.", Numeric,
         {"operator%", "np.remainder", "np.mod", "ops.remainder", "ops.floor_mod", "<Tensor>.remainder"},
         kernels([]<Real T>(T a, T b) { return floorRemainder(a, b); })},
        {"power", "Raises a to the power b.", Numeric,
         {"operator**", "np.power", "np.pow", "ops.pow(input>a, exponent>b)", "<Tensor>.pow(a, exponent>b)"},
         kernels([]<Number T>(T a, T b) { return power(a, b); })},
        {"negative", "Changes the sign of each element.", Common,
         {"operator unary-", "np.negative", "ops.neg", "ops.negative", "<Tensor>.neg"},
         kernels([]<Number T>(T a) { return static_cast<T>(-a); })},
        {"abs", "The distance of each element from zero.", Common,
         {"ops.abs", "np.abs", "np.absolute", "<Tensor>.abs", "abs"},
         kernels([]<class T>(T a) { return magnitude(a); })},
        {"positive", "Copies each element as it is.", Common,
         {"operator unary+", "np.positive", "ops.positive"},
         kernels([]<Number T>(T a) { return a; })},

        {"equal", "True where a equals b. NaN equals nothing, not even NaN.", Comparison,
         {"operator==", "np.equal", "ops.equal", "ops.eq", "<Tensor>.eq"},
         kernels([]<class T>(T a, T b) { return a == b; })},
        {"not_equal", "True where a differs from b.", Comparison,
         {"operator!=", "np.not_equal", "ops.not_equal", "ops.ne", "<Tensor>.ne"},
         kernels([]<class T>(T a, T b) { return a != b; })},
        {"less", "True where a is below b.", Comparison,
         {"operator<", "np.less", "ops.less", "ops.lt", "<Tensor>.lt"},
         kernels([]<class T>(T a, T b) { return isLess(a, b); })},
        {"less_equal", "True where a is at most b.", Comparison,
         {"operator<=", "np.less_equal", "ops.less_equal", "ops.le", "<Tensor>.le"},
         kernels([]<class T>(T a, T b) { return isLess(a, b) || a == b; })},
        {"greater", "True where a is above b.", Comparison,
         {"operator>", "np.greater", "ops.greater", "ops.gt", "<Tensor>.gt"},
         kernels([]<class T>(T a, T b) { return isLess(b, a); })},
        {"greater_equal", "True where a is at least b.", Comparison,
         {"operator>=", "np.greater_equal", "ops.greater_equal", "ops.ge", "<Tensor>.ge"},
         kernels([]<class T>(T a, T b) { return isLess(b, a) || a == b; })},

        {"tanh", "The hyperbolic tangent, which squeezes any number into -1 to 1.", Floating,
         {"np.tanh", "ops.tanh", "<Tensor>.tanh"},
         kernels([]<Inexact T>(T a) { return std::tanh(a); }).with(DType::Float32, tanhFloat32)},
    };
    // clang-format on
    return *table;
}

} // namespace tensorscope
