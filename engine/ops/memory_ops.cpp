// Questions about which memory a tensor lies in.
#include "engine/ops/registry.h"

#include <map>
#include <numeric>
#include <ranges>

namespace tensorscope {
namespace {

/// Decides whether a distance is a sum of strides, each taken no more often than its axes allow.
class StrideSums {
public:
    void add(Index stride, Index mostTimes) {
        if (stride != 0 && mostTimes > 0)
            mostTimes_[std::abs(stride)] += mostTimes;
    }

    bool reach(BigInt distance, Context& context) const {
        return reach(distance, mostTimes_.begin(), context);
    }

private:
    using Terms = std::map<Index, BigInt, std::greater<>>;

    bool reach(BigInt distance, Terms::const_iterator term, Context& context) const {
        if (term == mostTimes_.end())
            return distance == 0;
        const auto [stride, mostTimes] = *term++;
        BigInt rest = 0;
        Index divisor = stride;
        for (const auto& [later, times] : std::ranges::subrange(term, mostTimes_.end())) {
            rest += later * times;
            divisor = std::gcd(divisor, later);
        }
        if (distance % divisor != 0)
            return false;
        context.checkpoint();
        for (BigInt times = std::min(mostTimes, distance / stride);
             times >= 0 && distance - times * stride <= rest; --times)
            if (reach(distance - times * stride, term, context))
                return true;
        return false;
    }

    Terms mostTimes_;
};

/// The first and the last part of the storage that a tensor touches, counted in `unit` bytes.
std::pair<Index, Index> boundsOf(const Tensor& tensor, Index unit) {
    const Layout& layout = tensor.layout();
    Index lowest = layout.offset, highest = layout.offset;
    for (const auto [length, stride] : std::views::zip(layout.shape, layout.strides))
        (stride < 0 ? lowest : highest) += (length - 1) * stride;
    const Index width = itemSize(tensor.dtype()) / unit;
    return {lowest * width, (highest + 1) * width - 1};
}

bool sharesMemory(const Call& call, bool isExact) {
    const Tensor a = call.tensor("a"), b = call.tensor("b");
    if (a.storageId() != b.storageId() || a.size() == 0 || b.size() == 0 || a.isScalar())
        return false;
    const Index unit = std::min(itemSize(a.dtype()), itemSize(b.dtype()));
    const auto [firstOfA, lastOfA] = boundsOf(a, unit);
    const auto [firstOfB, lastOfB] = boundsOf(b, unit);
    if (lastOfA < firstOfB || lastOfB < firstOfA)
        return false;

    // They meet if steps up from the first of one and down from the last of the other close the gap.
    StrideSums sums;
    for (const Tensor& tensor : {a, b}) {
        const Index width = itemSize(tensor.dtype()) / unit;
        sums.add(1, width - 1);
        for (const auto [length, stride] : std::views::zip(tensor.shape(), tensor.layout().strides))
            sums.add(length > 1 ? stride * width : 0, length - 1);
    }
    return !isExact || sums.reach(lastOfB - firstOfA, call.context());
}

} // namespace

void addMemoryOps(Registry& registry) {
    registry.beginGroup("Attribute", {Trait::AnyDType, Trait::ReadsLayout});
    registry.add({"strides",
                  "a: tensor",
                  "The bytes from one element to the next along each axis.",
                  "",
                  {"<dense>.strides"},
                  [](const Call& call) { return Value::tupleOf(call.tensor().byteStrides()); },
                  {Trait::ReadsStrides}});
    registry.add({"stride",
                  "a: tensor",
                  "The strides in elements.",
                  "",
                  {"<Tensor>.stride(a)"},
                  [](const Call& call) {
                      const Shape strides = call.tensor().layout().strides;
                      return Value::list({strides.begin(), strides.end()});
                  },
                  {Trait::ReadsStrides}});
    registry.add({"is_contiguous",
                  "a: tensor",
                  "Whether the elements lie in row-major order without gaps.",
                  "",
                  {"<Tensor>.is_contiguous(a)"},
                  [](const Call& call) { return call.tensor().layout().isRowMajor(); }});
    registry.add({"base",
                  "a: tensor",
                  "The array whose memory a view looks at, or None if the array owns its memory.",
                  "",
                  {"<ndarray>.base"},
                  [](const Call& call) {
                      const std::optional<Tensor> base = call.tensor().base();
                      return base ? Value(*base) : Value();
                  }});
    registry.add({"flags",
                  "a: tensor",
                  "Whether an array is contiguous, owns its memory and can be assigned to.",
                  "",
                  {"<ndarray>.flags"},
                  [](const Call& call) { return ArrayFlags(call.tensor()); }});
    registry.add({"shares_memory",
                  "a: tensor, b: tensor",
                  "Whether some element of one array lies where an element of the other does.",
                  "",
                  {"np.shares_memory(*)"},
                  [](const Call& call) { return sharesMemory(call, true); }});
    registry.add({"may_share_memory",
                  "a: tensor, b: tensor",
                  "Whether the stretches of memory that two arrays span overlap.",
                  "",
                  {"np.may_share_memory(*)"},
                  [](const Call& call) { return sharesMemory(call, false); }});

    registry.beginGroup("Python", {Trait::Python});
    for (const std::string_view flag : ArrayFlags::names)
        registry.add({"flags." + lowercase(flag),
                      "a: any",
                      "",
                      "",
                      {"<flagsobj>." + lowercase(flag)},
                      [flag](const Call& call) { return (*call["a"].as<ArrayFlags>())[flag]; }});
    registry.addSpelling("flags.c_contiguous", "<flagsobj>.contiguous");
}

} // namespace tensorscope
