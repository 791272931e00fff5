#include "engine/eval/evaluate.h"
#include "engine/ops/registry.h"
#include "engine/values/conversion.h"

namespace tensorscope {
namespace {

Value nestedLists(const Elements& elements, std::size_t axis, Index& next) {
    if (axis == elements.shape.size())
        return Value::ofElement(elements[next++]);
    std::vector<Value> items;
    for (Index i = 0; i < elements.shape[axis]; ++i)
        items.push_back(nestedLists(elements, axis + 1, next));
    return Value::list(std::move(items));
}

Value toList(const Call& call) {
    constexpr Index mostItems = 1'000'000;
    Index items = 1;
    for (const Index extent : call["a"].shape())
        items *= std::max<Index>(extent, 1);
    if (items > mostItems)
        throw Error("a list of {} items is over the limit of {}", items, mostItems);
    Index next = 0;
    return nestedLists(compute(call.view(), call.context()), 0, next);
}

} // namespace

void addAttributes(Registry& registry) {
    registry.beginGroup("Attribute", {Trait::AnyDType});
    const auto add = [&](const std::string& name, const std::string& help, std::vector<std::string> spellings,
                         std::function<Value(const Call&)> build, Traits traits = {}) {
        registry.add({name, "a: tensor", help, "", std::move(spellings), std::move(build), traits});
    };
    add("shape", "The length of each axis.",
        {"<dense>.shape", "<sparse>.shape", "<sparse>.dense_shape", "<Table>.shape", "ops.shape(input_x>a)"},
        [](const Call& call) { return Value::tupleOf(call["a"].shape()); });
    add("dtype", "The type of the elements.", {"<dense>.dtype", "<sparse>.dtype"},
        [](const Call& call) { return DTypeValue{call["a"].dtype(), call.family()}; });
    add("ndim", "The number of axes.", {"<dense>.ndim", "<sparse>.ndim", "<Table>.ndim", "<Tensor>.dim(a)"},
        [](const Call& call) { return std::ssize(call["a"].shape()); });
    add("itemsize", "The bytes in one element.", {"<dense>.itemsize", "<sparse>.itemsize"},
        [](const Call& call) { return itemSize(call["a"].dtype()); });
    add("size", "The number of elements; of a sparse tensor, the number stored.",
        {"<dense>.size", "<sparse>.size", "<sparse>.nnz", "<Tensor>.numel(a)"},
        [](const Call& call) {
            return call["a"].sparse() != nullptr ? call.sparse().values.size() : call.tensor().size();
        },
        {Trait::ReadsEntries});
    add("nbytes", "The bytes in all elements.", {"<dense>.nbytes", "<sparse>.nbytes"}, [](const Call& call) {
        return call["a"].sparse() != nullptr ? call.sparse().byteCount() : call.view().byteCount();
    });
    add("item", "The only element, as a Python number.", {"<dense>.item(a)"},
        [](const Call& call) { return toNumber(call["a"], call.context()); });
    add("tolist", "The elements as nested Python lists.", {"<dense>.tolist(a)"}, toList);
}

} // namespace tensorscope
