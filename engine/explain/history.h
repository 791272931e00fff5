#pragma once

#include "engine/workbook/interpreter.h"

#include <compare>

namespace tensorscope {

/// The call that gave a value. They order as they ran.
struct Producer {
    std::size_t step = 0;
    std::size_t call = 0;
    /// Which of its results, if it gave several.
    std::optional<std::size_t> item = {};

    auto operator<=>(const Producer&) const = default;
};

/// Finds where a described workbook's values came from. The workbook and results must outlive it.
class History {
public:
    History(const Workbook& workbook, const std::vector<StepResult>& results)
        : workbook_(workbook), results_(results) {}

    const CallRecord& call(const Producer& producer) const;
    const std::string& code(const Producer& producer) const;
    /// The last call up to the end of that step.
    std::optional<Producer> producerOf(const Value& tensor, std::size_t step) const;
    /// The last call that ran before another.
    std::optional<Producer> producerOf(const Value& tensor, const Producer& before) const;
    /// The variable that holds it at that step; empty if there is none.
    std::string variableOf(const Value& tensor, std::size_t step) const;

private:
    const Workbook& workbook_;
    const std::vector<StepResult>& results_;
};

/// Whether both are the same view of the same version of a storage, or the same sparse tensor.
bool isSameTensor(const Value& a, const Value& b);

} // namespace tensorscope
