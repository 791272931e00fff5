#include "engine/explain/axis_table.h"

#include "engine/explain/axis_origins.h"
#include "engine/explain/history.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

constexpr Index uncolored = -1;

/// The same for every version of a storage, since an assignment moves no axis.
Key identityOf(const Value& tensor) {
    const Tensor* dense = tensor.as<Tensor>();
    return dense != nullptr ? Key::digest(dense->storageId(), dense->layout()) : Key::digest(tensor.sparse());
}

bool isFree(const AxisLabels& labels, Index color) {
    return !std::ranges::contains(labels, color, &AxisLabel::color);
}

void colorTheRest(AxisLabels& labels) {
    for (AxisLabel& label : labels)
        for (Index color = 0; label.color == uncolored; ++color)
            label.color = isFree(labels, color) ? color : uncolored;
}

} // namespace

std::vector<std::string> axisNamesIn(std::string_view text) {
    std::string list(trimmed(text));
    for (const std::string_view wide : {"，", "、"})
        for (std::size_t at = 0; (at = list.find(wide, at)) != std::string::npos;)
            list.replace(at, wide.size(), ",");
    std::erase_if(list, [](char letter) { return letter == '(' || letter == ')'; });
    std::ranges::replace(list, ';', ',');
    const char separator = list.find(',') == std::string::npos ? ' ' : ',';
    std::vector<std::string> names;
    for (const auto part : std::views::split(list, separator))
        if (const std::string_view name = trimmed({part.begin(), part.end()});
            !name.empty() || separator == ',')
            names.emplace_back(name == "_" ? "" : name);
    while (!names.empty() && names.back().empty())
        names.pop_back();
    return names;
}

AxisTable::AxisTable(const Workbook& workbook, const std::vector<StepResult>& results, Context& context) {
    for (std::size_t step = 0; step < results.size(); ++step) {
        for (const CallRecord& call : results[step].calls)
            for (const Value& result : tensorsIn(call.result))
                inherit(call, result, step, context);
        const std::vector<std::string> names = axisNamesIn(workbook.steps[step].directive("axes"));
        for (const NamedValue& output : results[step].outputs)
            if (!names.empty() && output.value.isTensor())
                name(output.value, names, step);
    }
}

AxisLabels AxisTable::labelsOf(const Value& tensor, std::size_t step) const {
    if (const auto found = versions_.find(identityOf(tensor)); tensor.isTensor() && found != versions_.end())
        for (const auto& [since, labels] : std::views::reverse(found->second))
            if (since <= step)
                return labels;
    return plainLabels(tensor.shape().size());
}

void AxisTable::inherit(const CallRecord& call, const Value& result, std::size_t step, Context& context) {
    std::vector<AxisLabels> ofOperands;
    for (const Value& operand : operandsOf(call))
        ofOperands.push_back(labelsOf(operand, step));
    const std::vector<std::vector<OperandAxis>> origins = axisOrigins(call, result, context);
    AxisLabels labels(origins.size(), {uncolored});
    // Named axes choose first, so that a clash costs a nameless one its colour.
    for (const bool needsName : {true, false}) {
        for (std::size_t axis = 0; axis < labels.size(); ++axis) {
            for (const auto [operand, own] : origins[axis]) {
                const AxisLabel& offered = ofOperands[operand][own];
                AxisLabel& label = labels[axis];
                if (label.name.empty())
                    label.name = offered.name;
                if (label.color == uncolored && (!needsName || !offered.name.empty()) &&
                    isFree(labels, offered.color))
                    label.color = offered.color;
            }
        }
    }
    colorTheRest(labels);
    versions_[identityOf(result)].emplace_back(step, std::move(labels));
}

void AxisTable::name(const Value& tensor, const std::vector<std::string>& names, std::size_t step) {
    const AxisLabels before = labelsOf(tensor, step);
    AxisLabels labels = before;
    for (std::size_t axis = 0; axis < labels.size(); ++axis)
        labels[axis] = {uncolored,
                        axis < names.size() && !names[axis].empty() ? names[axis] : before[axis].name};
    const auto offer = [&](AxisLabel& label, Index color) {
        label.color = label.color == uncolored && isFree(labels, color) ? color : label.color;
    };
    for (AxisLabel& label : labels)
        if (!label.name.empty())
            offer(label, colorsByName_.try_emplace(label.name, std::ssize(colorsByName_)).first->second);
    for (auto [label, earlier] : std::views::zip(labels, before))
        offer(label, earlier.color);
    colorTheRest(labels);
    versions_[identityOf(tensor)].emplace_back(step, std::move(labels));
}

} // namespace tensorscope
