#pragma once

#include "engine/explain/axis_label.h"
#include "engine/workbook/interpreter.h"

namespace tensorscope {

/// The labels of all tensors in a workbook. Names come from a step's `#: axes` line.
class AxisTable {
public:
    AxisTable() = default;
    AxisTable(const Workbook& workbook, const std::vector<StepResult>& results, Context& context);

    /// As they stand after that step.
    AxisLabels labelsOf(const Value& tensor, std::size_t step) const;

private:
    void inherit(const CallRecord& call, const Value& result, std::size_t step, Context& context);
    void name(const Value& tensor, const std::vector<std::string>& names, std::size_t step);

    std::unordered_map<Key, std::vector<std::pair<std::size_t, AxisLabels>>, Key::Hash> versions_;
    /// Axes with one name get one colour.
    std::unordered_map<std::string, Index> colorsByName_;
};

/// The names in "batch, time, _", where _ or nothing leaves an axis as it is.
std::vector<std::string> axisNamesIn(std::string_view text);

} // namespace tensorscope
