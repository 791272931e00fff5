#include "engine/cpu/random.h"
#include "engine/eval/sources.h"
#include "engine/ops/elementwise_op.h"
#include "engine/values/conversion.h"

namespace tensorscope {
namespace {

View scaled(const View& standard, const Value& scale, const Value& shift) {
    return elementwise("add", {operand(elementwise("multiply", {operand(standard), scale})), shift});
}

double spread(const Call& call, std::string_view name) {
    if (!(call.real(name) >= 0))
        throw Error("{} must not be negative", name);
    return call.real(name);
}

Initializer constant(std::string name, const Value& value) {
    return {std::move(name), [value](const Shape& shape, DType dtype, RandomState&) {
                return filled(shape, toScalar(value, dtype));
            }};
}

/// MindSpore draws float32 whatever the dtype.
Initializer random(std::string name, View (*draw)(const Shape&, RandomState&), double scale, double shift) {
    return {std::move(name), [=](const Shape& shape, DType dtype, RandomState& state) {
                return castTo(castTo(scaled(draw(shape, state), scale, shift), DType::Float32), dtype);
            }};
}

Value seed(const Call& call) {
    if (call.integer("seed") < 0)
        throw Error("seed must not be negative");
    call.environment().random = {static_cast<std::uint64_t>(call.integer("seed"))};
    return {};
}

Shape sizeOf(const Call& call) {
    return call.has("shape") ? call.integers("shape") : Shape{};
}

} // namespace

void addRandomOps(Registry& registry) {
    registry.beginGroup("Initializer");
    registry.add(
        {"One", "", "Fills with ones.", "", {"One(*)"}, [](const Call&) { return constant("One", 1); }});
    registry.add(
        {"Zero", "", "Fills with zeros.", "", {"Zero(*)"}, [](const Call&) { return constant("Zero", 0); }});
    registry.add(
        {"Constant", "value: number", "Fills with one value.", "", {"Constant(*)"}, [](const Call& call) {
             return constant("Constant", toNumber(call["value"], call.context()));
         }});
    registry.add({"Normal",
                  "sigma: number = 0.01, mean: number = 0.0",
                  "Draws from a normal distribution. Sigma comes first, unlike in NumPy.",
                  "",
                  {"Normal(*)"},
                  [](const Call& call) {
                      return random("Normal", drawStandardNormal, spread(call, "sigma"), call.real("mean"));
                  },
                  true});
    registry.add({"Uniform",
                  "scale: number = 0.07",
                  "Draws evenly from -scale to scale.",
                  "",
                  {"Uniform(*)"},
                  [](const Call& call) {
                      return random("Uniform", drawUniform, 2 * call.real("scale"), -call.real("scale"));
                  },
                  true});

    registry.beginGroup("Random");
    registry.add({"seed",
                  "seed: integer",
                  "Restarts the random numbers: the same seed gives the same values.",
                  "",
                  {"set_seed(*)", "np.random.seed(*)"},
                  seed});
    registry.add({"normal",
                  "mean: number = 0.0, sigma: number = 1.0, shape: integers = None",
                  "Draws from a normal distribution.",
                  "np.random.normal(0.0, 1.0, (2, 3))",
                  {"np.random.normal(loc>mean, scale>sigma, size>shape)"},
                  [](const Call& call) {
                      return call.result(scaled(drawStandardNormal(sizeOf(call), call.environment().random),
                                                spread(call, "sigma"), call.real("mean")));
                  },
                  true});
    registry.add({"uniform",
                  "low: number = 0.0, high: number = 1.0, shape: integers = None",
                  "Draws evenly from low up to high.",
                  "np.random.uniform(0.0, 1.0, (2, 3))",
                  {"np.random.uniform(low, high, size>shape)"},
                  [](const Call& call) {
                      return call.result(scaled(drawUniform(sizeOf(call), call.environment().random),
                                                call.real("high") - call.real("low"), call.real("low")));
                  },
                  true});
}

} // namespace tensorscope
