#include "engine/explain/history.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {

bool isSameTensor(const Value& a, const Value& b) {
    const Tensor* first = a.as<Tensor>();
    const Tensor* second = b.as<Tensor>();
    if (first == nullptr || second == nullptr)
        return a.sparse() != nullptr && a.sparse() == b.sparse();
    return first->storageId() == second->storageId() && first->view().key() == second->view().key();
}

const CallRecord& History::call(const Producer& producer) const {
    return results_[producer.step].calls[producer.call];
}

const std::string& History::code(const Producer& producer) const {
    return workbook_.steps[producer.step].code();
}

std::optional<Producer> History::producerOf(const Value& tensor, std::size_t step) const {
    return producerOf(tensor, Producer{step, results_[step].calls.size()});
}

std::optional<Producer> History::producerOf(const Value& tensor, const Producer& before) const {
    const auto isWanted = [&](const Value& value) { return isSameTensor(value, tensor); };
    for (std::size_t step = before.step + 1; step-- > 0;) {
        const StepResult& result = results_[step];
        const std::size_t end = step == before.step ? before.call : result.calls.size();
        for (std::size_t number = end; number-- > 0;) {
            const Value& given = result.calls[number].result;
            if (isWanted(given))
                return Producer{step, number};
            for (std::size_t item = 0; given.items() != nullptr && item < given.items()->size(); ++item)
                if (isWanted((*given.items())[item]))
                    return Producer{step, number, item};
        }
        // `x += 1` moves its call's result into the storage of x.
        if (end > 0 && end == result.calls.size() && !result.outputs.empty() &&
            workbook_.steps[step].statements().back().kind == Statement::Kind::Augmented &&
            isWanted(result.outputs.back().value) && result.calls.back().result.isTensor() &&
            result.calls.back().result.shape() == tensor.shape())
            return Producer{step, end - 1};
    }
    return std::nullopt;
}

std::string History::variableOf(const Value& tensor, std::size_t step) const {
    for (const StepResult& result : std::views::reverse(std::span(results_).first(step + 1)))
        for (const auto& [name, value] : result.outputs)
            if (!name.empty() && isSameTensor(value, tensor))
                return name;
    return {};
}

} // namespace tensorscope
