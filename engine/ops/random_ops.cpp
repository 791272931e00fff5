#include "engine/algorithms/ordering.h"
#include "engine/algorithms/random.h"
#include "engine/eval/index_math.h"
#include "engine/eval/whole.h"
#include "engine/ops/building_blocks.h"
#include "engine/ops/reductions.h"
#include "engine/values/conversion.h"
#include "engine/values/promotion.h"

#include <algorithm>
#include <cmath>

namespace tensorscope {
namespace {

RandomState& streamOf(const Call& call) {
    return call.environment().random;
}

RandomState seeded(const Call& call) {
    if (call.integer("seed") < 0)
        throw Error("seed must not be negative");
    return {static_cast<std::uint64_t>(call.integer("seed"))};
}

Value generator(const Call& call) {
    if (call.has("seed"))
        return RandomGenerator{std::make_shared<RandomState>(seeded(call))};
    return RandomGenerator{std::make_shared<RandomState>(
        RandomState{Key::digest(streamOf(call).seed, streamOf(call).draws++).low})};
}

/// The shape asked for, else that of the distribution's parameters.
Shape shapeOf(const Call& call, std::initializer_list<const char*> parameters = {}) {
    Shape shape;
    for (const char* name : parameters)
        shape = broadcastShapes(shape, call.tensor(name).shape());
    return call.has("shape") ? Layout::rowMajor(shape).broadcastTo(call.integers("shape")).shape : shape;
}

Tensor asFloats(const Call& call, const View& doubles) {
    return call.result(copyOf(doubles, call.dtype().value_or(defaultDType(Kind::Float, call.family())),
                              identityAxes(doubles.rank())));
}

double smallestOf(const View& view, Context& context) {
    return compute(minOver(castTo(view, DType::Float64), identityAxes(view.rank())), context)[0].real();
}

Value normal(const Call& call) {
    if (smallestOf(call.view("sigma"), call.context()) < 0)
        throw Error("sigma must not be negative");
    return asFloats(
        call,
        applyOp("add",
                applyOp("multiply", drawStandardNormal(shapeOf(call, {"mean", "sigma"}), streamOf(call)),
                        call["sigma"]),
                call["mean"]));
}

Value uniform(const Call& call) {
    const DType dtype = call.dtype().value_or(defaultDType(Kind::Float, call.family()));
    const View fractions = drawUniform(shapeOf(call, {"low", "high"}), streamOf(call), dtype);
    return asFloats(call, applyOp("add",
                                  applyOp("multiply", fractions,
                                          operand(elementwise("subtract", {call["high"], call["low"]}))),
                                  call["low"]));
}

Value integers(const Call& call) {
    const DType dtype = call.dtype().value_or(DType::Int64);
    const Index low = call.has("high") ? call.integer("low") : 0;
    const Index high = call.integer(call.has("high") ? "high" : "low") + (call.flag("endpoint") ? 1 : 0);
    if (low >= high)
        throw Error("there is no integer from {} up to {}", low, high);
    if (!isInteger(dtype) || !fits(low, dtype) || !fits(high - 1, dtype))
        throw Error("{} cannot hold the integers from {} up to {}", dtype, low, high);
    return call.result(
        castTo(applyOp("add", drawBelow(shapeOf(call), high - low, streamOf(call)), low), dtype));
}

View trials(const Call& call, const Shape& shape) {
    const View chance = castTo(call.view("p"), DType::Float64);
    if (!(smallestOf(applyOp("minimum", chance, operand(elementwise("subtract", {1, operand(chance)}))),
                     call.context()) >= 0))
        throw Error("p must be from 0 to 1");
    return applyOp("less", drawUniform(shape, streamOf(call)),
                   operand(chance.with(chance.layout.broadcastTo(shape))));
}

Value binomial(const Call& call) {
    Shape shape = shapeOf(call, {"p"});
    shape.insert(shape.begin(), call.integer("n"));
    const View successes = sumOver(trials(call, shape), {0});
    return call.result(successes.with(successes.layout.selected(0, 0)));
}

/// An integer n stands for 0 … n - 1.
View populationOf(const Call& call) {
    return call.tensor().rank() == 0 ? ramp(elementCount({call.integer("a")})) : call.view();
}

Value permutation(const Call& call) {
    const View population = populationOf(call);
    return call.made(
        taken(population, sortingOrder(drawUniform({population.shape()[0]}, streamOf(call))), 0));
}

/// `count` positions along the last axis of `weights`, for each of its rows.
View weightedPositions(const Call& call, View weights, Index count, bool replace) {
    weights = castTo(weights, DType::Float64);
    const Index last = weights.rank() - 1;
    const double available = smallestOf(sumOver(castTo(weights, DType::Bool), {last}), call.context());
    if (!(smallestOf(weights, call.context()) >= 0) || available < static_cast<double>(replace ? 1 : count))
        throw Error("the weights must not be negative, and at least {} of each row must be above 0",
                    replace ? 1 : count);
    if (!replace) {
        // The first of independent exponential clocks to ring are a sample without replacement.
        const View order = sortingOrder(
            applyOp("divide", applyOp("log", drawUniform(weights.shape(), streamOf(call))), operand(weights)),
            true);
        return order.with(order.layout.sliced(last, 0, count));
    }
    Shape shape = weights.shape();
    shape.back() = count;
    return computedWhole(DType::Int64, shape, Key::digest("weighted"),
                         {accumulatedRows(weights, false), drawUniform(shape, streamOf(call))},
                         [count](const std::vector<Elements>& inputs, Buffer& out, Context&) {
                             const Index length = inputs[0].shape.back();
                             for (Index i = 0; i < inputs[1].size(); ++i) {
                                 const std::span<const double> totals =
                                     inputs[0].as<double>().subspan(i / count * length, length);
                                 out.as<Index>()[i] =
                                     std::ranges::lower_bound(totals, (1 - inputs[1].as<double>()[i]) *
                                                                          totals.back()) -
                                     totals.begin();
                             }
                         });
}

Value choice(const Call& call) {
    const View population = populationOf(call);
    const Index length = population.shape()[0];
    const Shape shape = shapeOf(call);
    const Index count = elementCount(shape);
    const bool replace = call.flag("replace");
    if (count > length && (length == 0 || !replace))
        throw Error("cannot choose {} from {} without repeats", count, length);
    View positions;
    if (call.has("p")) {
        const View chances = call.view("p");
        if (chances.shape() != Shape{length} ||
            std::abs(smallestOf(sumOver(chances, {0}), call.context()) - 1) > 1e-4)
            throw Error("p needs {} chances that add up to 1", length);
        positions = weightedPositions(call, chances, count, replace);
    } else if (replace) {
        positions = drawBelow({count}, length, streamOf(call));
    } else {
        const View subset = drawSortedSubset(length, count, streamOf(call));
        positions = takeFlat(subset, sortingOrder(drawUniform({count}, streamOf(call))));
    }
    return call.result(taken(population, reshaped(positions, shape), 0));
}

Value multinomial(const Call& call) {
    if (call.tensor().rank() != 1 && call.tensor().rank() != 2)
        throw Error("the weights must be a vector or a matrix, not shape {}", call.tensor().shape());
    return call.made(copyOf(
        weightedPositions(call, call.view(), elementCount({call.integer("count")}), call.flag("replace")),
        DType::Int32, identityAxes(call.tensor().rank())));
}

} // namespace

void addRandomOps(Registry& registry) {
    const std::string shaped = "shape: integers = None, dtype: dtype = None";
    registry.beginGroup("Random", {}, {.hasFormula = false});
    registry.add({"seed",
                  "seed: integer",
                  "Restarts the random numbers: the same seed gives the same values.",
                  "",
                  {"set_seed(*)", "np.random.seed(*)"},
                  [](const Call& call) {
                      streamOf(call) = seeded(call);
                      return Value();
                  },
                  {Trait::Seeds}});
    registry.add({"default_rng",
                  "seed: integer = None",
                  "A NumPy generator, with a random stream of its own.",
                  "",
                  {"np.random.default_rng(*)"},
                  generator});
    registry.add({"rand",
                  shaped,
                  "Draws evenly from 0 up to 1.",
                  "ops.rand(2, 3)",
                  {"ops.rand(*size>shape, dtype)", "np.random.rand(*shape)", "np.random.random(size>shape)",
                   "<Generator>.random(size>shape, dtype)"},
                  [](const Call& call) {
                      return asFloats(
                          call, drawUniform(shapeOf(call), streamOf(call),
                                            call.dtype().value_or(defaultDType(Kind::Float, call.family()))));
                  },
                  {Trait::Random}});
    registry.add(
        {"randn",
         shaped,
         "Draws from the normal distribution with mean 0 and sigma 1.",
         "ops.randn(2, 3)",
         {"ops.randn(*size>shape, dtype)", "ops.standard_normal(shape)", "np.random.randn(*shape)",
          "np.random.standard_normal(size>shape)", "<Generator>.standard_normal(size>shape, dtype)"},
         [](const Call& call) { return asFloats(call, drawStandardNormal(shapeOf(call), streamOf(call))); },
         {Trait::Random}});
    registry.add(
        {"normal",
         "mean: number = 0.0, sigma: number = 1.0, " + shaped,
         "Draws from a normal distribution. MindSpore takes the shape first, and NumPy last.",
         "np.random.normal(0.0, 1.0, (2, 3))",
         {"ops.normal(shape!, mean!, stddev>sigma!)", "np.random.normal(loc>mean, scale>sigma, size>shape)",
          "<Generator>.normal(loc>mean, scale>sigma, size>shape)"},
         normal,
         {Trait::Random}});
    registry.add({"uniform",
                  "low: number = 0.0, high: number = 1.0, " + shaped,
                  "Draws evenly from low up to high. MindSpore takes the shape first, and NumPy last.",
                  "np.random.uniform(0.0, 1.0, (2, 3))",
                  {"np.random.uniform(low, high, size>shape)", "<Generator>.uniform(low, high, size>shape)",
                   "ops.uniform(shape!, minval>low!, maxval>high!)"},
                  uniform,
                  {Trait::Random}});
    registry.add({"randint",
                  "low: integer, high: integer = None, " + shaped + ", endpoint: flag = False",
                  "Draws integers from low up to, but not including, high.",
                  "ops.randint(0, 10, (2, 3))",
                  {"ops.randint(low, high!, size>shape!, seed==None, dtype)",
                   "np.random.randint(low, high, size>shape, dtype)",
                   "<Generator>.integers(low, high, size>shape, dtype, endpoint)"},
                  integers,
                  {Trait::Random}});
    registry.add({"bernoulli",
                  "a: tensor, p: number = 0.5",
                  "Ones with chance p and else zeros, in the shape and dtype of a tensor.",
                  "ops.bernoulli(ops.zeros((2, 3)), 0.5)",
                  {"ops.bernoulli(input>a, p)"},
                  [](const Call& call) {
                      return call.made(castTo(trials(call, call.tensor().shape()), call.tensor().dtype()));
                  },
                  {Trait::Random}},
                 Teaching{.hasFormula = false, .ignoresValues = true});
    registry.add({"binomial",
                  "n: integer, p: number, shape: integers = None",
                  "Counts the successes in n trials of chance p. With n = 1, it is Bernoulli.",
                  "np.random.binomial(1, 0.5, (2, 3))",
                  {"np.random.binomial(n, p, size>shape)", "<Generator>.binomial(n, p, size>shape)"},
                  binomial,
                  {Trait::Random}});
    registry.add({"permutation",
                  "a: tensor",
                  "The rows of a tensor, or the integers below a number, in random order.",
                  "np.random.permutation(5)",
                  {"np.random.permutation(x>a)", "<Generator>.permutation(x>a)", "ops.shuffle(x>a)",
                   "ops.randperm(n>a)"},
                  permutation,
                  {Trait::Random}});
    registry.add(
        {"choice",
         "a: tensor, shape: integers = None, replace: flag = True, p: any = None",
         "Picks rows of a tensor, or integers below a number, with chances p.",
         "np.random.choice(5, 3)",
         {"np.random.choice(a, size>shape, replace, p)", "<Generator>.choice(a, size>shape, replace, p)"},
         choice,
         {Trait::Random}});
    registry.add({"multinomial",
                  "a: tensor, count: integer, replace: flag = True",
                  "Picks positions in each row, with chances in proportion to its weights.",
                  "ops.multinomial(Tensor([1.0, 9.0]), 4)",
                  {"ops.multinomial(input>a, num_samples>count, replacement>replace)"},
                  multinomial,
                  {Trait::Random}});
}

} // namespace tensorscope
