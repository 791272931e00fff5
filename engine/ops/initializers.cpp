// MindSpore's initializers, with its defaults.

#include "engine/algorithms/decompositions.h"
#include "engine/algorithms/ordering.h"
#include "engine/algorithms/random.h"
#include "engine/eval/sources.h"
#include "engine/ops/building_blocks.h"
#include "engine/values/conversion.h"

#include <cmath>

namespace tensorscope {
namespace {

using Draw = std::function<View(const Shape&, RandomState&)>;

View normalWeights(const Shape& shape, RandomState& state, double sigma, double mean = 0) {
    return applyOp("add", applyOp("multiply", drawStandardNormal(shape, state), sigma), mean);
}

View uniformWeights(const Shape& shape, RandomState& state, double bound) {
    return applyOp("subtract", applyOp("multiply", drawUniform(shape, state), 2 * bound), bound);
}

double notNegative(const Call& call, std::string_view name) {
    const double value = call.real(name);
    if (!(value >= 0))
        throw Error("{} must not be negative", name);
    return value;
}

void requireRank(const Shape& shape, Index lowest, Index highest) {
    if (std::ssize(shape) < lowest || std::ssize(shape) > highest)
        throw Error("shape {} does not suit this initializer, which needs a rank from {} to {}", shape,
                    lowest, highest);
}

enum Fan : std::uint8_t { In, Out, Average };

double fanOf(const Shape& shape, Index fan) {
    requireRank(shape, 2, maxRank);
    const auto field = static_cast<double>(elementCount({shape.begin() + 2, shape.end()}));
    return std::max(field *
                        static_cast<double>(fan == In    ? 2 * shape[1]
                                            : fan == Out ? 2 * shape[0]
                                                         : shape[0] + shape[1]) /
                        2,
                    1.0);
}

/// Draws with a standard deviation of gain / √fan.
Draw byFan(double gain, Index fan, bool isUniform) {
    return [=](const Shape& shape, RandomState& state) {
        const double sigma = gain / std::sqrt(fanOf(shape, fan));
        return isUniform ? uniformWeights(shape, state, sigma * std::sqrt(3.0))
                         : normalWeights(shape, state, sigma);
    };
}

Draw he(const Call& call, bool isUniform) {
    const double slope = call.real("negative_slope");
    const std::array gains{std::sqrt(2 / (1 + slope * slope)), std::sqrt(2.0), 5.0 / 3, 1.0};
    const Index kind =
        call.choice("nonlinearity", {"leaky_relu", "relu", "tanh", "linear", "sigmoid", "conv1d", "conv2d",
                                     "conv3d", "conv_transpose1d", "conv_transpose2d", "conv_transpose3d"});
    return byFan(gains[std::min<Index>(kind, 3)], call.choice("mode", {"fan_in", "fan_out"}), isUniform);
}

Draw varianceScaling(const Call& call) {
    if (!(call.real("scale") > 0))
        throw Error("scale must be above 0");
    // MindSpore's 'truncated_normal' really draws uniformly.
    const bool isUniform =
        call.choice("distribution", {"truncated_normal", "uniform", "untruncated_normal"}) < 2;
    return byFan(std::sqrt(call.real("scale")), call.choice("mode", {"fan_in", "fan_out", "fan_avg"}),
                 isUniform);
}

Draw truncatedNormal(const Call& call) {
    if (!(call.real("a") < call.real("b")) || !(call.real("sigma") > 0))
        throw Error("a must be below b, and sigma above 0");
    return [sigma = call.real("sigma"), mean = call.real("mean"), a = call.real("a"),
            b = call.real("b")](const Shape& shape, RandomState& state) {
        return applyOp("add",
                       applyOp("multiply",
                               drawTruncatedNormal(shape, (a - mean) / sigma, (b - mean) / sigma, state),
                               sigma),
                       mean);
    };
}

View identity(const Shape& shape, RandomState&) {
    requireRank(shape, 2, 2);
    return applyOp("equal", positionsAlong(shape, 0), operand(positionsAlong(shape, 1)));
}

Draw sparse(const Call& call) {
    return [sparsity = notNegative(call, "sparsity"),
            sigma = notNegative(call, "sigma")](const Shape& shape, RandomState& state) {
        requireRank(shape, 2, 2);
        const View ranks = sortingOrder(drawUniform({shape[1], shape[0]}, state));
        const View kept = applyOp("greater_equal", ranks.with(ranks.layout.transposed()),
                                  std::ceil(sparsity * static_cast<double>(shape[0])));
        return selected(kept, normalWeights(shape, state, sigma), toView(0.0, Family::NumPy));
    };
}

Draw dirac(const Call& call) {
    return [groups = call.integer("groups")](const Shape& shape, RandomState&) {
        requireRank(shape, 3, 5);
        if (groups < 1 || shape[0] % groups != 0)
            throw Error("axis 0 of shape {} does not divide into {} groups", shape, groups);
        View ones = applyOp("equal", applyOp("remainder", positionsAlong(shape, 0), shape[0] / groups),
                            operand(positionsAlong(shape, 1)));
        for (Index axis = 2; axis < std::ssize(shape); ++axis)
            ones = applyOp("logical_and", ones,
                           operand(applyOp("equal", positionsAlong(shape, axis), shape[axis] / 2)));
        return ones;
    };
}

Draw orthogonal(const Call& call) {
    return [gain = call.real("gain")](const Shape& shape, RandomState& state) {
        requireRank(shape, 2, maxRank);
        const Index rest = elementCount({shape.begin() + 1, shape.end()});
        const std::vector<View> factors =
            qrFactors(drawStandardNormal({std::max(shape[0], rest), std::min(shape[0], rest)}, state), false);
        const View signs = applyOp("sign", factors[1].with(diagonalOf(factors[1].layout, 0, 1)));
        const View q = applyOp("multiply", applyOp("multiply", factors[0], operand(signs)), gain);
        return reshaped(shape[0] < rest ? q.with(q.layout.transposed()) : q, shape);
    };
}

Initializer constant(std::string name, const Value& value) {
    return {std::move(name), [value](const Shape& shape, DType dtype, RandomState&) {
                return filled(shape, toScalar(value, dtype));
            }};
}

Value withDefaults(const Op& op, const Call& call) {
    return op.build(Call(op, call.family(), Registry::instance().spellingsOf(op).front()->bind({}).values, {},
                         call.environment(), call.context()));
}

Value initialized(const Call& call) {
    if (!call.extras().empty())
        throw Error("give either data, or shape and init, not both");
    const Value& given = call["init"];
    const Value init = given.is<std::string>() ? withDefaults(initializerNamed(call.text("init")), call)
                       : given.numberKind()    ? constant("Constant", given)
                                               : given;
    if (!init.is<Initializer>())
        throw Error("init: expected an initializer such as One() or Normal(), not {}", init.typeName());
    const Shape shape = call.integers("shape");
    elementCount(shape);
    return call.made(init.as<Initializer>()->fill(shape, call.dtype().value_or(DType::Float32),
                                                  call.environment().random));
}

} // namespace

const Op& initializerNamed(const std::string& name) {
    std::string wanted = lowercase(name);
    std::erase(wanted, '_');
    std::vector<std::string> known;
    for (const Op& op : Registry::instance().ops())
        if (op.is(Trait::Initializer) &&
            (known.emplace_back(lowercase(op.name)) == wanted || known.back() + "s" == wanted))
            return op;
    throw Error("init: there is no initializer '{}'", name).suggesting(wanted, known);
}

void addInitializers(Registry& registry) {
    registry.beginGroup("Create", {Trait::Creates, Trait::AnyDType});
    registry.add({"initialized",
                  "shape: integers, dtype: dtype = None, init: any",
                  "A tensor filled by an initializer such as One() or HeNormal(), or by its name.",
                  "Tensor(shape=(2, 3), dtype=mstype.float32, init=One())",
                  {"Tensor(..., shape, dtype!, init)", "initializer(init, shape, dtype)"},
                  initialized});

    registry.add({"init_data",
                  "a: tensor",
                  "The tensor itself. MindSpore needs this call before it computes on an initialized tensor; "
                  "a workbook does not.",
                  "",
                  {"<Tensor>.init_data(*)"},
                  [](const Call& call) { return call["a"]; }});

    registry.beginGroup("Initializer", {Trait::Initializer});
    const auto add = [&](const std::string& name, const std::string& signature, const std::string& help,
                         const std::function<Draw(const Call&)>& make, Traits traits = {Trait::Random},
                         const decltype(Op::plainForm)& plainForm = {}) {
        registry.add({name,
                      signature,
                      help,
                      "",
                      {name + "(*)"},
                      [name, make](const Call& call) {
                          // MindSpore draws float32 whatever the dtype.
                          return Initializer{
                              name, [draw = make(call)](const Shape& shape, DType dtype, RandomState& state) {
                                  return castTo(copyOf(draw(shape, state), DType::Float32,
                                                       identityAxes(std::ssize(shape))),
                                                dtype);
                              }};
                      },
                      traits,
                      nullptr,
                      plainForm});
    };
    using Codes = std::vector<std::string>;
    const auto addConstant = [&](const std::string& name, const std::string& signature,
                                 const std::string& help, const std::string& plainOp,
                                 const std::function<Value(const Call&)>& value) {
        registry.add({.name = name,
                      .signature = signature,
                      .help = help,
                      .example = "",
                      .spellings = {name + "(*)"},
                      .build = [name, value](const Call& call) { return constant(name, value(call)); },
                      .plainForm =
                          [plainOp](const std::string& shape, Codes own) {
                              own.insert(own.begin(), shape);
                              return PlainForm{plainOp, own};
                          }});
    };
    const std::string heSignature =
        "negative_slope: number = 0, mode: text = 'fan_in', nonlinearity: text = 'leaky_relu'";
    addConstant("One", "", "Fills with ones.", "ones", [](const Call&) { return 1; });
    addConstant("Zero", "", "Fills with zeros.", "zeros", [](const Call&) { return 0; });
    addConstant("Constant", "value: number", "Fills with one value.", "full",
                [](const Call& call) { return toNumber(call["value"], call.context()); });
    add(
        "Normal", "sigma: number = 0.01, mean: number = 0.0",
        "Draws from a normal distribution. Sigma comes first, unlike in NumPy.",
        [](const Call& call) {
            return std::bind_front(
                [](double sigma, double mean, const Shape& shape, RandomState& state) {
                    return normalWeights(shape, state, sigma, mean);
                },
                notNegative(call, "sigma"), call.real("mean"));
        },
        {Trait::Random},
        [](const std::string& shape, const Codes& own) {
            return PlainForm{"normal", {own[1], own[0], shape}};
        });
    add(
        "Uniform", "scale: number = 0.07", "Draws evenly from -scale to scale.",
        [](const Call& call) {
            return [bound = call.real("scale")](const Shape& shape, RandomState& state) {
                return uniformWeights(shape, state, bound);
            };
        },
        {Trait::Random},
        [](const std::string& shape, const Codes& own) {
            return PlainForm{"uniform", {"-" + own[0], own[0], shape}};
        });
    add("TruncatedNormal", "sigma: number = 0.01, mean: number = 0.0, a: number = -2.0, b: number = 2.0",
        "A normal distribution limited to the range from a to b, which are values and not multiples of "
        "sigma.",
        truncatedNormal);
    add("XavierUniform", "gain: number = 1", "Draws evenly, with variance gain² × 2 / (fan_in + fan_out).",
        [](const Call& call) { return byFan(call.real("gain"), Average, true); });
    add("XavierNormal", "gain: number = 1", "Draws normally, with variance gain² × 2 / (fan_in + fan_out).",
        [](const Call& call) { return byFan(call.real("gain"), Average, false); });
    add("HeUniform", heSignature, "Draws evenly, with variance gain² / fan; the gain suits the nonlinearity.",
        [](const Call& call) { return he(call, true); });
    add("HeNormal", heSignature,
        "Draws normally, with variance gain² / fan; the gain suits the nonlinearity.",
        [](const Call& call) { return he(call, false); });
    add("VarianceScaling",
        "scale: number = 1.0, mode: text = 'fan_in', distribution: text = 'truncated_normal'",
        "Draws with variance scale / fan. As in MindSpore, 'truncated_normal' really draws evenly.",
        varianceScaling);
    add("Orthogonal", "gain: number = 1.0",
        "Random orthonormal rows, or columns if there are more rows, times the gain.", orthogonal);
    add("Sparse", "sparsity: number, sigma: number = 0.01",
        "A normal matrix with that fraction of each column set to zero.", sparse);
    add("Identity", "", "A matrix with ones on its diagonal.", [](const Call&) { return identity; }, {});
    add("Dirac", "groups: integer = 1", "The weight of a convolution that passes its input through.", dirac,
        {});
}

} // namespace tensorscope
